### Why a file, a link or pasted text of another program cannot be read or written.

file-empty = No contiene nada.
file-too-large = Supera el límite de { $megabytes } MB.
file-too-long = La repetición supera el límite de { $count } clics.
file-foreign = No es una repetición, un tablero, una posición ni un enlace de Buscaminas que se pueda leer aquí.
file-cut-short = Le falta el final.
file-unplayable-board = Su tablero es { $board }, y aquí no se puede jugar.
file-other-tiling = Este ID de partida es para el mosaico { $tiling }. Aquí solo se leen cuadrados normales.
file-bad-json = Está dañado: su JSON tiene un error en la línea { $line }, columna { $column }.
file-utf-16 = Está en UTF-16. Guárdalo como UTF-8.
file-several-boards = Contiene varios tableros. Ábrelos de uno en uno.
file-no-total = Una posición necesita su total de minas. Añade una línea como esta: 10 mines
file-link-has-seed = Un enlace con semilla no indica dónde están las minas.
file-link-has-no-board = Este enlace no indica de qué tablero es.
file-id-has-no-mines = Este ID de partida aún no tiene minas. Abre una casilla en Mines y luego copia su ID desde «Specific».
file-replay-set = Es un conjunto de repeticiones (EVFS). Guarda una como EVF y abre esa.
file-later-rmv = Es una repetición RMV de una versión posterior a la 2.
file-other-rules = La partida se jugó con otras reglas: { $which }.
file-rules-spreading = sus acordes o banderas se propagan solos
file-rules-marathon = es un maratón
file-rules-cheat = había un truco activado
file-damaged = Está dañado: { $how }.
file-doubled-mine = tiene dos minas en { $cell }
file-number-over-8 = el número de { $cell } es mayor que 8
file-wrong-total =
    { $said ->
        [one] dice tener { $said } mina, pero tiene { $found }
       *[other] dice tener { $said } minas, pero tiene { $found }
    }
file-wrong-size = dice ser de { $said }, pero sus filas dan { $found }
file-too-many-rows = tiene más filas de las que declara ({ $count })
file-missing-number =
    { $of ->
        [columns] no indica su número de columnas
        [rows] no indica su número de filas
       *[mines] no indica su número de minas
    }
file-bad-row =
    { $count ->
        [one] la línea { $line } no es una fila de { $count } casilla
       *[other] la línea { $line } no es una fila de { $count } casillas
    }
file-bad-event = la línea { $line } no es un evento como { $example }
file-unknown-event = tiene un evento del tipo desconocido { $code }
file-not-whole-number = su valor de { $keyword } no es un número entero
file-mine-off-board = hay una mina fuera del tablero
file-too-many-cells = tiene más casillas que su tablero
file-two-totals = indica dos totales de minas
file-bad-start = su inicio no es una casilla
file-bad-position-character = su posición tiene un carácter que no significa nada
file-bad-link-character = tiene un carácter que no es letra ni dígito
file-bad-pttacg-size = su b no es un tamaño de tablero
file-bad-pttacg-mines = su m tiene un carácter fuera de 0-9 y a-v
file-bad-unplaced-mines = lo que sigue a su + no es un número de minas
file-bad-hexadecimal = sus minas no están en hexadecimal
file-mixed-array = mezcla el -1 de una distribución con los números mayores que 8 de una posición
file-no-cell-size = sus casillas no tienen tamaño
file-unknown-mvf = no es de ninguna versión conocida de Minesweeper Clone
file-no-size = le falta Width o Height
file-game-has-no-mines = La partida aún no tiene minas.
file-board-is-no-replay = Un tablero no tiene jugadas, así que no es una repetición.
file-position-has-no-mines = Una posición no indica dónde están sus minas.
file-no-hexagons = Los demás programas no tienen hexágonos.
