### Why a file, a link or pasted text of another program cannot be read or written.

file-empty = Não há conteúdo.
file-too-large = O conteúdo passa do limite de { $megabytes } MB.
file-too-long = O replay passa do limite de { $count } cliques.
file-foreign = Isto não é um replay, tabuleiro, posição ou link de Campo Minado que possa ser lido aqui.
file-cut-short = Falta o final do conteúdo.
file-unplayable-board = O tabuleiro é { $board }, que não pode ser jogado aqui.
file-other-tiling = Este ID de jogo é da malha { $tiling }. Aqui só é possível ler quadrados simples.
file-bad-json = O conteúdo está corrompido: o JSON tem um erro na linha { $line }, coluna { $column }.
file-utf-16 = O texto está em UTF-16. Salve como UTF-8.
file-several-boards = Há vários tabuleiros. Abra um de cada vez.
file-no-total = A posição precisa do total de minas. Acrescente uma linha como: 10 mines
file-link-has-seed = Um link com semente não diz onde estão as minas.
file-link-has-no-board = Este link não diz qual é o tabuleiro.
file-id-has-no-mines = Este ID de jogo ainda não tem minas. Abra uma casa no Mines e copie o ID em “Specific”.
file-replay-set = É um conjunto de replays (EVFS). Salve um deles como EVF e abra esse arquivo.
file-later-rmv = É um replay RMV de versão posterior à 2.

file-other-rules = A partida foi jogada com outras regras: { $which }.
file-rules-spreading = os acordes ou as bandeiras se propagam sozinhos
file-rules-marathon = é uma maratona
file-rules-cheat = havia uma trapaça ativada

file-damaged = O conteúdo está corrompido: { $how }.
file-doubled-mine = há duas minas em { $cell }
file-number-over-8 = o número em { $cell } é maior que 8
file-wrong-total =
    { $said ->
        [1] diz ter { $said } mina, mas tem { $found }
       *[other] diz ter { $said } minas, mas tem { $found }
    }
file-wrong-size = diz ser { $said }, mas as linhas formam { $found }
file-too-many-rows =
    { $count ->
        [1] diz ter { $count } linha, mas tem mais
       *[other] diz ter { $count } linhas, mas tem mais
    }
file-missing-number =
    { $of ->
        [columns] falta o número de colunas
        [rows] falta o número de linhas
       *[mines] falta o número de minas
    }
file-bad-row =
    { $count ->
        [1] a linha { $line } não é uma fileira de { $count } casa
       *[other] a linha { $line } não é uma fileira de { $count } casas
    }
file-bad-event = a linha { $line } não é um evento como { $example }
file-unknown-event = há um evento do tipo desconhecido { $code }
file-not-whole-number = o valor de { $keyword } não é um número inteiro
file-mine-off-board = há uma mina fora do tabuleiro
file-too-many-cells = há mais casas do que cabem no tabuleiro
file-two-totals = há dois totais de minas
file-bad-start = o início não é uma casa
file-bad-position-character = a posição tem um caractere sem significado
file-bad-link-character = há um caractere que não é letra nem dígito
file-bad-pttacg-size = o valor de b não é um tamanho de tabuleiro
file-bad-pttacg-mines = o valor de m tem um caractere fora de 0–9 e a–v
file-bad-unplaced-mines = o que vem depois do + não é um número de minas
file-bad-hexadecimal = as minas não estão em hexadecimal
file-mixed-array = há ao mesmo tempo o -1 de um mapa e os números acima de 8 de uma posição
file-no-cell-size = as casas não têm tamanho
file-unknown-mvf = não é de nenhuma versão conhecida do Minesweeper Clone
file-no-size = falta Width ou Height

file-game-has-no-mines = A partida ainda não tem minas.
file-board-is-no-replay = Um tabuleiro não tem jogadas, então não é um replay.
file-position-has-no-mines = Uma posição não diz onde estão as minas.
file-no-hexagons = Os outros programas não têm hexágonos.
