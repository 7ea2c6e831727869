### Why a file, a link or pasted text of another Minesweeper program cannot be read or written.

file-empty = Il est vide.
file-too-large = Il dépasse la limite de { $megabytes } Mo.
file-too-long =
    { $count ->
       *[other] Le replay dépasse la limite de { $count } clics.
    }
file-foreign = Ce n’est ni un replay, ni une grille, ni une position, ni un lien de Démineur dans un format lisible ici.
file-cut-short = Il est tronqué.
file-unplayable-board = Sa grille, { $board }, ne peut pas être jouée ici.
file-other-tiling = Cet identifiant de partie utilise le pavage { $tiling }. Seuls les carrés simples sont lisibles ici.
file-bad-json = Il est endommagé : son JSON contient une erreur à la ligne { $line }, colonne { $column }.
file-utf-16 = Il est en UTF-16. Enregistrez-le en UTF-8.
file-several-boards = Il contient plusieurs grilles. Donnez-en une à la fois.
file-no-total = Une position doit indiquer son total de mines. Ajoutez une ligne comme : 10 mines
file-link-has-seed = Un lien avec une graine (seed) ne précise pas où sont les mines.
file-link-has-no-board = Ce lien ne précise pas la grille.
file-id-has-no-mines = Cet identifiant de partie n’a pas encore de mines. Ouvrez une case dans Mines, puis copiez son identifiant « Specific ».
file-replay-set = C’est un lot de replays (EVFS). Enregistrez-en un au format EVF, puis ouvrez-le.
file-later-rmv = C’est un replay RMV d’une version postérieure à la 2.

file-other-rules = La partie a été jouée avec d’autres règles : { $which }.
file-rules-spreading = ses chords ou ses drapeaux se propagent tout seuls
file-rules-marathon = c’est un marathon
file-rules-cheat = une triche était activée

file-damaged = Il est endommagé : { $how }.
file-doubled-mine = il a deux mines en { $cell }
file-number-over-8 = le chiffre en { $cell } dépasse 8
file-wrong-total =
    { $said ->
        [one] il annonce { $said } mine, mais en contient { $found }
       *[other] il annonce { $said } mines, mais en contient { $found }
    }
file-wrong-size = il annonce { $said }, mais ses lignes font { $found }
file-too-many-rows =
    { $count ->
        [one] il annonce { $count } ligne, mais en contient davantage
       *[other] il annonce { $count } lignes, mais en contient davantage
    }
file-missing-number =
    { $of ->
        [columns] il n’indique pas son nombre de colonnes
        [rows] il n’indique pas son nombre de lignes
       *[mines] il n’indique pas son nombre de mines
    }
file-bad-row =
    { $count ->
        [one] la ligne { $line } n’est pas une rangée de { $count } case
       *[other] la ligne { $line } n’est pas une rangée de { $count } cases
    }
file-bad-event = la ligne { $line } n’est pas un événement comme { $example }
file-unknown-event = il contient un événement de type inconnu, { $code }
file-not-whole-number = sa valeur { $keyword } n’est pas un nombre entier
file-mine-off-board = une mine est hors de la grille
file-too-many-cells = il a plus de cases que sa grille
file-two-totals = il indique deux totaux de mines
file-bad-start = son départ n’est pas une case
file-bad-position-character = sa position contient un caractère sans signification
file-bad-link-character = il contient un caractère qui n’est ni une lettre ni un chiffre
file-bad-pttacg-size = son paramètre b n’est pas une taille de grille
file-bad-pttacg-mines = son paramètre m contient un caractère autre que 0 à 9 et a à v
file-bad-unplaced-mines = ce qui suit son + n’est pas un nombre de mines
file-bad-hexadecimal = ses mines ne sont pas en hexadécimal
file-mixed-array = il contient à la fois les -1 d’une disposition et les nombres supérieurs à 8 d’une position
file-no-cell-size = ses cases n’ont pas de taille
file-unknown-mvf = il ne vient d’aucune version connue de Minesweeper Clone
file-no-size = il n’indique pas à la fois Width et Height

file-game-has-no-mines = La partie n’a pas encore de mines.
file-board-is-no-replay = Une grille n’a pas de coups : ce n’est pas un replay.
file-position-has-no-mines = Une position ne précise pas où sont ses mines.
file-no-hexagons = Les autres logiciels n’ont pas d’hexagones.
