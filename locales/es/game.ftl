### The screen with the board: its counters, buttons and messages, and the result of a game.

status-playing = En juego
status-won = Victoria
status-lost = Derrota
game-replay-sealed = Esta repetición está oculta mientras otros puedan jugar su distribución: hasta que acabe la ronda de la carrera o el día del tablero diario.
game-no-races = Este sitio no tiene carreras.
game-no-ranked = Este sitio no tiene modo competitivo.
game-wait-minutes = { $minutes } min
game-wait-hours = { $hours } h { $minutes } min
status-mines = Minas
status-time = Tiempo
status-label = Estado
status-moves = Jugadas
status-seconds-unit = s
game-heading = Buscaminas
game-new = Nueva partida
game-minefield = Campo de minas
game-daily-title = Diario
game-leave-review = Listo
game-paused = En pausa
game-continue = Continuar
game-tutorial-offer = Aprende a jugar
game-tutorial-dismiss = Sin tutorial, gracias
game-undo = Deshacer
game-tap-switch = Acción al tocar
game-open = Abrir
game-flag = Marcar
game-hint = Pista
game-why = ¿Por qué?
game-odds = Riesgo
game-pause = Pausa
game-intro = Abre las casillas seguras. Cada número cuenta minas vecinas.
game-intro-mouse = Marca con clic derecho.
game-intro-touch = Mantén para marcar.
game-hint-has-more = Pulsa Pista para ver más.
game-hint-lesson = Lección
game-slow-deal = Buscando un tablero sin adivinar…
game-slow-hint = Buscando una pista…
game-slow-odds = Calculando el riesgo…
game-challenge-waiting = El reto te espera.
game-left-unfinished = Dejaste una partida a medias.
game-deal-too-easy = No se encontró una distribución que exija tanta lógica. Prueba un tablero más grande.
game-deal-cancelled = Búsqueda cancelada.
game-next-is-ranked = Esta partida es de práctica. La siguiente, competitiva.
game-next-is-practice = Esta partida es competitiva. La siguiente, de práctica.
game-next-differs = El cambio se aplicará en la siguiente partida.
game-daily-late = El día de este tablero ya pasó. Ganar mantiene tu racha, pero no puntúa.
game-unsaved = El almacenamiento está lleno o bloqueado: si cierras la pestaña, perderás la partida.
game-daily-own-layout = El tablero de hoy, con tu propia distribución. Cuenta el primer intento.
game-daily-shared-layout = Tablero de hoy: empieza en la casilla señalada. Cuenta el primer intento.
game-known-layout = Distribución fija: se juega como práctica y no da récord.
game-library-full =
    Hay { $games } partidas a medias. { $moves ->
        [one] Si juegas, se borra la más corta, de { $moves } jugada.
       *[other] Si juegas, se borra la más corta, de { $moves } jugadas.
    }
game-challenge = Reto: despeja este tablero en menos de { $seconds } s.
game-why-choose = Elige una casilla tapada para ver por qué es segura, mina o dudosa.
game-hint-first = Abre cualquier casilla: la primera siempre es segura.
game-hint-start = Empieza en la casilla señalada, { $cell }: es segura.
game-daily-new-day = Nuevo día, nuevo tablero. Empieza en la casilla señalada.
game-go-back-to-it = Volver
game-go-back = Volver a la partida a medias
game-start-next = Empezar otra
game-switch-to-practice = Pasar a práctica
game-allow-guesses = Permitir adivinar
game-allow-easier = Aceptar uno más fácil
game-next-step = Siguiente paso
unloaded-review = No se pudo cargar la revisión. Tu partida está a salvo.
unloaded-result = No se pudo cargar el resultado. Tu partida está a salvo.
unloaded-speed-panel = No se pudo cargar el panel de velocidad. Tu partida está a salvo.
unloaded-ranked = No se pudo cargar el modo competitivo. Tu partida está a salvo.
unloaded-history = No se pudo cargar Progreso.
ranked-gone = Esa partida competitiva caducó o se abandonó, o cerraste sesión. Aquí tienes otra.
ranked-overtaken = La partida avanzó en otra pestaña u otro dispositivo, y una jugada tuya no se aplicó.
ranked-too-early = El servidor aún no había confirmado el estado de la partida, y una jugada tuya no se aplicó.
ranked-reconnecting = Reconectando…
ranked-needs-connection = Las partidas competitivas requieren conexión.
ranked-sign-up-for-rank = Elige nombre para el puesto { $rank }
ranked-sign-in-for-rank = Inicia sesión para el puesto { $rank }
ranked-sign-up = Elige nombre y entra al ranking
ranked-sign-in = Inicia sesión y entra al ranking
ranked-rank = Puesto { $rank } del Ranking
ranked-would-rank = Sería el puesto { $rank } del Ranking
ranked-replay = Repetición
result-label = Resultado
result-ranked-win = ¡Victoria competitiva!
result-won = ¡Tablero despejado!
result-lost = Pisaste una mina.
result-sealed-everywhere = Las demás minas se verán cuando este día termine en todo el mundo.
result-new-bests = Nuevo récord personal
result-new-best-time = Nuevo récord de tiempo
result-new-fewest-moves = Nuevo récord de jugadas
result-best = Tu récord: { $best }
result-best-too-easy = Tu récord: { $best } (esta distribución era demasiado fácil y no cuenta)
result-best-not-set = Tu récord: { $best } (esta partida no cuenta)
result-best-figures =
    { $moves ->
        [one] { $seconds } s, { $moves } jugada
       *[other] { $seconds } s, { $moves } jugadas
    }
