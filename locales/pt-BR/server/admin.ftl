### The page /admin, from which an administrator looks after a site.

admin-title = Admin
admin-accounts = Contas
admin-guests = Visitantes
admin-games = Partidas
admin-database = Banco de dados
admin-megabytes = { $size } MB
admin-times-are-utc = Horários em UTC.

admin-suspects = Vitórias que parecem de robô
admin-suspects-empty = Nenhuma aguarda avaliação.
admin-recent-games = Partidas recentes
admin-recent-games-empty = Nenhuma partida arbitrada terminou ainda.
admin-sign-ups = Cadastros
admin-sign-ups-empty = Não há mais nenhum.
admin-log = Registro
admin-log-empty = Nada foi feito ainda.
admin-see-all = Ver tudo
admin-older = Anteriores
admin-of-list = : { $list }

admin-find-label = Nome, parte do nome ou id
admin-find-placeholder = Nome ou id
admin-find-button = Buscar jogador
admin-found = Encontrados
admin-found-nobody = Ninguém foi encontrado.
admin-found-more = Pode haver outros. Digite mais do nome.
admin-find-reach = Contas anteriores às { $count } mais novas só são encontradas pelo começo do nome.

admin-standing-hidden = conta oculta
admin-standing-hidden-by-admin = ocultada pela administração
admin-standing-banned = conta banida
admin-standing-administrator = admin
admin-formerly = antes { $names }

admin-actions = Ações
admin-hide = Ocultar
admin-hide-note = Sai de todas as listas, mas ainda pode jogar.
admin-unhide = Reexibir
admin-unhide-note = Os resultados voltam.
admin-ban = Banir
admin-ban-note = A conta é desconectada e sai de todas as listas. O nome continua reservado.
admin-unban = Desbanir
admin-unban-note = A pessoa pode entrar de novo, e os resultados voltam.
admin-promote = Promover
admin-promote-note = A pessoa poderá fazer tudo o que você faz aqui, inclusive rebaixar você e redefinir sua senha.
admin-promote-confirm = Sim, tornar admin
admin-demote = Rebaixar
admin-demote-note = A pessoa perde o acesso a esta página.
admin-rename = Renomear
admin-new-name = Novo nome
admin-forgotten-password = Senha esquecida
admin-reset-password = Redefinir a senha
admin-reset-password-note = Desconecta a conta em todos os dispositivos e mostra uma nova senha para você repassar.
admin-new-password = A nova senha, exibida só agora:

admin-game =
    { $outcome ->
        [won] { $board }: vitória em { $time }, { $moves }
        [unscored] { $board }: vitória (fora do ranking) em { $time }, { $moves }
        [abandoned] { $board }: desistência em { $time }, { $moves }
       *[lost] { $board }: derrota em { $time }, { $moves }
    }
admin-suspicion-speed = Mais rápido que uma pessoa
admin-suspicion-rhythm = Jogadas em intervalos iguais
admin-replay = Replay
admin-clear = Validar
admin-remove-score = Anular
admin-restore-score = Restaurar

admin-log-command-line = A linha de comando
admin-log-former-admin = Um ex-administrador
admin-log-guest = um visitante
admin-log-former-player = um ex-jogador ({ $id })
admin-log-create = { $actor } criou a conta de { $subject }
admin-log-promote = { $actor } promoveu { $subject }
admin-log-demote = { $actor } rebaixou { $subject }
admin-log-ban = { $actor } baniu { $subject }
admin-log-unban = { $actor } desbaniu { $subject }
admin-log-hide = { $actor } ocultou { $subject }
admin-log-unhide = { $actor } reexibiu { $subject }
admin-log-rename = { $actor } renomeou { $subject }
admin-log-rename-to = { $actor } renomeou { $subject } para { $name }
admin-log-reset-password = { $actor } redefiniu a senha de { $subject }
admin-log-delete = { $actor } excluiu { $subject }
admin-log-remove-score = { $actor } anulou um resultado de { $subject }
admin-log-restore-score = { $actor } restaurou um resultado de { $subject }
admin-log-clear = { $actor } validou uma vitória de { $subject }

admin-backups = Backups
admin-backup-last-good = O último backup válido é de { $time }.
admin-backups-off = Os backups diários estão desativados: o servidor foi iniciado com --backups 0.
admin-backup-none = Ainda não há backup válido.
admin-backup-lost-site = Há um backup com jogadores que este site não tem: { $file }. Se o banco de dados foi perdido, pare o servidor e restaure esse arquivo com --force. Ele fica guardado até você movê-lo ou excluí-lo.
admin-backup-failed = O backup de hoje falhou: { $problem }.
admin-backup-unwritable-folder = não é possível gravar em { $folder }: { $cause }
admin-backup-unwritten = não é possível gravar { $file }: { $cause }
admin-backup-no-room = falta espaço: são necessários { $needed } MB livres em { $folder }, que tem { $free } MB; nada foi alterado
admin-backup-damaged = o banco de dados está corrompido ({ $how }), então nenhuma cópia foi feita; { $advice }
admin-backup-advice = pare o servidor e restaure o último backup válido com --force; se não houver nenhum, `sqlite3 FILE REINDEX` conserta um índice corrompido
