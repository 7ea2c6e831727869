### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = Tapez une case pour l’ouvrir (C4 ou 3,4), f C4 pour un drapeau, c C4 pour un chord, hint, help ou quit.
command-not-a-move = Ce n’est pas un coup.
command-move-too-long = Ce n’est pas un coup : la ligne dépasse la limite de { $mebibytes } Mio.
command-open-any = Ouvrez n’importe quelle case : la première est toujours sûre.
command-counters = Mines : { $mines }  Coups : { $moves }  { $status }
command-figures = Temps { $seconds } s, coups { $moves }, 3BV { $cleared }/{ $bbbv }, 3BV/s { $rate }, efficacité { $efficiency } %.

command-standard-input = entrée standard
command-endless-line = une ligne fait plus de { $mebibytes } Mio
command-line-error = ligne { $line } : { $error }
command-lines-failed =
    { $count ->
        [one] { $count } ligne en erreur ; { $first }
       *[other] { $count } lignes en erreur ; la première est la { $first }
    }
command-line-too-long = elle dépasse la limite de { $mebibytes } Mio
command-line-not-utf8 = ce n’est pas du texte UTF-8, peut-être parce qu’il a été enregistré en ANSI (Windows-1252) ou en UTF-16 sans indicateur d’ordre des octets ; enregistrez-le de nouveau en UTF-8
command-line-is-comment = les commentaires sont interdits dans les lignes JSON
command-line-not-object = chaque ligne doit être un seul objet JSON, entre accolades
command-line-bad-json =
    { $comment ->
        [yes] JSON non valide : { $detail } ; les commentaires sont interdits dans les lignes JSON
       *[no] JSON non valide : { $detail }
    }
