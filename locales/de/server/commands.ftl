### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = Gib ein Feld ein, um es zu öffnen (C4 oder 3,4), f C4 für eine Flagge, c C4 für einen Chord, hint, help oder quit.
command-not-a-move = Das ist kein Zug.
command-move-too-long = Das ist kein Zug: Die Zeile ist länger als die erlaubten { $mebibytes } MiB.
command-open-any = Öffne irgendein Feld: Das erste ist immer sicher.
command-counters = Minen: { $mines }  Züge: { $moves }  { $status }
command-figures = Zeit { $seconds } s, Züge { $moves }, 3BV { $cleared }/{ $bbbv }, 3BV/s { $rate }, Effizienz { $efficiency } %.
command-standard-input = Standardeingabe
command-endless-line = eine Zeile ist über { $mebibytes } MiB lang
command-line-error = Zeile { $line }: { $error }
command-lines-failed = fehlerhafte Zeilen: { $count }; die erste ist { $first }
command-line-too-long = sie ist länger als die erlaubten { $mebibytes } MiB
command-line-not-utf8 = sie ist kein UTF-8-Text, vielleicht weil sie als ANSI (Windows-1252) oder als UTF-16 ohne Byte Order Mark gespeichert wurde; speichere sie erneut mit der Kodierung UTF-8
command-line-is-comment = Kommentare sind in JSON-Zeilen nicht erlaubt
command-line-not-object = jede Zeile muss genau ein JSON-Objekt in geschweiften Klammern sein
command-line-bad-json =
    { $comment ->
        [yes] ungültiges JSON: { $detail }; Kommentare sind in JSON-Zeilen nicht erlaubt
       *[no] ungültiges JSON: { $detail }
    }
