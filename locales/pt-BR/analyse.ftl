### The analysis board.

analyse-title = Análise
analyse-size-label = Tamanho e minas:
analyse-open-file = Abrir arquivo
analyse-undo = Desfazer
analyse-copy-link = Copiar link
analyse-link-copied = Link copiado.
analyse-link-is-address = O link é o endereço desta página.

analyse-working = Calculando…
analyse-brushes = Ação ao tocar em uma casa
analyse-brush-cover = Cobrir
analyse-brush-flag = Marcar

analyse-size = Tamanho e minas
analyse-set-size = Aplicar
analyse-cover-all = Cobrir todas as casas

analyse-file-kinds = Um replay (EVF, AVF, RMV, MVF, RAWVF), um tabuleiro (MBF, link PTTACG, ID de jogo do Mines de Tatham) ou uma posição do JSMinesweeper ou daqui. Nada sai deste dispositivo. Você também pode arrastar ou colar na página.
analyse-choose-file = Escolher arquivo
analyse-paste = Ou cole um link, um ID de jogo ou as linhas
analyse-open-text = Abrir o texto
analyse-not-opened = Não foi possível abrir.
analyse-unreadable = Não foi possível ler. Escolha um único arquivo, não uma pasta.
