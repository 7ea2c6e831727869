### Words that many screens share.

cancel = Cancelar
close = Fechar
try-again = Tentar de novo
reload = Recarregar
play = Jogar
play-a-game = Jogar uma partida
play-a-normal-game = Jogar uma partida normal
loading = Carregando…

percent = { $value }%
seconds-short = { $seconds } s
moves-count =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
mines-count =
    { $count ->
        [1] { $count } mina
       *[other] { $count } minas
    }

place-daily = Diário
place-learn = Aprender
place-friends = Amigos
place-scores = Ranking
place-me = Eu
place-settings = Ajustes

unloaded-page = Não foi possível carregar esta página. Sua partida está salva.
unloaded-solver = Não foi possível carregar o solucionador. Sua partida está salva.
unloaded-part = Não foi possível carregar esta parte. Sua partida está salva.

board-classic = Clássico
board-beginner = Iniciante
board-intermediate = Intermediário
board-expert = Especialista
board-dense = Denso
board-hex-easy = Hex Fácil
board-hex-medium = Hex Médio
board-hex-hard = Hex Difícil
