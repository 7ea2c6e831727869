### The Progress page, and the line under a win.

progress-empty = Termine uma partida para ver aqui seus tempos, sequências e replays. Eles ficam neste navegador, sem precisar de conta.
progress-games-played = Partidas
progress-games-won = Vitórias
progress-days-in-a-row = Dias seguidos
progress-drills-due =
    { $count ->
        [1] { $count } reforço das suas partidas
       *[other] { $count } reforços das suas partidas
    }
progress-board = Tabuleiro

progress-option-daily = diário
progress-option-no-guess = sem chute
progress-option-no-guess-up-to =
    { $logic ->
        [basic] sem chute até lógica básica
       *[pairs] sem chute até lógica de pares
    }
progress-option-needs =
    { $logic ->
        [basic] exige lógica básica
        [pairs] exige lógica de pares
       *[deep] exige lógica profunda
    }
progress-option-hint-tiles = casas reveladoras

progress-board-played = Partidas
progress-board-won = Vitórias
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = Vitórias seguidas
progress-most-wins-in-a-row = Maior sequência
progress-average-of = Média de { $count }

progress-time = Tempo
progress-time-in-seconds = Tempo (s)
progress-speed = Velocidade
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = Eficiência
progress-efficiency-short = Efic.
progress-no-flags = Sem bandeiras
progress-date = Data

progress-no-charts = Com duas vitórias sem ajuda, aparecem os gráficos de tempo e velocidade.
progress-chart-seconds = s
progress-chart-wins = { $count } vitórias
progress-trend-level = Tendência em { $count } vitórias: estável
progress-trend-up = Tendência em { $count } vitórias: alta de { $amount }
progress-trend-down = Tendência em { $count } vitórias: queda de { $amount }
progress-chart-of-time = Tempo de cada vitória, em segundos. { $trend }.
progress-chart-of-speed = Velocidade de cada vitória, em 3BV/s. { $trend }.
progress-as-a-table = Ver em tabela
progress-value = Valor

progress-best-ten = As dez melhores
progress-best-by = Melhores por
progress-place = #
progress-earlier = Antes
progress-no-such-win = Nenhuma vitória assim ainda.
progress-replay-of = Replay de { $date }

progress-losses = Como você perdeu
progress-loss-mistake = Erro
progress-loss-mistake-note = os números mostravam a mina
progress-loss-avoidable-guess = Chute evitável
progress-loss-avoidable-guess-note = outra casa era segura
progress-loss-bad-luck = Azar
progress-loss-bad-luck-note = nada era seguro
progress-loss-given-up = Desistência
progress-missed-most =
    { $count ->
        [1] O que mais escapou (uma vez): { $lesson }
       *[other] O que mais escapou ({ $count } vezes): { $lesson }
    }

progress-games = Partidas
progress-sort-by = Ordenar por
progress-newest = Recentes
progress-show-only = Mostrar só
progress-only-won = Vitórias
progress-only-ranked = Ranqueadas
progress-only-no-guess = Sem chute
progress-result = Resultado
progress-result-won = Vitória
progress-result-lost = Derrota
progress-result-given-up = Desistiu
progress-no-such-game = Nenhuma partida assim neste tabuleiro.
progress-games-note = Estas são as partidas com este tamanho e número de minas, com quaisquer opções. A data leva ao replay. Partidas com ajuda ou mapa conhecido ficam fora dos recordes.
progress-more-games = Mais partidas

progress-note-mistake = erro
progress-note-avoidable-guess = chute evitável
progress-note-bad-luck = azar
progress-note-ranked = ranqueada
progress-note-too-easy = fácil demais para recorde
progress-note-helped = com ajuda
progress-note-known-layout = mapa conhecido

progress-days-played = Dias jogados
progress-days-lately = Dias jogados nas últimas { $weeks } semanas: { $count }.
progress-days-this-year = Dias neste ano
progress-most-days-in-a-row = Maior sequência
progress-daily-streak = Sequência no Diário

progress-data = Seus dados
progress-data-limits = Suas partidas, recordes, lições e reforços ficam só neste navegador. Ele guarda os últimos { $replays } replays, até { $megabytes } MB, e os totais permanecem mesmo sem eles.
progress-may-be-cleared = O navegador não garante esses dados: pode apagá-los por falta de espaço ou após um tempo sem uso. Exporte uma cópia de vez em quando.
progress-export = Exportar
progress-import = Importar
progress-csv = CSV
progress-erase = Apagar
progress-working = Processando…
progress-downloaded = Arquivo baixado: { $file }.
progress-imported =
    { $added ->
        [1] { $added } partida nova importada; já havia { $known } aqui.
       *[other] { $added } partidas novas importadas; já havia { $known } aqui.
    }
progress-erase-title = Apagar todo o progresso?
progress-erase-warning = Todas as partidas, replays, recordes, lições e reforços deste navegador serão apagados para sempre. O ranking não muda.
progress-erase-everything = Incluir partidas inacabadas, ajustes e apelido
progress-erase-cancel = Manter
progress-erase-confirm = Apagar tudo
progress-erased = Tudo foi apagado.

progress-storage-full = O armazenamento está cheio, então as novas partidas aguardam para entrar no Progresso.
progress-storage-blocked = O armazenamento está bloqueado, então as partidas não entram no Progresso.
progress-storage-damaged = Os dados deste navegador estão corrompidos ou são de uma versão mais nova. Recarregue a página ou apague-os.
progress-unloaded = Não foi possível carregar o Progresso. Suas partidas estão salvas.

progress-nothing-changed = Nada foi alterado.
progress-file-too-large = O arquivo tem mais de { $megabytes } MB.
progress-file-unreadable = Não foi possível ler o arquivo.
progress-file-empty = O arquivo está vazio.
progress-file-foreign = Este não é um arquivo de progresso: escolha o .json criado por Exportar, em UTF-8.
progress-file-cut-short = O arquivo está incompleto.
progress-file-later-version = O arquivo é da versão { $version }, mais nova que a deste site.
progress-file-too-many-kinds = O arquivo tem mais de { $count } tipos de tabuleiro.
progress-file-damaged = O arquivo está corrompido: o JSON tem um erro na linha { $line }, coluna { $column }.
progress-file-bad-game = O arquivo está corrompido: a partida { $number } tem id ou data inválidos.
progress-file-bad-replay = O arquivo está corrompido: a partida { $number } não bate com o replay.
progress-file-too-many-lessons = O arquivo está corrompido: lista lições demais.
progress-file-bad-drills = O arquivo está corrompido: os reforços não são posições.

progress-win-first = 1ª vitória neste tabuleiro
progress-win-under-best = { $seconds } s abaixo do recorde
progress-win-under-average = { $seconds } s abaixo da sua média
progress-win-nth-best =
    { $place ->
        [2] Seu segundo melhor tempo
        [3] Seu terceiro melhor tempo
        [4] Seu quarto melhor tempo
        [5] Seu quinto melhor tempo
        [6] Seu sexto melhor tempo
        [7] Seu sétimo melhor tempo
        [8] Seu oitavo melhor tempo
        [9] Seu nono melhor tempo
       *[10] Seu décimo melhor tempo
    }
progress-win-streak = { $count } vitórias seguidas
progress-win-tally = Venceu { $won } de { $played } neste tabuleiro
