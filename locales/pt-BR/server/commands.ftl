### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = Digite uma casa para abri-la (C4 ou 3,4), f C4 para marcar, c C4 para um acorde, hint (dica), help (ajuda) ou quit (sair).
command-not-a-move = Isso não é uma jogada.
command-move-too-long = Isso não é uma jogada: passa do limite de { $mebibytes } MiB.
command-open-any = Abra qualquer casa: a primeira é sempre segura.
command-counters = Minas: { $mines }  Jogadas: { $moves }  { $status }
command-figures = Tempo { $seconds } s, jogadas { $moves }, 3BV { $cleared }/{ $bbbv }, 3BV/s { $rate }, eficiência { $efficiency }%.

command-standard-input = entrada padrão
command-endless-line = uma linha passa de { $mebibytes } MiB
command-line-error = linha { $line }: { $error }
command-lines-failed = houve erro em { $count } das linhas; o primeiro está na { $first }
command-line-too-long = passa do limite de { $mebibytes } MiB
command-line-not-utf8 = não é texto UTF-8, talvez porque o arquivo foi salvo como ANSI (Windows-1252) ou como UTF-16 sem marca de ordem de bytes; salve de novo com a codificação UTF-8
command-line-is-comment = comentários não são permitidos em linhas JSON
command-line-not-object = cada linha deve ser um único objeto JSON, entre chaves
command-line-bad-json =
    { $comment ->
        [yes] JSON inválido: { $detail }; comentários não são permitidos em linhas JSON
       *[no] JSON inválido: { $detail }
    }
