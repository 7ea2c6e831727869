### The start screen: the dialog in which the player chooses a new game or continues an old one.

start-mode = Mode
start-practice = Entraînement
start-ranked = Classé
start-ranked-note = Le serveur chronomètre la partie pour les classements. Ni indice ni annulation.
start-no-guessing = Sans hasard
start-hardest-logic = Logique maximale
start-logic-basic = Un chiffre
start-logic-pairs = Deux chiffres
start-logic-deep = Avancée
start-needs-logic = Toujours exiger cette logique (entraînement)
start-hint-tiles = Cases radar
start-hint-tiles-note = (elles révèlent leurs voisines)
start-hint-tiles-hex = En hexa
start-hint-tiles-always = Toujours
start-hint-tiles-never = Jamais

start-squares = Carrés
start-hexagons = Hexagones
start-fit = À la taille de l’écran
start-fit-practice = À la taille de l’écran, en entraînement
start-card-square = { $columns }×{ $rows }, { $mines } mines
start-card-hex = { $cells } cases, { $mines } mines
start-more = Grille sur mesure et cases radar
start-custom = Sur mesure
start-custom-practice = Sur mesure, en entraînement
start-play-custom = Jouer cette grille
start-same-board = Même grille, avec ces options

start-daily-squares = Carrés du jour
start-daily-hexagons = Hexagones du jour
start-daily-next = Prochaines dans { $wait }
start-daily-streak =
    { $days ->
        [one] Série de { $days } jour · Prochaines dans { $wait }
       *[other] Série de { $days } jours · Prochaines dans { $wait }
    }
start-daily-unreachable = Elles demandent une connexion.
start-daily-offline = Hors ligne
start-daily-unplayed = Pas encore jouée
start-daily-playing = En cours
start-daily-won = Déminée en { $seconds } s
start-daily-lost = Mine touchée
start-daily-abandoned = Abandonnée

start-unfinished = Parties en cours
start-unfinished-limit = Au-delà de { $games } parties, celles de moins de { $moves } coups cèdent leur place.
start-unfinished-ranked-note = Supprimer une partie classée compte comme une défaite. La laisser de côté pendant un jour aussi.
start-unfinished-daily-square = Carrés du jour
start-unfinished-daily-hex = Hexa du jour
start-continue = Reprendre
start-discard = Supprimer
start-undo-discard = Annuler

start-progress = { $moves } · { $time }
start-progress-opened = { $percent } % · { $moves } · { $time }
start-progress-ranked = classée
start-progress-challenge = Défi · { $seconds } s à battre
start-progress-refused = Expirée, ou session fermée
start-discarded = Supprimée
start-giving-up = Abandon en cours…
start-no-answer = Pas de réponse : réessayez
start-given-up = Abandonnée : compte comme une défaite
start-discarded-unopened = Supprimée : sans case ouverte, elle ne compte pas
start-discarded-ended = Supprimée : elle était déjà terminée
start-discarded-here = Supprimée ici seulement : elle a expiré, ou votre session est fermée
