### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = Une case s’écrit avec une lettre de colonne et un numéro de ligne, comme C4.
rules-move-notation = Un coup s’écrit avec les millisecondes, puis o, f ou c, puis une case, comme 1250oC4.
rules-logic-notation = La logique doit être basic, pairs ou deep.
rules-board-notation = Une grille s’écrit comme 10x10/15 (colonnes x lignes / mines) ou hex6/22 (rayon / mines).

rules-board-side = Chaque côté doit compter de 2 à { $most } cases.
rules-board-radius = Le rayon doit être compris entre 1 et { $most }.
rules-board-mines = Une grille de cette taille contient de 1 à { $most } mines.

rules-layout-damaged = La disposition est endommagée ou correspond à une grille d’une autre taille.
rules-layout-mine-count =
    { $found ->
        [one] La disposition compte { $found } mine, mais la grille en a { $expected }.
       *[other] La disposition compte { $found } mines, mais la grille en a { $expected }.
    }
rules-layout-hint-on-mine = { $cell } ne peut pas être à la fois une mine et une case radar.
rules-layout-start = Le départ, { $cell }, doit être une case sûre de la grille.

rules-rows-ragged = La ligne { $row } n’a pas la même longueur que la ligne 1.
rules-rows-not-hexagon = Une grille hexagonale s’écrit sur un nombre impair de lignes, chacune ayant ce même nombre de caractères.
rules-rows-character = « { $character } » ne peut pas figurer en { $cell }.

rules-game-over = La partie est terminée.
rules-off-board = { $cell } n’est pas sur la grille.
rules-no-layout = Les mines ne sont pas encore placées.
rules-wrong-layout = Cette disposition n’est pas celle de cette partie.

rules-deal-not-found = Aucune disposition sans hasard n’a été trouvée. Essayez avec moins de mines.
rules-deal-too-easy =
    { $logic ->
        [basic] Aucune disposition exigeant la logique à un chiffre n’a été trouvée pour cette grille.
        [pairs] Aucune disposition exigeant la logique à deux chiffres n’a été trouvée pour cette grille.
       *[deep] Aucune disposition exigeant la logique avancée n’a été trouvée pour cette grille.
    } Essayez une grille plus grande ou un autre nombre de mines.
rules-deal-levels = La logique minimale ne peut pas dépasser la logique maximale.

rules-position-impossible = Position impossible : aucune disposition ne respecte ses chiffres et son total de mines.
rules-solver-gave-up = Le solveur a renoncé : une réponse exacte pour cette position demande trop de calculs.