result-no-best = aún ninguno
result-challenge-ahead = Superaste los { $target } s por { $gap } s.
result-challenge-behind = Tiempo del reto: { $target } s. Tardaste { $gap } s más.
result-challenge-tie = Empate exacto en { $target } s.
result-challenge-lost = Tiempo del reto: { $target } s.
result-long-backlog = Hay tantas partidas en espera que pronto se perderán las más antiguas.
result-cleared = Despejado
result-bbbv = 3BV
result-rate = 3BV/s
result-efficiency = Eficiencia
result-bbbv-part = { $cleared }/{ $total }
result-more-figures = Más estadísticas y su significado
result-figures = Estadísticas
result-review = Revisar
result-retry = Repetir
result-share = Compartir
result-play-again = Jugar otra
result-go-back = A mi partida
result-copied = Copiado
result-copy-this = Copia esto
result-share-field = Para compartir
result-daily-title = { $site }, tablero diario · { $date }
result-daily-won =
    { $shape ->
        [hex] Hexágonos despejados en { $seconds } s
       *[square] Cuadrados despejados en { $seconds } s
    }
result-daily-lost =
    { $shape ->
        [hex] Hexágonos: pisé una mina al { $cleared }%
       *[square] Cuadrados: pisé una mina al { $cleared }%
    }
result-daily-streak = 🔥 Racha de { $days } días
speed-label = Velocidad
speed-clicks = Clics
speed-projected = Estimado
speed-estimate = ≈{ $figure }
speed-tally =
    { $won ->
        [one] Esta sesión: { $won } ganada de { $played }
       *[other] Esta sesión: { $won } ganadas de { $played }
    }
speed-sitting = Esta sesión
speed-board = Tablero
speed-efficiency = Efic.
speed-won = ganada
speed-lost = perdida
custom-label = Personalizado
custom-shape = Forma
custom-squares = Cuadrados
custom-hexagons = Hexágonos
custom-radius = Radio
custom-columns = Columnas
custom-rows = Filas
custom-mines = Minas
custom-density = { $cells } casillas, el { $percent }% con mina.
custom-needs-numbers = Escribe un número entero en cada campo.
custom-fit-easy = Fácil
custom-fit-medium = Medio
custom-fit-hard = Difícil
link-broken = Este enlace no funciona
link-bad-switch = El valor de { $name } debe ser 1 o 0.
link-bad-daily = El tablero diario debe ser square o hex.
link-no-board = Este enlace no indica de qué tablero es.
link-no-mines = Este enlace no indica dónde están las minas.
link-bad-time = El tiempo del reto debe ser un número entero de milisegundos.
link-bad-levels = El nivel de min_logic no puede superar al de no_guess.
link-bad-seed = La semilla debe ser un número entero.
link-not-rankable = Solo los tableros predefinidos admiten el modo competitivo, y nunca con semilla ni con min_logic.
