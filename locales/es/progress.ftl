### The Progress page, and the line under a win.

progress-empty = Termina una partida y aquí verás tus tiempos, rachas y repeticiones. Se guardan en este navegador y no necesitas cuenta.
progress-games-played = Partidas
progress-games-won = Victorias
progress-days-in-a-row = Días seguidos
progress-drills-due =
    { $count ->
        [one] { $count } repaso de tus partidas
       *[other] { $count } repasos de tus partidas
    }
progress-board = Tablero
progress-option-daily = diario
progress-option-no-guess = sin adivinar
progress-option-no-guess-up-to =
    { $logic ->
        [basic] sin adivinar (hasta un número)
       *[pairs] sin adivinar (hasta dos números)
    }
progress-option-needs =
    { $logic ->
        [basic] exige un número
        [pairs] exige dos números
       *[deep] exige lógica profunda
    }
progress-option-hint-tiles = casillas reveladoras
progress-board-played = Partidas
progress-board-won = Victorias
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = Racha actual
progress-most-wins-in-a-row = Mejor racha
progress-average-of = Promedio de { $count }
progress-time = Tiempo
progress-time-in-seconds = Tiempo (s)
progress-speed = Velocidad
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = Eficiencia
progress-efficiency-short = Efic.
progress-no-flags = Sin banderas
progress-date = Fecha
progress-no-charts = Con dos victorias sin ayuda aparecerán los gráficos de tu tiempo y tu velocidad.
progress-chart-seconds = s
progress-chart-wins = { $count } victorias
progress-trend-level = Tendencia en { $count } victorias: estable
progress-trend-up = Tendencia en { $count } victorias: sube { $amount }
progress-trend-down = Tendencia en { $count } victorias: baja { $amount }
progress-chart-of-time = Tiempo de cada victoria, en segundos. { $trend }.
progress-chart-of-speed = Velocidad de cada victoria, en 3BV/s. { $trend }.
progress-as-a-table = Ver como tabla
progress-value = Valor
progress-best-ten = Las diez mejores
progress-best-by = Mejores por
progress-place = #
progress-earlier = Anterior
progress-no-such-win = Aún no hay victorias así.
progress-replay-of = Repetición del { $date }
progress-losses = Causas de las derrotas
progress-loss-mistake = Error
progress-loss-mistake-note = los números indicaban esa mina
progress-loss-avoidable-guess = Apuesta evitable
progress-loss-avoidable-guess-note = había otra casilla segura
progress-loss-bad-luck = Mala suerte
progress-loss-bad-luck-note = no había nada seguro
progress-loss-given-up = Abandono
progress-missed-most =
    { $count ->
        [one] Lo que más se te escapa (una vez): { $lesson }
       *[other] Lo que más se te escapa ({ $count } veces): { $lesson }
    }
progress-games = Partidas
progress-sort-by = Ordenar por
progress-newest = Recientes
progress-show-only = Mostrar solo
progress-only-won = Victorias
progress-only-ranked = Competitivas
progress-only-no-guess = Sin adivinar
progress-result = Resultado
progress-result-won = Victoria
progress-result-lost = Derrota
progress-result-given-up = Abandono
progress-no-such-game = No hay partidas así en este tablero.
progress-games-note = Son las partidas con este tamaño y este número de minas, con cualquier opción. La fecha lleva a la repetición. Las partidas con ayuda o con distribución conocida no cuentan para los récords.
progress-more-games = Más partidas
progress-note-mistake = error
progress-note-avoidable-guess = apuesta evitable
progress-note-bad-luck = mala suerte
progress-note-ranked = competitiva
progress-note-too-easy = demasiado fácil para récord
progress-note-helped = con ayuda
progress-note-known-layout = distribución conocida
progress-days-played = Días jugados
progress-days-lately = Días jugados en las últimas { $weeks } semanas: { $count }.
progress-days-this-year = Días este año
progress-most-days-in-a-row = Mejor racha
progress-daily-streak = Racha en Diario
progress-data = Tus datos
progress-data-limits = Tus partidas, récords, lecciones y repasos solo están en este navegador. Guarda las últimas { $replays } repeticiones, hasta { $megabytes } MB; los totales se conservan aunque estas se borren.
progress-may-be-cleared = Este navegador no garantiza que conservará tus datos: puede borrarlos si le falta espacio o si pasas un tiempo sin entrar. Exporta una copia de vez en cuando.
progress-export = Exportar
progress-import = Importar
progress-csv = CSV
progress-erase = Borrar
progress-working = Procesando…
progress-downloaded = Tu descarga es { $file }.
progress-imported =
    { $added ->
        [one] Se importó { $added } partida nueva; ya tenías { $known }.
       *[other] Se importaron { $added } partidas nuevas; ya tenías { $known }.
    }
progress-erase-title = ¿Borrar todo el progreso?
progress-erase-warning = Se borrarán para siempre las partidas, repeticiones, récords, lecciones y repasos de este navegador. El ranking no cambia.
progress-erase-everything = También mis partidas a medias, mis ajustes y mi apodo
progress-erase-cancel = Conservarlo
progress-erase-confirm = Borrarlo todo
progress-erased = Se borró todo.
progress-storage-full = El almacenamiento está lleno, así que las partidas nuevas esperan para entrar en Progreso.
progress-storage-blocked = El almacenamiento está bloqueado, así que las partidas no se guardan en Progreso.
progress-storage-damaged = Lo guardado en este navegador está dañado o es de una versión posterior. Recarga o, si no, bórralo.
progress-unloaded = No se pudo cargar Progreso. Tus partidas están a salvo.
progress-nothing-changed = No se cambió nada.
progress-file-too-large = El archivo supera los { $megabytes } MB.
progress-file-unreadable = No se pudo leer el archivo.
progress-file-empty = El archivo está vacío.
progress-file-foreign = No es un archivo de progreso: elige el .json que creaste con Exportar, en UTF-8.
progress-file-cut-short = El archivo está incompleto.
progress-file-later-version = El archivo es de la versión { $version }, más reciente que la de este sitio.
progress-file-too-many-kinds = El archivo tiene más de { $count } tipos de tablero.
progress-file-damaged = El archivo está dañado: su JSON tiene un error en la línea { $line }, columna { $column }.
progress-file-bad-game = El archivo está dañado: la partida { $number } tiene un ID o una fecha no válidos.
progress-file-bad-replay = El archivo está dañado: la partida { $number } no coincide con su repetición.
progress-file-too-many-lessons = El archivo está dañado: tiene demasiadas lecciones.
progress-file-bad-drills = El archivo está dañado: sus repasos no son posiciones.
progress-win-first = Primera victoria en este tablero
progress-win-under-best = { $seconds } s menos que tu récord anterior
progress-win-under-average = { $seconds } s menos que tu promedio
progress-win-nth-best =
    { $place ->
        [2] Tu segundo mejor tiempo
        [3] Tu tercer mejor tiempo
        [4] Tu cuarto mejor tiempo
        [5] Tu quinto mejor tiempo
        [6] Tu sexto mejor tiempo
        [7] Tu séptimo mejor tiempo
        [8] Tu octavo mejor tiempo
        [9] Tu noveno mejor tiempo
       *[10] Tu décimo mejor tiempo
    }
progress-win-streak = { $count } victorias seguidas
progress-win-tally = { $won } de { $played } ganadas en este tablero
