### The screen with the board: its counters, buttons and messages, and the result of a game.

status-playing = Em jogo
status-won = Vitória
status-lost = Fim de jogo: derrota

game-replay-sealed = Este replay fica oculto enquanto outros ainda podem jogar o mapa: até acabar a rodada da corrida ou o dia do tabuleiro diário.
game-no-races = Este site não tem corridas.
game-no-ranked = Este site não tem partidas ranqueadas.

game-wait-minutes = { $minutes } min
game-wait-hours = { $hours } h { $minutes } min

status-mines = Minas
status-time = Tempo
status-label = Situação
status-moves = Jogadas
status-seconds-unit = s

game-heading = Campo Minado
game-new = Novo jogo
game-minefield = Campo de minas
game-daily-title = Diário
game-leave-review = Sair
game-paused = Em pausa
game-continue = Continuar
game-tutorial-offer = Aprenda a jogar
game-tutorial-dismiss = Dispensar o tutorial

game-undo = Voltar
game-tap-switch = Ação do toque
game-open = Abrir
game-flag = Marcar
game-hint = Dica
game-why = Motivo
game-odds = Riscos
game-pause = Pausa

game-intro = Abra as casas seguras. O número conta as minas vizinhas.
game-intro-mouse = O botão direito marca.
game-intro-touch = Segure para marcar.
game-hint-has-more = Aperte Dica de novo para ver mais.
game-hint-lesson = Lição
game-slow-deal = Buscando um tabuleiro sem chute…
game-slow-hint = Buscando uma dica…
game-slow-odds = Calculando os riscos…
game-challenge-waiting = O desafio está à sua espera.
game-left-unfinished = Você deixou uma partida pela metade.
game-deal-too-easy = Não achamos um mapa que exija lógica tão difícil neste tabuleiro. Tente um maior.
game-deal-cancelled = A busca foi cancelada.
game-next-is-ranked = Esta partida é treino. A próxima é ranqueada.
game-next-is-practice = Esta partida é ranqueada. A próxima é treino.
game-next-differs = A mudança vale para a próxima partida.
game-daily-late = O dia deste tabuleiro acabou. Vencer mantém a sequência, mas não vale no ranking.
game-unsaved = Armazenamento do navegador cheio ou bloqueado: se fechar a aba, você perde a partida.
game-daily-own-layout = Tabuleiro de hoje, com um mapa só seu. Vale a primeira tentativa.
game-daily-shared-layout = Tabuleiro de hoje: comece na casa indicada. Vale a primeira tentativa.
game-known-layout = Este mapa é predefinido: conta como treino e não vale recorde.
game-library-full =
    Há { $games } partidas inacabadas. { $moves ->
        [1] Jogar descarta a mais curta, de { $moves } jogada.
       *[other] Jogar descarta a mais curta, de { $moves } jogadas.
    }
game-challenge = Desafio: limpe este tabuleiro em menos de { $seconds } s.
game-why-choose = Escolha uma casa fechada para ver por que é segura, mina ou arriscada.
game-hint-first = Abra qualquer casa: a primeira é sempre segura.
game-hint-start = Comece na casa indicada, { $cell }: ela é segura.
game-daily-new-day = Novo dia, novo tabuleiro. Comece na casa indicada.

game-go-back-to-it = Retomar
game-go-back = Voltar à partida inacabada
game-start-next = Ir para a próxima
game-switch-to-practice = Mudar para treino
game-allow-guesses = Aceitar chutes
game-allow-easier = Aceitar um mais fácil
game-next-step = Próximo passo

unloaded-review = Não foi possível carregar a revisão. Sua partida está salva.
unloaded-result = Não foi possível carregar o resultado. Sua partida está salva.
unloaded-speed-panel = Não foi possível carregar o painel de velocidade. Sua partida está salva.
unloaded-ranked = Não foi possível carregar o modo ranqueado. Sua partida está salva.
unloaded-history = Não foi possível carregar o Progresso.

ranked-gone = A partida ranqueada expirou ou foi abandonada, ou você saiu da conta. Aqui está uma nova.
ranked-overtaken = A partida avançou em outra aba ou dispositivo, então uma jogada sua não foi feita.
ranked-too-early = O servidor ainda não tinha informado a situação da partida, então uma jogada sua não foi feita.
ranked-reconnecting = Reconectando…
ranked-needs-connection = Partidas ranqueadas precisam de conexão.

