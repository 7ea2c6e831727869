### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Carrés
daily-hexagons = Hexagones
daily-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
daily-play =
    { $shape ->
        [hex] Jouer la grille hexagonale
       *[square] Jouer la grille carrée
    }
daily-continue =
    { $shape ->
        [hex] Reprendre la grille hexagonale
       *[square] Reprendre la grille carrée
    }
daily-see-game =
    { $shape ->
        [hex] Revoir votre grille hexagonale
       *[square] Revoir votre grille carrée
    }
daily-cleared = Vous l’avez déminée en { $time }.
daily-lost = Vous avez touché une mine.
daily-given-up = Vous avez abandonné votre essai.
daily-nobody = Aucun joueur inscrit ne l’a encore déminée.
