### The review of a finished game: its moves, timeline and figures, and replays.

review-title = Revisão
review-scrubber = Jogada
review-previous-move = Jogada anterior
review-next-move = Próxima jogada
review-watch = Assistir
review-speed = Velocidade
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = Detalhes
review-try-from-here = Jogar daqui
review-why = Motivo
review-done = Sair
review-lesson = Lição
review-next-step = Próximo passo
review-judging = Avaliando as jogadas…

review-before-first-move = Antes da primeira jogada.
review-after-move =
    { $action ->
        [flag] Jogada { $step } de { $last }: marcou { $cell }.
        [unflag] Jogada { $step } de { $last }: desmarcou { $cell }.
        [failed-flag] Jogada { $step } de { $last }: tentou marcar { $cell }.
        [chord] Jogada { $step } de { $last }: acorde em { $cell }.
       *[open] Jogada { $step } de { $last }: abriu { $cell }.
    }
review-just-before-move =
    { $action ->
        [flag] Jogada { $step } de { $last }, antes de marcar { $cell }.
        [unflag] Jogada { $step } de { $last }, antes de desmarcar { $cell }.
        [failed-flag] Jogada { $step } de { $last }, antes de tentar marcar { $cell }.
        [chord] Jogada { $step } de { $last }, antes do acorde em { $cell }.
       *[open] Jogada { $step } de { $last }, antes de abrir { $cell }.
    }

review-analyse-position = Analisar esta posição
review-played-by = Partida de { $player }
review-save-as = Salvar como { $format }
review-save-board = Salvar o tabuleiro

review-chart = { $cleared } de { $total } 3BV resolvidos em { $seconds } s
review-chart-top = { $total } 3BV
review-row-pauses = Pausas
review-row-wasted = Inúteis
review-row-guesses = Chutes
review-pause = Pausa de { $seconds } s após a jogada { $step }
review-wasted-moves =
    { $count ->
        [1] Uma jogada inútil, a de número { $step }
       *[other] { $count } jogadas inúteis, a partir da jogada { $step }
    }
review-guesses =
    { $count ->
        [1] Um chute, na jogada { $step }
       *[other] { $count } chutes, a partir da jogada { $step }
    }

review-figure-bbbv = 3BV
review-figure-bbbv-meaning = O mínimo de cliques para limpar o tabuleiro sem acordes. Na derrota, mostra quantos foram feitos.
review-figure-rate = 3BV/s
review-figure-rate-meaning = 3BV resolvido por segundo.
review-figure-left = Esquerdo
review-figure-left-meaning = Cliques ou toques para abrir uma casa.
review-figure-right = Direito
review-figure-right-meaning = Cliques ou toques para pôr ou tirar uma bandeira.
review-figure-chords = Acordes
review-figure-chords-meaning = Cliques ou toques em um número, para abrir ao redor.
review-figure-openings = Aberturas
review-figure-openings-meaning = Áreas de casas vazias, que abrem com um só clique.
review-figure-zini = ZiNi
review-figure-zini-meaning = O mínimo aproximado de cliques para limpar o tabuleiro com bandeiras e acordes.
review-figure-ioe = IOE
review-figure-ioe-meaning = 3BV resolvido por clique. Em porcentagem, é a eficiência.
review-figure-correctness = Precisão
review-figure-correctness-meaning = A parcela de cliques que abriu algo ou marcou uma mina pela primeira vez.
review-figure-projected = Tempo previsto
review-figure-projected-meaning = Quanto o tabuleiro inteiro levaria neste ritmo.
review-bbbv-part = { $cleared }/{ $total }

review-loading-replay = Carregando o replay…
review-no-replay = Sem replay
review-replay-not-kept = Este navegador não tem o replay dessa partida. Ele só guarda os das partidas jogadas nele, e só os mais recentes.
review-replay-file-gone = Um replay de arquivo só fica na aba que o abriu e, se for muito longo, só até ela ser recarregada. Abra o arquivo de novo.
review-replay-offline = Replays precisam de conexão.
review-replay-unfinished = Essa partida ainda está em andamento.
review-guest = Visitante
review-board-and-time = { $board } · { $seconds } s
review-back-to-race = Voltar à corrida
review-remove-score = Anular
review-restore-score = Restaurar
