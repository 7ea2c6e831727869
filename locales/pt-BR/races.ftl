### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = Corrida com os amigos
race-introduction = De { $fewest } a { $most } jogadores largam juntos, cada um no seu mapa, todos de mesma dificuldade e sem chute. Você recebe um link e um QR code para convidar. Ninguém precisa de conta.
race-nickname = Seu apelido
race-board = Tabuleiro
race-board-option = { $board }, { $mines } minas
race-one-layout = Mesmo mapa para todos
race-one-layout-note = Todos recebem as mesmas minas, então dá para colar da tela ao lado.
race-open = Criar corrida
race-join = Entrar na corrida
race-join-next = Entrar na próxima rodada
race-none-heading = Nada por aqui
race-gone-heading = Corrida não encontrada
race-title = Corrida
race-loading = Carregando a corrida…
race-offline = Corridas precisam de conexão.
race-offline-retry = Corridas precisam de conexão. Tente de novo.
race-reconnecting = Reconectando…

race-invite = Convide os amigos
race-qr-code = QR code do link da corrida
race-link = Link da corrida
race-copy = Copiar
race-link-copied = Link copiado.
race-link-selected = Copie o link selecionado.
race-link-local = Este endereço só funciona neste computador. Abra o site pelo endereço dele na sua rede, e o link vai funcionar também nos celulares.

race-lobby-heading = Quem vai correr?
race-invited-heading = Convite para uma corrida
race-watching-heading = Rodada em andamento
race-about = { $board }, { $mines } minas, sem chute.
race-about-round = Rodada { $round } · { $board }, { $mines } minas, sem chute.
race-layouts-same = Todos têm o mesmo mapa.
race-layouts-matched = Cada um tem seu mapa, de mesma dificuldade.
race-rules = Uma rodada dura no máximo { $minutes } minutos. Você ganha um ponto por limpar o tabuleiro e um por rival que superar.
race-waiting-for-players = Esperando mais alguém entrar.
race-players-here = { $count } jogadores presentes.
race-host-away = { $host } se ausentou. Se você começar, vira o anfitrião.
race-waiting-for-start = Esperando { $host } dar a largada.
race-waiting-for-rematch = Esperando { $host } começar a revanche.
race-start = Dar a largada
race-rematch = Revanche
race-in-next-round = Você está na próxima rodada.
race-unseated = Você não está mais nesta corrida, mas ainda pode assistir.

race-leave = Sair da corrida
race-end = Encerrar a rodada para todos
race-end-warning = Quem ainda estiver jogando vai parar onde está.
race-end-cancel = Continuar
race-end-confirm = Sim, encerrar

race-ready = Prepare-se
race-first-cell = Todos começam na casa indicada, { $cell }.
race-go-spoken = Já! Abra { $cell } para começar.
race-own-go = Já! Comece na casa indicada, { $cell }.
race-own-place = { $place } de { $racers }
race-own-cleared = Você terminou: { $place } de { $racers }.
race-own-lost = Você pisou em uma mina.
race-own-lost-early = Você pisou em uma mina. Os outros seguem.
race-reconnecting-moves = Reconectando… Suas jogadas serão enviadas.
race-review = Revisar
race-standings = Placar

race-players = Jogadores
race-nearby = Rivais próximos
race-place = { $place }º
race-former-player = Ex-participante
race-tag-you = você
race-tag-host = organiza
race-tag-left = saiu
race-result-waiting = na próxima
race-result-lost = mina: { $percent }%
race-result-stopped = parou: { $percent }%
race-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
race-replay-of = Replay de { $name }
race-remove-player = Remover { $name }
race-remove-warning = Essa pessoa não poderá voltar.
race-remove-confirm = Remover

race-podium = Pódio
race-verdict-you = Você venceu!
race-verdict-winner = { $name } venceu
race-verdict-tie = Empate exato
race-verdict-nobody = Ninguém limpou o tabuleiro
race-score-you =
    { $points ->
        [1] Após { $rounds } rodadas, você lidera com { $points } ponto.
       *[other] Após { $rounds } rodadas, você lidera com { $points } pontos.
    }
race-score-leader =
    { $points ->
        [1] Após { $rounds } rodadas, { $name } lidera com { $points } ponto.
       *[other] Após { $rounds } rodadas, { $name } lidera com { $points } pontos.
    }
race-score-shared =
    { $points ->
        [1] Após { $rounds } rodadas, { $leaders } jogadores dividem a liderança com { $points } ponto.
       *[other] Após { $rounds } rodadas, { $leaders } jogadores dividem a liderança com { $points } pontos.
    }

race-news-joined =
    { $you ->
        [yes] Você entrou.
       *[no] { $name } entrou.
    }
race-news-left =
    { $you ->
        [yes] Você saiu.
       *[no] { $name } saiu.
    }
race-news-cleared =
    { $you ->
        [yes] Você limpou o tabuleiro em { $time }.
       *[no] { $name } limpou o tabuleiro em { $time }.
    }
race-news-lost =
    { $you ->
        [yes] Você pisou em uma mina.
       *[no] { $name } pisou em uma mina.
    }
race-news-others = Há novidades de outros { $count } jogadores no placar.

race-notice-racing = Sua rodada está em andamento.
race-notice-seated = Você está em uma corrida.
race-back = Voltar à corrida
race-stop-following = Parar de acompanhar a corrida
