### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = Escribe una casilla para abrirla (C4 o 3,4), f C4 para marcar, c C4 para un acorde, hint (pista), help (ayuda) o quit (salir).
command-not-a-move = Eso no es una jugada.
command-move-too-long = Eso no es una jugada: supera el límite de { $mebibytes } MiB.
command-open-any = Abre cualquier casilla: la primera siempre es segura.
command-counters = Minas: { $mines }  Jugadas: { $moves }  { $status }
command-figures = Tiempo { $seconds } s, jugadas { $moves }, 3BV { $cleared }/{ $bbbv }, 3BV/s { $rate }, eficiencia { $efficiency }%.
command-standard-input = entrada estándar
command-endless-line = una línea ocupa más de { $mebibytes } MiB
command-line-error = línea { $line }: { $error }
command-lines-failed =
    { $count ->
        [one] hubo un error en { $count } línea: { $first }
       *[other] hubo errores en { $count } líneas; la primera es la { $first }
    }
command-line-too-long = supera el límite de { $mebibytes } MiB
command-line-not-utf8 = no es texto UTF-8, quizá porque se guardó como ANSI (Windows-1252) o como UTF-16 sin marca de orden de bytes; vuelve a guardarlo con la codificación UTF-8
command-line-is-comment = no se admiten comentarios en las líneas JSON
command-line-not-object = cada línea debe ser un solo objeto JSON, entre llaves
command-line-bad-json =
    { $comment ->
        [yes] JSON no válido: { $detail }; no se admiten comentarios en las líneas JSON
       *[no] JSON no válido: { $detail }
    }
