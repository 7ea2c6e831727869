### The leaderboards and a player's profile.

leaderboard-page-title = Ranking: { $board }
leaderboard-daily-title = Tabuleiro diário, { $date }
leaderboard-title-no-guess = sem{ "\u00A0" }chute

leaderboard-change-board = Trocar de tabuleiro
leaderboard-mines = Minas
leaderboard-ordinary = Normal
leaderboard-no-guess = Sem chute
leaderboard-all-time = Geral
leaderboard-this-week = Esta semana

leaderboard-time = Tempo
leaderboard-moves = Jogadas
leaderboard-efficiency = Eficiência
leaderboard-speed = 3BV/s
leaderboard-no-flags = Sem bandeiras

leaderboard-rank = #
leaderboard-player = Jogador
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = O mínimo de cliques para limpar o tabuleiro sem acordes
leaderboard-speed-meaning = 3BV por segundo
leaderboard-efficiency-short = Efic.
leaderboard-efficiency-meaning = Eficiência: 3BV por jogada
leaderboard-replay = Replay
leaderboard-replay-of = Replay de { $player }
leaderboard-empty = Ninguém por aqui ainda. Vença uma partida ranqueada para estrear o ranking.
leaderboard-empty-pick-name = Ninguém por aqui ainda. Vença uma partida ranqueada e crie um nome para estrear o ranking.
leaderboard-empty-sign-in = Ninguém por aqui ainda. Vença uma partida ranqueada e entre na sua conta para estrear o ranking.
leaderboard-first-page = Primeira página
leaderboard-next-page = Próxima página
leaderboard-play = Jogar valendo ranking

profile-guest = Visitante
profile-ranked-only = Estes números são só de partidas ranqueadas, sem os treinos.
profile-private = Só você pode ver esta página.
profile-manage = Gerenciar este jogador
profile-games = Partidas
profile-win-rate = Vitórias
profile-streak = Sequência
profile-best-streak = Maior seq.
profile-unfinished-games =
    { $count ->
        [1] { $count } partida está inacabada. Conta como não vencida até terminar.
       *[other] { $count } partidas estão inacabadas. Contam como não vencidas até terminarem.
    }

profile-classic-board = { $board } { $mines }
profile-kind-no-guess = sem chute
profile-kind-daily = diário
profile-kind-race = corrida

profile-bests = Recordes
profile-board = Tabuleiro
profile-wins = Vitórias
profile-best-time = Melhor tempo
profile-fewest-moves = Menos jogadas
profile-chart = Tempos das vitórias: { $board }
profile-chart-description = Os tempos das últimas { $count } vitórias, a partir da mais antiga

profile-history = Histórico
profile-no-games = Nenhuma partida ranqueada ainda. Aperte o nome do tabuleiro, acima do jogo, e escolha Ranqueado.
profile-result = Fim
profile-won = vitória
profile-lost = derrota
profile-unfinished = inacabada
profile-abandoned = desistiu
profile-no-score = sem ranking
profile-restarts = { $count } partidas reiniciadas no começo, que contam como não vencidas
profile-newer = Mais recentes
profile-older = Mais antigas
