### The start screen, where the player chooses a new game or continues an old one.

start-mode = Modo
start-practice = Práctica
start-ranked = Competitivo
start-ranked-note = El servidor cronometra la partida para el ranking. No hay pistas ni se puede deshacer.
start-no-guessing = Sin adivinar
start-hardest-logic = Lógica máxima
start-logic-basic = 1 número
start-logic-pairs = 2 números
start-logic-deep = Profunda
start-needs-logic = Exigir siempre esa lógica (práctica)
start-hint-tiles = Casillas reveladoras
start-hint-tiles-note = (muestran sus vecinas)
start-hint-tiles-hex = En hex
start-hint-tiles-always = Siempre
start-hint-tiles-never = Nunca
start-squares = Cuadrados
start-hexagons = Hexágonos
start-fit = A la medida de la pantalla
start-fit-practice = A la medida de la pantalla (práctica)
start-card-square = { $columns }×{ $rows }, { $mines } minas
start-card-hex = { $cells } casillas, { $mines } minas
start-more = Personalizado y casillas reveladoras
start-custom = Personalizado
start-custom-practice = Personalizado (práctica)
start-play-custom = Jugar personalizado
start-same-board = Mismo tablero, con estas opciones
start-daily-squares = Diario cuadrado
start-daily-hexagons = Diario hexagonal
start-daily-next = Próximos en { $wait }
start-daily-streak =
    { $days ->
        [one] Racha de { $days } día · Próximos en { $wait }
       *[other] Racha de { $days } días · Próximos en { $wait }
    }
start-daily-unreachable = Requieren conexión.
start-daily-offline = Sin conexión
start-daily-unplayed = Sin jugar
start-daily-playing = En curso
start-daily-won = Despejado en { $seconds } s
start-daily-lost = Pisaste una mina
start-daily-abandoned = Abandonado
start-unfinished = Partidas a medias
start-unfinished-limit = Con más de { $games } partidas, las de menos de { $moves } jugadas dejan lugar a las nuevas.
start-unfinished-ranked-note = Descartar una partida competitiva cuenta como derrota. Dejarla un día entero, también.
start-unfinished-daily-square = Diario cuadrado
start-unfinished-daily-hex = Diario hexagonal
start-continue = Seguir
start-discard = Descartar
start-undo-discard = Deshacer
start-progress = { $moves } · { $time }
start-progress-opened = { $percent }% · { $moves } · { $time }
start-progress-ranked = competitiva
start-progress-challenge = Reto · menos de { $seconds } s
start-progress-refused = Caducó o cerraste sesión
start-discarded = Descartada
start-giving-up = Abandonando…
start-no-answer = Sin respuesta: reinténtalo
start-given-up = Abandonada: cuenta como derrota
start-discarded-unopened = Descartada: sin casillas abiertas, no cuenta
start-discarded-ended = Descartada: ya había terminado
start-discarded-here = Descartada solo aquí: caducó o cerraste sesión
