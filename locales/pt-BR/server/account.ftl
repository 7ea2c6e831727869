### The account page, and the title of a replay.

account-sign-in-title = Entrar
account-pick-name = Crie um nome
account-why-name = Você só precisa de um nome para aparecer no ranking. Suas vitórias como visitante vão junto.
account-no-name-needed = Você não precisa de nome para jogar neste site.
account-sign-up-heading = Primeira vez aqui
account-sign-up-button = Criar conta
account-sign-in-heading = Já tenho conta
account-sign-in-button = Entrar
account-name = Nome
account-password = Senha
account-password-note = Pelo menos { $least } caracteres. Não há recuperação por e-mail, então guarde bem.
account-join-code = Código de convite

account-guest-heading = Suas partidas como visitante
account-guest-terms = Como visitante, você mantém suas partidas ranqueadas e corridas enquanto este navegador guardar o cookie: { $days } dias a partir da última partida, se ele não for apagado. Com um nome, elas ficam para sempre.
account-export = Baixar seus dados em JSON
account-guest-delete-summary = Excluir as partidas agora
account-guest-delete-caution = Elas serão excluídas do site para sempre.
account-guest-delete-button = Excluir minhas partidas
account-what-stays = Progresso, recordes, lições, partidas inacabadas e ajustes ficam neste navegador, a menos que você { $link }.
account-what-stays-link = os apague também

account-title = Conta
account-leaderboards = Ranking
account-listed = Suas melhores partidas aparecem no ranking.
account-hide-button = Sair do ranking
account-hidden = Você está fora do ranking, e seu perfil é privado.
account-show-button = Entrar no ranking
account-hidden-by-host = O responsável pelo site tirou você do ranking e tornou seu perfil privado.
account-device = Este dispositivo
account-sign-out = Sair da conta
account-current-password = Senha atual
account-new-password = Nova senha
account-change-password = Alterar senha
account-delete-heading = Excluir conta
account-delete-caution = Seu nome, suas partidas e seus resultados serão excluídos para sempre. Os backups que o site já fez guardam esses dados até serem apagados.
account-delete-button = Excluir tudo

account-password-changed = Sua senha foi alterada, e seus outros dispositivos foram desconectados.
account-deleted = Sua conta e suas partidas foram excluídas.
account-guest-deleted = Suas partidas foram excluídas.
account-already-deleted = Você não está em nenhuma conta. Se acabou de excluir a sua, ela não existe mais.
account-guest-already-deleted = Este navegador não tem mais partidas de visitante neste site.
account-browser-untouched = Isso não afetou o que este navegador guarda: Progresso, recordes, lições, partidas inacabadas e ajustes.
account-erase-button = Apagar isso também

account-a-guest = Visitante
account-replay-title =
    { $outcome ->
        [won] { $who } no { $board }: vitória em { $time }
        [stopped] { $who } no { $board }: parou em { $time }
       *[lost] { $who } no { $board }: derrota em { $time }
    }
