### What is around every page: the header, the titles of pages, and the language picker.

site-navigation = Site
site-choose-board-label = Escolha um tabuleiro:
site-choose-board = Escolha um tabuleiro
site-board-ranked = ranqueado
site-board-ranked-no-guess = ranq., sem chute
site-board-no-guess = sem chute
site-board-no-guess-hard = sem chute, difícil
site-daily-waiting = pendente
site-daily-done = feito
site-guest = visitante

site-title-replay = Replay
site-title-tutorial = Tutorial
site-title-drills = Reforços
site-title-puzzles = Enigmas
site-title-analyse = Análise
site-title-race = Corrida
site-title-offline = Sem conexão

site-tab-progress = Progresso
site-tab-account = Conta
site-tab-sign-in = Entrar
site-tab-admin = Admin

site-links = Sobre este site
site-link-rules = Regras
site-link-contact = Contato
site-link-privacy = Privacidade

site-offline-heading = Você está sem conexão
site-offline = Esta página precisa de conexão com o servidor. O treino funciona sem ela.
site-unloaded-start = Não foi possível carregar a tela inicial. Sua partida está salva.
site-unloaded-settings = Não foi possível carregar os ajustes. Sua partida está salva.
site-unloaded-file-reader = Não foi possível carregar o leitor de arquivos. Sua partida está salva.
site-open-file = Abrir arquivo

language = Idioma
language-unreachable = Sem conexão com o servidor, o idioma continua o mesmo. Sua partida está salva.
