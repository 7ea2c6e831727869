### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = Uma casa se escreve com a letra da coluna e o número da linha, como C4.
rules-move-notation = Uma jogada se escreve com os milissegundos, depois o, f ou c, depois a casa, como 1250oC4.
rules-logic-notation = A lógica deve ser basic, pairs ou deep.
rules-board-notation = Um tabuleiro se escreve como 10x10/15 (colunas x linhas / minas) ou hex6/22 (raio / minas).

rules-board-side = Cada lado deve ter de 2 a { $most } casas.
rules-board-radius = O raio deve ser de 1 a { $most }.
rules-board-mines = Um tabuleiro deste tamanho comporta de 1 a { $most } minas.

rules-layout-damaged = O mapa está corrompido ou é de um tabuleiro de outro tamanho.
rules-layout-mine-count =
    { $found ->
        [1] O mapa tem { $found } mina, mas o tabuleiro tem { $expected }.
       *[other] O mapa tem { $found } minas, mas o tabuleiro tem { $expected }.
    }
rules-layout-hint-on-mine = { $cell } não pode ser mina e casa reveladora ao mesmo tempo.
rules-layout-start = O início, { $cell }, deve ser uma casa segura do tabuleiro.

rules-rows-ragged = A linha { $row } não tem o mesmo comprimento da linha 1.
rules-rows-not-hexagon = Um tabuleiro hexagonal se escreve com um número ímpar de linhas, cada uma com esse mesmo número de caracteres.
rules-rows-character = “{ $character }” não pode ficar em { $cell }.

rules-game-over = A partida acabou.
rules-off-board = { $cell } está fora do tabuleiro.
rules-no-layout = As minas ainda não foram colocadas.
rules-wrong-layout = Esse mapa não é desta partida.

rules-deal-not-found = Não achamos um mapa que dê para limpar sem chute. Tente com menos minas.
rules-deal-too-easy =
    { $logic ->
        [basic] Não achamos um mapa deste tabuleiro que exija lógica básica.
        [pairs] Não achamos um mapa deste tabuleiro que exija lógica de pares.
       *[deep] Não achamos um mapa deste tabuleiro que exija lógica profunda.
    } Tente um tabuleiro maior ou outro número de minas.
rules-deal-levels = A lógica mínima não pode ficar acima da máxima.

rules-position-impossible = A posição é impossível: nenhum mapa bate com os números e o total de minas.
rules-solver-gave-up = O solucionador desistiu: a resposta exata para esta posição passa do limite de cálculo.
