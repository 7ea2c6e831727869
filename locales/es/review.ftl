### The review of a finished game: its moves, its timeline and figures, and replays.

review-title = Revisión
review-scrubber = Jugada
review-previous-move = Jugada anterior
review-next-move = Jugada siguiente
review-watch = Ver
review-speed = Velocidad
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = Detalles
review-try-from-here = Desde aquí
review-why = ¿Por qué?
review-done = Listo
review-lesson = Lección
review-next-step = Siguiente paso
review-judging = Evaluando las jugadas…
review-before-first-move = Antes de la primera jugada.
review-after-move =
    { $action ->
        [flag] Jugada { $step } de { $last }: bandera en { $cell }.
        [unflag] Jugada { $step } de { $last }: quitar la bandera de { $cell }.
        [failed-flag] Jugada { $step } de { $last }: intento de marcar { $cell }.
        [chord] Jugada { $step } de { $last }: acorde en { $cell }.
       *[open] Jugada { $step } de { $last }: abrir { $cell }.
    }
review-just-before-move =
    { $action ->
        [flag] Jugada { $step } de { $last }, justo antes de marcar { $cell }.
        [unflag] Jugada { $step } de { $last }, justo antes de quitar la bandera de { $cell }.
        [failed-flag] Jugada { $step } de { $last }, justo antes de intentar marcar { $cell }.
        [chord] Jugada { $step } de { $last }, justo antes del acorde en { $cell }.
       *[open] Jugada { $step } de { $last }, justo antes de abrir { $cell }.
    }
review-analyse-position = Analizar esta posición
review-played-by = Partida de { $player }
review-save-as = Guardar como { $format }
review-save-board = Guardar el tablero
review-chart = { $cleared } de { $total } 3BV despejados en { $seconds } s
review-chart-top = { $total } 3BV
review-row-pauses = Pausas
review-row-wasted = Inútiles
review-row-guesses = Apuestas
review-pause = Pausa de { $seconds } s tras la jugada { $step }
review-wasted-moves =
    { $count ->
        [1] Una jugada inútil, la { $step }
       *[other] { $count } jugadas inútiles, desde la { $step }
    }
review-guesses =
    { $count ->
        [1] Una apuesta, en la jugada { $step }
       *[other] { $count } apuestas, desde la jugada { $step }
    }
review-figure-bbbv = 3BV
review-figure-bbbv-meaning = El mínimo de clics para despejar el tablero sin acordes. Si pierdes, indica cuántos llevabas.
review-figure-rate = 3BV/s
review-figure-rate-meaning = 3BV despejado por segundo.
review-figure-left = Clic izquierdo
review-figure-left-meaning = Clics o toques para abrir una casilla.
review-figure-right = Clic derecho
review-figure-right-meaning = Los que ponen o quitan una bandera.
review-figure-chords = Acordes
review-figure-chords-meaning = Los que abren alrededor de un número.
review-figure-openings = Aperturas
review-figure-openings-meaning = Zonas de casillas vacías, que se abren con un clic.
review-figure-zini = ZiNi
review-figure-zini-meaning = El mínimo aproximado de clics para despejar el tablero con banderas y acordes.
review-figure-ioe = IOE
review-figure-ioe-meaning = 3BV despejado por clic; en porcentaje, es la eficiencia.
review-figure-correctness = Precisión
review-figure-correctness-meaning = La proporción de clics que abrieron algo o marcaron una mina por primera vez.
review-figure-projected = Tiempo estimado
review-figure-projected-meaning = Lo que habría llevado todo el tablero a este ritmo.
review-bbbv-part = { $cleared }/{ $total }
review-loading-replay = Cargando la repetición…
review-no-replay = No hay repetición
review-replay-not-kept = Este navegador no tiene la repetición de esa partida. Solo guarda las suyas, y solo las más recientes.
review-replay-file-gone = La repetición de un archivo solo se conserva en la pestaña que lo abrió y, si es muy larga, solo hasta recargar. Vuelve a abrir el archivo.
review-replay-offline = Las repeticiones requieren conexión.
review-replay-unfinished = Esa partida sigue en curso.
review-guest = Invitado
review-board-and-time = { $board } · { $seconds } s
review-back-to-race = Volver a la carrera
review-remove-score = Anular
review-restore-score = Restaurar
