### The page "How to play".

help-introduction = Para aprender jogando, faça o { $tutorial } e depois as { $lessons }. O { $progress } mostra como você está indo, e a { $analyse } resolve qualquer posição.
help-introduction-tutorial = tutorial
help-introduction-lessons = lições
help-introduction-progress = Progresso
help-introduction-analyse = Análise

help-open-heading = Abra todas as casas seguras
help-open-picture = Casas vazias cercadas de números
help-open-text = Clique ou toque em uma casa; a primeira é sempre segura. Um número conta as minas ao redor, e uma casa vazia abre as vizinhas.
help-flag-heading = Marque as minas
help-flag-picture = Uma bandeira cercada de números 1
help-flag-text = Se um 1 tem só uma vizinha fechada, a mina está ali. Para marcá-la, use o botão direito, Shift+clique ou um toque longo, ou mude o seletor para Marcar.
help-chord-heading = Abra ao redor de um número
help-chord-picture = Um 1 ao lado da sua bandeira, com as casas seguras assinaladas
help-chord-text = Quando um número tem todas as bandeiras, as outras vizinhas são seguras. Clique ou toque no número para abrir todas: é um acorde.
help-hint-tiles-heading = Ache casas reveladoras
help-hint-tiles-picture = Uma casa reveladora com as vizinhas à vista
help-hint-tiles-text = Alguns tabuleiros escondem casas reveladoras, que mostram todas as vizinhas, sublinhadas em azul. Uma mina revelada assim é inofensiva.

help-stuck-heading = Travou?
help-stuck = “Dica” diz onde há uma casa segura, depois quais números provam isso e, por fim, o motivo. “Motivo” explica qualquer casa que você apontar, e “Riscos” mostra o risco de cada uma. “Voltar” desfaz uma jogada, mesmo a da derrota. A carinha começa um novo jogo. Aperte o nome do tabuleiro, no topo, para ver outros tamanhos, hexágonos e tabuleiros que nunca exigem chute.
help-cell-names = As dicas identificam a casa pela letra da coluna e pelo número da linha, como em C4. Nos hexágonos, cada linha desce para a direita a partir do seu número, como a linha 3 aqui.
help-cell-names-picture = Um tabuleiro hexagonal em que a linha 3 vai de A3, em cima à esquerda, até E3, embaixo à direita

help-scores = 3BV é o mínimo de cliques para limpar um tabuleiro sem acordes, e eficiência é o 3BV por jogada. O treino guarda seus recordes neste dispositivo.
help-scores-ranked = As partidas ranqueadas são arbitradas pelo servidor e vão para o ranking.
help-account = Se você tem conta neste site, pode entrar, sair, exportá-la ou excluí-la na { $link }.
help-account-link = página da conta
help-daily = No { $link }, você vê seus resultados e pode jogar, como treino, um dia que deixou passar.
help-daily-link = calendário
help-friends-heading = Com amigos
help-share = Após uma vitória, “Enviar” gera um link para aquele tabuleiro, com o seu tempo a bater.
help-race = Para jogarem um tabuleiro ao mesmo tempo, crie uma { $link }.
help-race-link = corrida

help-keys-heading = Teclas
help-keys = Estas são as teclas padrão. Em Ajustes dá para mudar todas, menos Home, End, Enter, F2 e Ctrl+Z.
help-keys-action = Ação
help-keys-press = Tecla
help-action-move = Mover
help-action-level = Trocar de nível
help-action-pause = Pausar o treino
help-action-neighbours = Ouvir as vizinhas
help-action-row = Ouvir a linha
help-action-counters = Ouvir minas e tempo
help-action-safest = Ouvir as casas mais seguras, com Riscos ativado
help-action-zoom = Ampliar, reduzir, ajustar
help-arrow-keys = Setas
help-undo-keys = U ou Ctrl+Z
