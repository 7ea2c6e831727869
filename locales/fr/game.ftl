### The screen with the board: its counters and buttons, its messages, and the result of a game.

status-playing = En cours
status-won = Victoire
status-lost = Partie perdue

game-replay-sealed = Ce replay reste masqué tant que d’autres peuvent jouer sa disposition : jusqu’à la fin de la manche pour une course, ou de la journée pour une grille du jour.
game-no-races = Ce site ne propose pas de courses.
game-no-ranked = Ce site ne propose pas de parties classées.

game-wait-minutes = { $minutes } min
game-wait-hours = { $hours } h { $minutes } min

status-mines = Mines
status-time = Temps
status-label = État
status-moves = Coups
status-seconds-unit = s

game-heading = Démineur
game-new = Nouvelle partie
game-minefield = Champ de mines
game-daily-title = Du jour
game-leave-review = Terminer
game-paused = En pause
game-continue = Reprendre
game-tutorial-offer = Apprendre à jouer
game-tutorial-dismiss = Pas de tutoriel, merci

game-undo = Annuler
game-tap-switch = Effet d’un appui
game-open = Ouvrir
game-flag = Drapeau
game-hint = Indice
game-why = Preuve
game-odds = Probas
game-pause = Pause

game-intro = Ouvrez les cases sûres. Un chiffre compte ses mines voisines.
game-intro-mouse = Drapeau : clic droit.
game-intro-touch = Drapeau : appui long.
game-hint-has-more = Rappuyez sur Indice pour la suite.
game-hint-lesson = Leçon
game-slow-deal = Recherche d’une grille sans hasard…
game-slow-hint = Recherche d’un indice…
game-slow-odds = Calcul des probabilités…
game-challenge-waiting = Le défi vous attend.
game-left-unfinished = Vous avez une partie en cours.
game-deal-too-easy = Aucune disposition aussi difficile n’a été trouvée. Essayez une grille plus grande.
game-deal-cancelled = Recherche annulée.
game-next-is-ranked = Partie d’entraînement. La suivante sera classée.
game-next-is-practice = Partie classée. La suivante sera un entraînement.
game-next-differs = Ce changement vaudra pour la partie suivante.
game-daily-late = Cette grille n’est plus du jour. Une victoire prolonge votre série, mais sans score.
game-unsaved = Stockage du navigateur plein ou bloqué : la partie disparaîtra si vous fermez l’onglet.
game-daily-own-layout = La grille du jour, avec votre propre disposition. Seul le premier essai compte.
game-daily-shared-layout = Grille du jour : partez de la case indiquée. Seul le premier essai compte.
game-known-layout = Disposition imposée, jouée en entraînement : pas de record possible.
game-library-full =
    { $games ->
       *[other] { $games } parties sont en cours.
    } { $moves ->
        [one] Jouer supprime la plus courte ({ $moves } coup).
       *[other] Jouer supprime la plus courte ({ $moves } coups).
    }
game-challenge = Défi : déminez cette grille en moins de { $seconds } s.
game-why-choose = Choisissez une case fermée pour voir pourquoi elle est sûre, minée ou risquée.
game-hint-first = Ouvrez n’importe quelle case : la première est toujours sûre.
game-hint-start = Partez de la case indiquée, { $cell } : elle est sûre.
game-daily-new-day = Nouveau jour, nouvelle grille. Partez de la case indiquée.

game-go-back-to-it = Y retourner
game-go-back = Retour à la partie en cours
game-start-next = Lancer la suivante
game-switch-to-practice = Passer en entraînement
game-allow-guesses = Accepter le hasard
game-allow-easier = Accepter plus facile
game-next-step = Étape suivante

unloaded-review = Impossible de charger le bilan. Votre partie est conservée.
unloaded-result = Impossible de charger le résultat. Votre partie est conservée.
unloaded-speed-panel = Impossible de charger le panneau de vitesse. Votre partie est conservée.
unloaded-ranked = Impossible de charger le mode classé. Votre partie est conservée.
unloaded-history = Impossible de charger la page Progrès.

