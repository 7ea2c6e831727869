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
daily-how-it-works = Chaque jour, deux grilles sans hasard. Vous avez un seul essai pour chacune, avec votre propre disposition, aussi difficile que celle des autres. Déminez l’une ou l’autre pour prolonger votre série. Les suivantes arrivent à minuit, heure locale.
daily-unreachable = Les grilles du jour demandent une connexion.
daily-whole-ranking = Classement complet

daily-missed = Vous n’avez pas joué cette grille.
daily-unfinished = Vous n’avez pas terminé votre essai.
daily-practise =
    { $shape ->
        [hex] S’entraîner : grille hexagonale
       *[square] S’entraîner : grille carrée
    }
daily-practice-note = Les jours passés se jouent en entraînement : ils ne donnent pas de score et ne comptent pas pour votre série.
daily-go-to-today = Grilles du jour

daily-previous-month = Mois précédent
daily-next-month = Mois suivant
daily-mark-cleared = Déminée
daily-mark-hit-mine = Mine touchée
daily-mark-unfinished = Non terminée
daily-day-result =
    { $shape ->
        [hex] Grille hexagonale : { $result }
       *[square] Grille carrée : { $result }
    }
