### Why the server refuses a request, or cannot answer it.

error-title-not-found = Nada por aqui
error-title-rate-limited = Só um momento
error-title-sealed = Ainda não
error-title-other = Não deu certo

error-no-page = Não há página neste endereço.
error-no-route = Essa rota não existe. A lista está em /api/v1/openapi.json.
error-too-large = A solicitação é grande demais.
error-cross-site = Solicitações de outros sites são recusadas.
error-method = Esse método não é permitido aqui.
error-timeout = A solicitação demorou demais.
error-rate-limited = Solicitações demais. Tente de novo em { $seconds } s.
error-unavailable = O servidor está sem acesso ao banco de dados no momento. O treino continua funcionando.
error-bad-json = Não é possível usar o JSON: { $cause }
error-no-action = O formulário não indica nenhuma ação.

error-signed-out = Entre na sua conta primeiro.
error-wrong-password = Nome e senha não conferem.
error-wrong-recovery-code = Nome e código de recuperação não conferem. O código vale uma só vez e deixa de valer quando a senha é alterada.
error-no-device = Esse não é o id de um dispositivo.
error-renamed = O responsável pelo site renomeou sua conta. Entre como “{ $name }”, com a mesma senha.
error-name-taken = Esse nome já está em uso.
error-name-invisible = O nome não pode ter caracteres de controle ou invisíveis.
error-name-length = O nome deve ter de 1 a { $most } caracteres.
error-password-length = A senha deve ter de { $least } a { $most } caracteres.
error-no-guests = Este site não tem partidas ranqueadas nem corridas.
error-wrong-join-code = Esse não é o código de convite deste site. Peça-o ao responsável.
error-banned = Esta conta foi banida.

error-no-game = Essa partida não existe, ou é de outra pessoa e ainda está em andamento.
error-still-playing = Essa partida ainda está em andamento.
error-out-of-turn = A partida avançou, talvez em outra aba: a próxima jogada é a de número { $number }.
error-game-over = A partida acabou.
error-daily-was-given-up = Você desistiu do tabuleiro de hoje. O próximo sai à meia-noite.
error-no-layout = Não achamos um mapa sem chute a partir dessa casa. Tente de novo ou comece em outra.
error-not-a-preset = { $board } não é um tabuleiro padrão deste servidor, então não serve para partidas ranqueadas nem corridas.
error-too-many-moves = Neste tabuleiro, uma partida ranqueada tem no máximo { $most } jogadas.
error-marked-start = Este tabuleiro começa na casa indicada, { $cell }.

error-unscored-untimed = Esta vitória não vale no ranking: o servidor reiniciou ou o relógio dele mudou, então o tempo é incerto.
error-unscored-day-over = Esta vitória mantém sua sequência, mas não vale no ranking: o dia acabou à meia-noite.
error-unscored-extra-attempt = Esta vitória não vale no ranking: sua conta já tinha uma tentativa neste tabuleiro.

error-race-time-up = O tempo da corrida acabou.
error-race-not-started = A corrida ainda não começou.
error-no-race = Essa corrida não existe. As corridas ficam guardadas por um dia após a última rodada.
error-not-race-host = Só o anfitrião da corrida pode fazer isso.
error-nickname-taken = Alguém nesta corrida já usa esse apelido.
error-race-full = Esta corrida está lotada. Você pode assistir e entrar se alguém sair.
error-race-under-way = A corrida está em andamento.
error-too-few-racers = Uma corrida precisa de pelo menos dois jogadores.
error-removed-from-race = Removeram você desta corrida.
error-host-not-removable = O anfitrião não pode ser removido, mas pode sair.
error-no-nickname = Ninguém nesta corrida usa esse apelido.

error-no-profile = Esse jogador não existe, ou o perfil é privado.
error-bad-history-page = Essa página do histórico não existe.
error-bad-after = O valor de after deve ser o next de uma página anterior.
error-bad-daily = O valor de daily deve ser uma data como 2026-12-25.
error-day-not-today = O valor de day deve ser a data de hoje em algum lugar do mundo.
error-day-not-at-offset = O valor de day deve ser a data de hoje no fuso horário indicado por offset_minutes.
error-day-not-past = O valor de day deve ser uma data anterior a hoje.
error-bad-offset = O valor de offset_minutes deve ser de -720 a 840.
error-no-scoring-win = Você não tem vitória com esse id que valha no ranking.

error-no-player = Esse jogador não existe.
error-locks-out = Isso deixaria você sem acesso.
error-command-line-only = Isso só pode ser feito pela linha de comando.
error-no-game-with-id = Não há partida com esse id.
error-sets-no-score = Essa partida não vale no ranking: é de uma corrida, é uma tentativa atrasada ou repetida do tabuleiro diário, ou não foi cronometrada.
error-account-changed = A conta mudou nesse meio-tempo. Tente de novo.
error-no-subject = O formulário não indica jogador nem partida.
error-bad-list-page = Essa página da lista não existe.
error-no-sync = Este site não tem sincronização.
error-sync-off = A sincronização está desativada nesta conta.
error-other-account = Este navegador agora está conectado a outra conta.
error-bad-sync-items = Envie no máximo { $count } itens, cada um com “key” e “rank” curtos em ASCII e até { $kilobytes } KB de JSON em “content”.
error-too-many-accounts = Consulte no máximo { $count } contas por vez.