ranked-gone = Cette partie classée a expiré ou a été abandonnée, ou votre session est fermée. En voici une autre.
ranked-overtaken = La partie a avancé dans un autre onglet ou sur un autre appareil : un de vos coups n’a pas été joué.
ranked-too-early = Le serveur n’avait pas encore donné l’état de la partie : un de vos coups n’a pas été joué.
ranked-reconnecting = Reconnexion…
ranked-needs-connection = Les parties classées demandent une connexion.

ranked-sign-up-for-rank = Choisir un nom pour le rang { $rank }
ranked-sign-in-for-rank = Se connecter pour le rang { $rank }
ranked-sign-up = Choisir un nom pour le classement
ranked-sign-in = Se connecter pour le classement
ranked-rank = Rang { $rank } dans Scores
ranked-would-rank = Vaudrait le rang { $rank } dans Scores
ranked-replay = Replay

result-label = Résultat
result-ranked-win = Victoire classée !
result-won = Grille déminée !
result-lost = Vous avez touché une mine.
result-sealed-everywhere = Les autres mines seront visibles quand cette journée sera finie partout dans le monde.
result-new-bests = Nouveau record personnel
result-new-best-time = Nouveau record de temps
result-new-fewest-moves = Nouveau record de coups
result-best = Record : { $best }
result-best-too-easy = Record : { $best } (disposition trop facile pour compter)
result-best-not-set = Record : { $best } (cette partie ne compte pas)
result-best-figures =
    { $moves ->
        [one] { $seconds } s, { $moves } coup
       *[other] { $seconds } s, { $moves } coups
    }
result-no-best = aucun
result-challenge-ahead = Vous battez les { $target } s de { $gap } s.
result-challenge-behind = À battre : { $target } s. Vous avez { $gap } s de retard.
result-challenge-tie = Égalité parfaite en { $target } s.
result-challenge-lost = À battre : { $target } s.
result-long-backlog = Il y a tant de parties en attente que les plus anciennes seront bientôt supprimées.

result-cleared = Déminé
result-bbbv = 3BV
result-rate = 3BV/s
result-efficiency = Efficacité
result-bbbv-part = { $cleared }/{ $total }
result-more-figures = Plus de statistiques, avec leur explication
result-figures = Statistiques

result-review = Bilan
result-retry = Refaire
result-share = Partager
result-play-again = Rejouer
result-go-back = Retour à ma partie

result-copied = Copié
result-copy-this = Copiez ceci
result-share-field = À partager
result-daily-title = { $site }, grille du jour · { $date }
result-daily-won =
    { $shape ->
        [hex] Hexagones déminés en { $seconds } s
       *[square] Carrés déminés en { $seconds } s
    }
result-daily-lost =
    { $shape ->
        [hex] Hexagones : mine touchée à { $cleared } %
       *[square] Carrés : mine touchée à { $cleared } %
    }
result-daily-streak = 🔥 Série de { $days } jours

speed-label = Vitesse
speed-clicks = Clics
speed-projected = Projection
speed-estimate = ≈{ $figure }
speed-tally =
    { $won ->
        [one] Session : { $won } victoire sur { $played }
       *[other] Session : { $won } victoires sur { $played }
    }
speed-sitting = Cette session
speed-board = Grille
speed-efficiency = Eff.
speed-won = gagnée
speed-lost = perdue

custom-label = Sur mesure
custom-shape = Forme
custom-squares = Carrés
custom-hexagons = Hexagones
custom-radius = Rayon
custom-columns = Colonnes
custom-rows = Lignes
custom-mines = Mines
custom-density =
    { $cells ->
       *[other] { $cells } cases, dont { $percent } % de mines.
    }
custom-needs-numbers = Chaque champ attend un nombre entier.

custom-fit-easy = Facile
custom-fit-medium = Moyen
custom-fit-hard = Difficile

link-broken = Ce lien ne fonctionne pas
link-bad-switch = La valeur de { $name } doit être 1 ou 0.
link-bad-daily = La grille du jour doit être square ou hex.
link-no-board = Ce lien ne précise pas la grille.
link-no-mines = Ce lien ne précise pas où sont les mines.
link-bad-time = Le temps à battre doit être un nombre entier de millisecondes.
link-bad-levels = Le niveau de min_logic ne peut pas dépasser celui de no_guess.
link-bad-seed = La graine (seed) doit être un nombre entier.
link-not-rankable = Seules les grilles prédéfinies peuvent être classées, et jamais avec seed ou min_logic.
