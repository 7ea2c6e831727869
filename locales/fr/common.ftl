### Words that many screens share.

cancel = Annuler
close = Fermer
try-again = Réessayer
reload = Recharger
play = Jouer
play-a-game = Faire une partie
play-a-normal-game = Faire une partie normale
loading = Chargement…

percent = { $value } %
seconds-short = { $seconds } s
moves-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
mines-count =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }

place-daily = Du jour
place-learn = Apprendre
place-friends = Amis
place-scores = Scores
place-me = Moi
place-settings = Réglages

unloaded-page = Impossible de charger cette page. Votre partie est conservée.
unloaded-solver = Impossible de charger le solveur. Votre partie est conservée.
unloaded-part = Impossible de charger cet élément. Votre partie est conservée.

board-classic = Classique
board-beginner = Débutant
board-intermediate = Intermédiaire
board-expert = Expert
board-dense = Dense
board-hex-easy = Hexa facile
board-hex-medium = Hexa moyen
board-hex-hard = Hexa difficile
