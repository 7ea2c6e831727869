### The keyboard: its keys, the board's commands, and what a screen reader is told of them.

key-space = Espaço
key-enter = Enter
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-arrow-up = Seta para cima
key-arrow-down = Seta para baixo
key-arrow-left = Seta esquerda
key-arrow-right = Seta direita
key-menu = Menu

key-command-open = Abrir
key-command-flag = Marcar
key-command-chord = Acorde
key-command-hint = Dica
key-command-neighbours = Ler as vizinhas
key-command-next-clue = Próxima pista pendente
key-command-up = Para cima
key-command-down = Para baixo
key-command-left = Para a esquerda
key-command-right = Para a direita
key-command-restart = Novo jogo
key-command-zoom-reset = Redefinir o zoom
key-command-zoom-in = Aumentar o zoom
key-command-zoom-out = Diminuir o zoom
key-command-undo = Desfazer
key-command-pause = Pausar
key-command-level-1 = Iniciante ou Hex Fácil
key-command-level-2 = Intermediário ou Hex Médio
key-command-level-3 = Especialista ou Hex Difícil
key-command-read-row = Ler a linha
key-command-read-counters = Ler minas e tempo
key-command-next-mark = Ir para a casa da dica
key-command-read-safest = Ler as casas mais seguras

key-introduction = As setas movem. { $open } abre. { $flag } marca. { $chord } abre ao redor de um número. { $neighbours } lê as vizinhas. { $row } lê a linha. { $counters } informa minas e tempo. { $clue } vai para a próxima pista. { $mark } vai para a casa da dica. { $safest } lista as casas mais seguras, com Riscos ativado.
key-introduction-practice = { $hint } dá uma dica. { $pause } pausa.
key-no-mark = Nenhuma casa indicada.
key-no-clue = Nenhuma pista pendente.
