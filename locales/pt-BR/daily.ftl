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
daily-how-it-works = Todo dia há dois tabuleiros sem chute. Você tem uma tentativa em cada, com um mapa só seu, tão difícil quanto o dos outros. Vença qualquer um dos dois para manter a sequência. Os novos saem à meia-noite do seu fuso.
daily-unreachable = Os tabuleiros diários precisam de conexão.
daily-whole-ranking = Ranking completo
daily-missed = Você não jogou este.
daily-unfinished = Você não terminou sua tentativa.
daily-practise =
    { $shape ->
        [hex] Treinar com hexágonos
       *[square] Treinar com quadrados
    }
daily-practice-note = Dias anteriores são jogados como treino: não valem no ranking nem contam para a sua sequência.
daily-go-to-today = Tabuleiros de hoje
daily-previous-month = Mês anterior
daily-next-month = Próximo mês
daily-mark-cleared = Venceu
daily-mark-hit-mine = Pisou em mina
daily-mark-unfinished = Não terminou
daily-day-result =
    { $shape ->
        [hex] Hexágonos: { $result }
       *[square] Quadrados: { $result }
    }
