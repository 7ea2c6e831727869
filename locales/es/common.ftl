### Words that many screens share.

cancel = Cancelar
close = Cerrar
try-again = Reintentar
reload = Recargar
play = Jugar
play-a-game = Jugar una partida
play-a-normal-game = Jugar una partida normal
loading = Cargando…
percent = { $value }%
seconds-short = { $seconds } s
moves-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
mines-count =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
place-daily = Diario
place-learn = Aprender
place-friends = Amigos
place-scores = Ranking
place-me = Yo
place-settings = Ajustes
unloaded-page = No se pudo cargar esta página. Tu partida está a salvo.
unloaded-solver = No se pudo cargar el motor. Tu partida está a salvo.
unloaded-part = No se pudo cargar esta parte. Tu partida está a salvo.
board-classic = Clásico
board-beginner = Principiante
board-intermediate = Intermedio
board-expert = Experto
board-dense = Denso
board-hex-easy = Hex fácil
board-hex-medium = Hex medio
board-hex-hard = Hex difícil
