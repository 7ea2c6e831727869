### The leaderboards and a player's profile.

leaderboard-page-title = Ranking: { $board }
leaderboard-daily-title = Tablero diario, { $date }
leaderboard-title-no-guess = sin{ "\u00A0" }adivinar
leaderboard-change-board = Cambiar de tablero
leaderboard-mines = Minas
leaderboard-ordinary = Normal
leaderboard-no-guess = Sin adivinar
leaderboard-all-time = Histórico
leaderboard-this-week = Esta semana
leaderboard-time = Tiempo
leaderboard-moves = Jugadas
leaderboard-efficiency = Eficiencia
leaderboard-speed = 3BV/s
leaderboard-no-flags = Sin banderas
leaderboard-rank = #
leaderboard-player = Jugador
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = El mínimo de clics para despejar el tablero sin acordes
leaderboard-speed-meaning = 3BV por segundo
leaderboard-efficiency-short = Efic.
leaderboard-efficiency-meaning = Eficiencia: 3BV por jugada
leaderboard-replay = Repetición
leaderboard-replay-of = Repetición de { $player }
leaderboard-empty = Aún no hay resultados. Gana una partida competitiva y estrena la lista.
leaderboard-empty-pick-name = Aún no hay resultados. Gana una partida competitiva, elige un nombre y estrena la lista.
leaderboard-empty-sign-in = Aún no hay resultados. Gana una partida competitiva, inicia sesión y estrena la lista.
leaderboard-first-page = Primera página
leaderboard-next-page = Página siguiente
leaderboard-play = Competir en este tablero
profile-guest = Invitado
profile-ranked-only = Estas cifras son solo de partidas competitivas, sin las de práctica.
profile-private = Solo tú puedes ver esta página.
profile-manage = Administrar este jugador
profile-games = Partidas
profile-win-rate = Ganadas
profile-streak = Racha
profile-best-streak = Mejor racha
profile-unfinished-games =
    { $count ->
        [one] Hay { $count } partida a medias. Cuenta como no ganada hasta que termine.
       *[other] Hay { $count } partidas a medias. Cuentan como no ganadas hasta que terminen.
    }
profile-classic-board = { $board } { $mines }
profile-kind-no-guess = sin adivinar
profile-kind-daily = diario
profile-kind-race = carrera
profile-bests = Récords
profile-board = Tablero
profile-wins = Victorias
profile-best-time = Mejor tiempo
profile-fewest-moves = Menos jugadas
profile-chart = Tiempos de las victorias: { $board }
profile-chart-description = Los tiempos de las últimas { $count } victorias, empezando por la más antigua
profile-history = Historial
profile-no-games = Aún no hay partidas competitivas. Pulsa el nombre del tablero, encima de la partida, y elige Competitivo.
profile-result = Final
profile-won = victoria
profile-lost = derrota
profile-unfinished = a medias
profile-abandoned = abandono
profile-no-score = no puntúa
profile-restarts = { $count } partidas reiniciadas al empezar, que cuentan como no ganadas
profile-newer = Más recientes
profile-older = Anteriores
