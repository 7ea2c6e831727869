### The leaderboards and a player's profile.

leaderboard-page-title = Scores : { $board }
leaderboard-daily-title = Grille du jour, { $date }
leaderboard-title-no-guess = sans{ "\u00A0" }hasard

leaderboard-change-board = Changer de grille
leaderboard-mines = Mines
leaderboard-ordinary = Standard
leaderboard-no-guess = Sans hasard
leaderboard-all-time = Général
leaderboard-this-week = Cette semaine

leaderboard-time = Temps
leaderboard-moves = Coups
leaderboard-efficiency = Efficacité
leaderboard-speed = 3BV/s
leaderboard-no-flags = Sans drapeau

leaderboard-rank = N°
leaderboard-player = Joueur
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = Le minimum de clics pour déminer la grille sans chord
leaderboard-speed-meaning = 3BV par seconde
leaderboard-efficiency-short = Eff.
leaderboard-efficiency-meaning = Efficacité : 3BV par coup
leaderboard-replay = Replay
leaderboard-replay-of = Replay : { $player }
leaderboard-empty = Pas encore de score. Gagnez une partie classée pour prendre la tête.
leaderboard-empty-pick-name = Pas encore de score. Gagnez une partie classée et choisissez un nom pour prendre la tête.
leaderboard-empty-sign-in = Pas encore de score. Gagnez une partie classée et connectez-vous pour prendre la tête.
leaderboard-first-page = Première page
leaderboard-next-page = Page suivante
leaderboard-play = Jouer cette grille en classé


profile-guest = Invité
profile-ranked-only = Ces statistiques ne portent que sur les parties classées, hors entraînement.
profile-private = Cette page n’est visible que par vous.
profile-manage = Gérer ce joueur
profile-games = Parties
profile-win-rate = Réussite
profile-streak = Série
profile-best-streak = Série record
profile-unfinished-games =
    { $count ->
        [one] { $count } partie est en cours. D’ici sa fin, elle compte comme non gagnée.
       *[other] { $count } parties sont en cours. D’ici leur fin, elles comptent comme non gagnées.
    }

profile-classic-board = { $board } { $mines }
profile-kind-no-guess = sans hasard
profile-kind-daily = du jour
profile-kind-race = course

profile-bests = Records
profile-board = Grille
profile-wins = Victoires
profile-best-time = Meilleur temps
profile-fewest-moves = Coups min.
profile-chart = Temps des victoires : { $board }
profile-chart-description = Les temps des { $count } dernières victoires, à partir de la plus ancienne

profile-history = Historique
profile-no-games = Pas encore de partie classée. Appuyez sur le nom de la grille, au-dessus du jeu, et choisissez Classé.
profile-result = Résultat
profile-won = victoire
profile-lost = défaite
profile-unfinished = en cours
profile-abandoned = abandon
profile-no-score = sans score
profile-restarts = { $count } parties vite relancées, comptées comme non gagnées
profile-newer = Plus récentes
profile-older = Plus anciennes
