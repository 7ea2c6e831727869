### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = Una casilla se escribe con la letra de la columna y el número de la fila, como C4.
rules-move-notation = Una jugada se escribe con los milisegundos, luego «o», «f» o «c» y luego una casilla, como 1250oC4.
rules-logic-notation = La lógica debe ser basic, pairs o deep.
rules-board-notation = Un tablero se escribe como 10x10/15 (columnas x filas / minas) o hex6/22 (radio / minas).
rules-board-side = Cada lado debe tener de 2 a { $most } casillas.
rules-board-radius = El radio debe ser de 1 a { $most }.
rules-board-mines = En un tablero de este tamaño caben de 1 a { $most } minas.
rules-layout-damaged = La distribución está dañada o es de un tablero de otro tamaño.
rules-layout-mine-count =
    { $found ->
        [one] La distribución tiene { $found } mina, pero el tablero tiene { $expected }.
       *[other] La distribución tiene { $found } minas, pero el tablero tiene { $expected }.
    }
rules-layout-hint-on-mine = { $cell } no puede ser a la vez mina y casilla reveladora.
rules-layout-start = El inicio, { $cell }, debe ser una casilla segura del tablero.
rules-rows-ragged = La fila { $row } no mide lo mismo que la fila 1.
rules-rows-not-hexagon = Un tablero hexagonal se escribe con un número impar de filas, cada una con ese mismo número de caracteres.
rules-rows-character = «{ $character }» no puede ir en { $cell }.
rules-game-over = La partida terminó.
rules-off-board = { $cell } no está en el tablero.
rules-no-layout = Las minas aún no están colocadas.
rules-wrong-layout = Esa distribución no es de esta partida.
rules-deal-not-found = No se encontró ninguna distribución que se pueda despejar sin adivinar. Prueba con menos minas.
rules-deal-too-easy =
    { $logic ->
        [basic] No se encontró ninguna distribución de este tablero que exija lógica de un número.
        [pairs] No se encontró ninguna distribución de este tablero que exija lógica de dos números.
       *[deep] No se encontró ninguna distribución de este tablero que exija lógica profunda.
    } Prueba un tablero más grande u otro número de minas.
rules-deal-levels = La lógica mínima no puede superar a la máxima.
rules-position-impossible = La posición es imposible: ninguna distribución encaja con sus números y su total de minas.
rules-solver-gave-up = El motor se rindió: la respuesta exacta para esta posición supera su límite de cálculo.
