### The analysis board.

analyse-title = Analizar
analyse-size-label = Tamaño y minas:
analyse-open-file = Abrir archivo
analyse-undo = Deshacer
analyse-copy-link = Copiar enlace
analyse-link-copied = Enlace copiado.
analyse-link-is-address = El enlace es la dirección de esta página.
analyse-working = Calculando…
analyse-brushes = Acción al pulsar una casilla
analyse-brush-cover = Tapar
analyse-brush-flag = Marcar
analyse-size = Tamaño y minas
analyse-set-size = Aplicar
analyse-cover-all = Tapar todas las casillas
analyse-file-kinds = Una repetición (EVF, AVF, RMV, MVF, RAWVF), un tablero (MBF, un enlace de PTTACG, un ID de partida de Mines de Tatham) o una posición de JSMinesweeper o de aquí. No sale de este dispositivo. También puedes arrastrar el archivo o pegarlo en la página.
analyse-choose-file = Elegir un archivo
analyse-paste = O pega un enlace, un ID de partida o las filas
analyse-open-text = Abrir el texto
analyse-not-opened = No se pudo abrir.
analyse-unreadable = No se pudo leer. Elige un solo archivo, no una carpeta.