ranked-sign-up-for-rank = Crie um nome e fique em { $rank }º
ranked-sign-in-for-rank = Entre e fique em { $rank }º
ranked-sign-up = Crie um nome para o ranking
ranked-sign-in = Entre para ir ao ranking
ranked-rank = { $rank }º lugar no Ranking
ranked-would-rank = Seria o { $rank }º no Ranking
ranked-replay = Replay

result-label = Resultado
result-ranked-win = Vitória ranqueada!
result-won = Você limpou o tabuleiro!
result-lost = Você pisou em uma mina.
result-sealed-everywhere = As outras minas aparecem quando este dia acabar no mundo todo.
result-new-bests = Novo recorde pessoal
result-new-best-time = Novo recorde de tempo
result-new-fewest-moves = Novo recorde de jogadas
result-best = Seu recorde: { $best }
result-best-too-easy = Seu recorde: { $best } (este mapa era fácil demais para valer)
result-best-not-set = Seu recorde: { $best } (esta partida não conta)
result-best-figures =
    { $moves ->
        [1] { $seconds } s, { $moves } jogada
       *[other] { $seconds } s, { $moves } jogadas
    }
result-no-best = nenhum ainda
result-challenge-ahead = Você bateu { $target } s, por { $gap } s.
result-challenge-behind = Tempo a bater: { $target } s. Você ficou { $gap } s atrás.
result-challenge-tie = Empate exato em { $target } s.
result-challenge-lost = Tempo a bater: { $target } s.
result-long-backlog = Há tantas partidas na fila que as mais antigas logo serão descartadas.

result-cleared = Aberto
result-bbbv = 3BV
result-rate = 3BV/s
result-efficiency = Eficiência
result-bbbv-part = { $cleared }/{ $total }
result-more-figures = Mais estatísticas e o que significam
result-figures = Estatísticas

result-review = Revisar
result-retry = Repetir
result-share = Enviar
result-play-again = Novo jogo
result-go-back = Meu jogo

result-copied = Copiado
result-copy-this = Copie isto
result-share-field = Para compartilhar
result-daily-title = { $site } diário · { $date }
result-daily-won =
    { $shape ->
        [hex] Hexágonos: venci em { $seconds } s
       *[square] Quadrados: venci em { $seconds } s
    }
result-daily-lost =
    { $shape ->
        [hex] Hexágonos: pisei em uma mina aos { $cleared }%
       *[square] Quadrados: pisei em uma mina aos { $cleared }%
    }
result-daily-streak = 🔥 Sequência de { $days } dias

speed-label = Velocidade
speed-clicks = Cliques
speed-projected = Previsão
speed-estimate = ≈{ $figure }
speed-tally =
    { $won ->
        [1] Nesta sessão: { $won } vitória em { $played }
       *[other] Nesta sessão: { $won } vitórias em { $played }
    }
speed-sitting = Nesta sessão
speed-board = Tabuleiro
speed-efficiency = Efic.
speed-won = vitória
speed-lost = derrota

custom-label = Personalizado
custom-shape = Formato
custom-squares = Quadrados
custom-hexagons = Hexágonos
custom-radius = Raio
custom-columns = Colunas
custom-rows = Linhas
custom-mines = Minas
custom-density = { $cells } casas, { $percent }% delas com mina.
custom-needs-numbers = Preencha cada campo com um número inteiro.

custom-fit-easy = Fácil
custom-fit-medium = Médio
custom-fit-hard = Difícil

link-broken = Este link não funciona
link-bad-switch = O valor de { $name } deve ser 1 ou 0.
link-bad-daily = O tabuleiro diário deve ser square ou hex.
link-no-board = Este link não diz qual é o tabuleiro.
link-no-mines = Este link não diz onde estão as minas.
link-bad-time = O tempo a bater deve ser um número inteiro de milissegundos.
link-bad-levels = O nível de min_logic não pode ser maior que o de no_guess.
link-bad-seed = A semente (seed) deve ser um número inteiro.
link-not-rankable = Só os tabuleiros padrão podem ser ranqueados, e nunca com seed ou min_logic.
