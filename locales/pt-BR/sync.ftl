### Sync: with an account, a player’s progress follows them to each of their devices.

sync-offer = Suas partidas em cada dispositivo
sync-offer-dismiss = Agora não
sync-status-syncing = Sincronizando…
sync-status-synced = Sincronizado com sua conta
sync-status-waiting = Sem conexão. Suas partidas estão salvas aqui e serão sincronizadas depois.
sync-status-off = A sincronização está desativada: seu progresso fica neste dispositivo.
sync-status-full = Sua conta está cheia, então as novas partidas ficam neste dispositivo. Peça mais espaço ao responsável pelo site.
sync-status-failed = A sincronização parou por enquanto.
sync-claim-heading = As partidas neste navegador são suas?
sync-claim = Este navegador tem partidas ou lições que não são de nenhuma conta. Se você as deixar, elas ficam aqui para quem jogar sem entrar em uma conta.
sync-claim-lost = Este navegador tem o progresso de uma conta anterior com o seu nome, que não existe mais no site.
sync-claim-yes = Sim, adicionar à minha conta
sync-claim-no = Não, deixar aqui
sync-ask-heading = Quer seu progresso em todos os dispositivos?
sync-ask-no = Prefiro não
sync-heading = Sincronização
sync-what-is-kept = Com a sincronização, este site guarda suas partidas, replays, recordes, lições, reforços, partidas inacabadas e ajustes. Tudo é privado: só as partidas ranqueadas vão para o ranking.
sync-usage = { $used } MB de { $quota } MB em uso
sync-turn-on = Ativar sincronização
sync-turn-off = Desativar sincronização
sync-off-title = Desativar a sincronização?
sync-off-warning = A cópia guardada no site será excluída. Cada dispositivo mantém o que já tem, e suas partidas ranqueadas permanecem.
sync-unreachable = Não foi possível acessar o servidor. Confira sua conexão e tente de novo.
sync-progress-empty = Termine uma partida para ver aqui seus tempos, sequências e replays, em todos os seus dispositivos.
sync-data-limits = Suas partidas, recordes, lições e reforços ficam na sua conta. Ela também guarda os últimos { $replays } replays, até { $megabytes } MB, e os totais permanecem mesmo sem eles.
sync-erase-warning = Todas as partidas, replays, recordes, lições e reforços serão apagados para sempre da sua conta e de cada um dos seus dispositivos. O ranking não muda.
