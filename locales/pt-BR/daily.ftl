### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Quadrados
daily-hexagons = Hexágonos
daily-cells =
    { $count ->
        [1] { $count } casa
       *[other] { $count } casas
    }
daily-play =
    { $shape ->
        [hex] Jogar com hexágonos
       *[square] Jogar com quadrados
    }
daily-continue =
    { $shape ->
        [hex] Continuar com hexágonos
       *[square] Continuar com quadrados
    }
daily-see-game =
    { $shape ->
        [hex] Ver sua partida de hexágonos
       *[square] Ver sua partida de quadrados
    }
daily-cleared = Você venceu em { $time }.
daily-lost = Sua tentativa acabou em uma mina.
daily-given-up = Você desistiu da sua tentativa.
daily-nobody = Ninguém com conta venceu ainda.
