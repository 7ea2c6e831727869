### The start screen, where the player chooses a new game or continues an old one.

start-mode = Modo
start-practice = Treino
start-ranked = Ranqueado
start-ranked-note = O servidor cronometra a partida, que vale para o ranking. Não há dicas nem como desfazer.
start-no-guessing = Sem chute
start-hardest-logic = Lógica máxima
start-logic-basic = Uma pista
start-logic-pairs = Duas pistas
start-logic-deep = Profunda
start-needs-logic = Sempre exigir essa lógica (treino)
start-hint-tiles = Casas reveladoras
start-hint-tiles-note = (mostram as vizinhas)
start-hint-tiles-hex = Só em hex
start-hint-tiles-always = Sempre
start-hint-tiles-never = Nunca

start-squares = Quadrados
start-hexagons = Hexágonos
start-fit = Do tamanho da tela
start-fit-practice = Do tamanho da tela, como treino
start-card-square = { $columns }×{ $rows }, { $mines } minas
start-card-hex = { $cells } casas, { $mines } minas
start-more = Personalizado e casas reveladoras
start-custom = Personalizado
start-custom-practice = Personalizado, como treino
start-play-custom = Jogar personalizado
start-same-board = Mesmo tabuleiro, com estas opções

start-daily-squares = Quadrados do dia
start-daily-hexagons = Hexágonos do dia
start-daily-next = Próximos em { $wait }
start-daily-streak =
    { $days ->
        [1] Sequência de { $days } dia · Próximos em { $wait }
       *[other] { $days } dias seguidos · Próximos em { $wait }
    }
start-daily-unreachable = Eles precisam de conexão.
start-daily-offline = Sem conexão
start-daily-unplayed = Ainda não jogou
start-daily-playing = Em andamento
start-daily-won = Venceu em { $seconds } s
start-daily-lost = Pisou em uma mina
start-daily-abandoned = Desistiu

start-unfinished = Partidas inacabadas
start-unfinished-limit = Acima de { $games } partidas, as que têm menos de { $moves } jogadas dão lugar às novas.
start-unfinished-ranked-note = Descartar uma partida ranqueada conta como derrota. Deixá-la parada por um dia também.
start-unfinished-daily-square = Quadrados do dia
start-unfinished-daily-hex = Hexágonos do dia
start-continue = Continuar
start-discard = Descartar
start-undo-discard = Desfazer

start-progress = { $moves } · { $time }
start-progress-opened = { $percent }% · { $moves } · { $time }
start-progress-ranked = ranqueada
start-progress-challenge = Desafio · bater { $seconds } s
start-progress-refused = Expirou, ou você saiu da conta
start-discarded = Descartada
start-giving-up = Desistindo…
start-no-answer = Sem resposta: tente de novo
start-given-up = Desistência: conta como derrota
start-discarded-unopened = Descartada: não conta, pois não havia casa aberta
start-discarded-ended = Descartada: já tinha terminado
start-discarded-here = Descartada só aqui: expirou, ou você saiu da conta
