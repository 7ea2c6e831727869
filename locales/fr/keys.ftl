### The keyboard: the names of its keys, the board's commands, and what a screen reader is told of them.

key-space = Espace
key-enter = Entrée
key-backspace = Retour arrière
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-arrow-up = Flèche haut
key-arrow-down = Flèche bas
key-arrow-left = Flèche gauche
key-arrow-right = Flèche droite
key-menu = Menu

key-command-open = Ouvrir
key-command-flag = Drapeau
key-command-chord = Chord
key-command-hint = Indice
key-command-neighbours = Lire les voisines
key-command-next-clue = Prochain chiffre à résoudre
key-command-up = Haut
key-command-down = Bas
key-command-left = Gauche
key-command-right = Droite
key-command-restart = Nouvelle partie
key-command-zoom-reset = Rétablir le zoom
key-command-zoom-in = Zoom avant
key-command-zoom-out = Zoom arrière
key-command-undo = Annuler
key-command-pause = Pause
key-command-level-1 = Débutant ou Hexa facile
key-command-level-2 = Intermédiaire ou Hexa moyen
key-command-level-3 = Expert ou Hexa difficile
key-command-read-row = Lire la ligne
key-command-read-counters = Lire les mines et le temps
key-command-next-mark = Aller à la case indiquée
key-command-read-safest = Lire les cases les plus sûres

key-introduction = Les flèches déplacent le curseur. { $open } ouvre. { $flag } pose un drapeau. { $chord } ouvre autour d’un chiffre. { $neighbours } lit les voisines. { $row } lit la ligne. { $counters } donne les mines et le temps. { $clue } va au chiffre suivant. { $mark } va à la case indiquée. { $safest } énumère les cases les plus sûres quand Probas est activé.
key-introduction-practice = { $hint } donne un indice. { $pause } met en pause.
key-no-mark = Aucune case n’est indiquée.
key-no-clue = Aucun chiffre à résoudre.
