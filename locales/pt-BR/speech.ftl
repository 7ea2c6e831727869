### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }, fechada
cell-flagged = { $cell }, bandeira
cell-empty = { $cell }, vazia
cell-number = { $cell }, { $number }
cell-found = { $cell }, mina, revelada por dica
cell-mine = { $cell }, mina
cell-exploded = { $cell }, mina detonada
cell-wrong-flag = { $cell }, bandeira errada
cell-run = { $first } até { $last }

cell-hint-tile = casa reveladora
cell-hinted = revelada por dica
cell-start = comece aqui
cell-question = interrogação
cell-overflagged = bandeiras demais
cell-risk = { $risk }% de risco

speech-row = Linha { $row }: { $cells }.
speech-neighbours = Ao redor de { $cell }: { $cells }.
speech-mines-left =
    { $count ->
        [1] Resta { $count } mina.
       *[other] Restam { $count } minas.
    }
speech-time =
    { $seconds ->
        [0] { $seconds } segundos.
        [one] { $seconds } segundo.
       *[other] { $seconds } segundos.
    }
speech-safest = Mais seguras: { $cells }.
speech-risk = { $cell }, { $risk }%
speech-safest-needs-odds = Ative Riscos para ouvir as casas mais seguras.

speech-lost = Mina em { $cell }. Fim de jogo: derrota.
speech-won = Vitória. Todas as casas seguras estão abertas.
speech-nothing-changed = { $cell }: nada mudou.
speech-cell = { $label }.
speech-flagged =
    { $count ->
        [1] { $label }. Resta { $count }.
       *[other] { $label }. Restam { $count }.
    }
speech-opened =
    { $count ->
        [1] { $label }. { $count } casa aberta.
       *[other] { $label }. { $count } casas abertas.
    }
speech-too-few-flags =
    { $count ->
        [1] { $cell } precisa de mais { $count } bandeira para abrir as vizinhas.
       *[other] { $cell } precisa de mais { $count } bandeiras para abrir as vizinhas.
    }
speech-too-many-flags =
    { $count ->
        [1] { $cell } tem { $count } bandeira a mais.
       *[other] { $cell } tem { $count } bandeiras a mais.
    }

speech-undone = Jogada desfeita.
speech-nothing-to-undo = Não há jogada para desfazer.
speech-new-game = Novo jogo.
speech-question = { $cell }, interrogação.
speech-paused = Em pausa.
speech-resumed = A partida continua.
speech-cannot-pause = Só é possível pausar uma partida de treino em andamento.

verdict-start = A primeira casa é sempre segura.
verdict-proven = Comprovadamente segura.
verdict-forced =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco.
       *[no] Chute forçado com { $risk }% de risco.
    }
verdict-forced-best =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco, e era o melhor possível.
       *[no] Chute forçado com { $risk }% de risco, e era o melhor possível.
    }
verdict-forced-looks-best =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco, e nenhum outro parece melhor.
       *[no] Chute forçado com { $risk }% de risco, e nenhum outro parece melhor.
    }
verdict-forced-worse =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco, mas { $best } era melhor.
       *[no] Chute forçado com { $risk }% de risco, mas { $best } era melhor.
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco, mas { $best } parece melhor.
       *[no] Chute forçado com { $risk }% de risco, mas { $best } parece melhor.
    }
verdict-forced-riskier =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco, mas { $best } tinha só { $least }%.
       *[no] Chute forçado com { $risk }% de risco, mas { $best } tinha só { $least }%.
    }
verdict-forced-unproven =
    { $lost ->
        [yes] Azar: chute forçado com { $risk }% de risco, sem casa comprovadamente segura.
       *[no] Chute forçado com { $risk }% de risco, sem casa comprovadamente segura.
    }
verdict-certain-mine = Erro: ali só podia ser mina, e { $safe } era segura.
verdict-avoidable =
    { $lost ->
        [yes] Erro: chute evitável com { $risk }% de risco, pois { $safe } era segura.
       *[no] Chute evitável com { $risk }% de risco, pois { $safe } era segura.
    }
verdict-proven-mine =
    { $lost ->
        [yes] Erro: chute evitável, pois os números provavam uma mina ali.
       *[no] Chute evitável, pois os números provavam uma mina ali.
    }
verdict-unknown = O solucionador desistiu de avaliar a jogada em { $cell }.
