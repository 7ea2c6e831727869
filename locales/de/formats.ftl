### Why a file, a link or pasted text of another Minesweeper program cannot be read or written.

file-empty = Es steht nichts darin.
file-too-large = Der Inhalt ist größer als die erlaubten { $megabytes } MB.
file-too-long = Das Replay hat mehr als die erlaubten { $count } Klicks.
file-foreign = Das ist kein Minesweeper-Replay, kein Spielfeld, keine Stellung und kein Link in einem hier lesbaren Format.
file-cut-short = Das Ende fehlt.
file-unplayable-board = Das Spielfeld ist { $board } und lässt sich hier nicht spielen.
file-other-tiling = Diese Spiel-ID gilt für das Raster { $tiling }. Hier lassen sich nur einfache Quadrate lesen.
file-bad-json = Der Inhalt ist beschädigt: Das JSON hat einen Fehler in Zeile { $line }, Spalte { $column }.
file-utf-16 = Der Text ist in UTF-16. Speichere ihn als UTF-8.
file-several-boards = Das enthält mehrere Spielfelder. Nimm eins nach dem anderen.
file-no-total = Eine Stellung braucht ihre Minenzahl. Ergänze eine Zeile wie: 10 mines
file-link-has-seed = Ein Link mit Seed sagt nicht, wo die Minen liegen.
file-link-has-no-board = Dieser Link sagt nicht, für welches Spielfeld er gilt.
file-id-has-no-mines = Diese Spiel-ID hat noch keine Minen. Öffne in Mines ein Feld und kopiere dann die ID unter „Specific“.
file-replay-set = Das ist eine Sammlung von Replays (EVFS). Speichere eins davon als EVF und öffne dieses.
file-later-rmv = Das ist ein RMV-Replay einer neueren Version als 2.
file-other-rules = Das Spiel lief nach anderen Regeln: { $which }.
file-rules-spreading = Chords oder Flaggen breiten sich von selbst aus
file-rules-marathon = Es ist ein Marathon
file-rules-cheat = Ein Cheat war aktiv
file-damaged = Der Inhalt ist beschädigt: { $how }.
file-doubled-mine = Auf { $cell } liegen zwei Minen
file-number-over-8 = Die Zahl auf { $cell } ist größer als 8
file-wrong-total = Als Minenzahl ist { $said } angegeben, tatsächlich ist sie { $found }
file-wrong-size = Als Größe ist { $said } angegeben, die Zeilen ergeben aber { $found }
file-too-many-rows = Es gibt mehr Zeilen als die angegebenen { $count }
file-missing-number =
    { $of ->
        [columns] Die Zahl der Spalten fehlt
        [rows] Die Zahl der Zeilen fehlt
       *[mines] Die Zahl der Minen fehlt
    }
file-bad-row =
    { $count ->
        [one] Zeile { $line } ist keine Reihe aus { $count } Feld
       *[other] Zeile { $line } ist keine Reihe aus { $count } Feldern
    }
file-bad-event = Zeile { $line } ist kein Ereignis wie { $example }
file-unknown-event = Ein Ereignis hat den unbekannten Typ { $code }
file-not-whole-number = { $keyword } ist keine ganze Zahl
file-mine-off-board = Eine Mine liegt außerhalb des Spielfelds
file-too-many-cells = Es gibt mehr Felder, als das Spielfeld hat
file-two-totals = Die Minenzahl ist zweimal angegeben
file-bad-start = Der Start ist kein Feld
file-bad-position-character = Die Stellung enthält ein Zeichen ohne Bedeutung
file-bad-link-character = Ein Zeichen ist weder Buchstabe noch Ziffer
file-bad-pttacg-size = Der Wert von b ist keine Spielfeldgröße
file-bad-pttacg-mines = Der Wert von m enthält ein anderes Zeichen als 0 bis 9 und a bis v
file-bad-unplaced-mines = Auf das + folgt keine Minenzahl
file-bad-hexadecimal = Die Minen sind nicht hexadezimal angegeben
file-mixed-array = Er enthält sowohl die -1 einer Verteilung als auch die Zahlen über 8 einer Stellung
file-no-cell-size = Die Felder haben keine Größe
file-unknown-mvf = Er stammt aus keiner bekannten Version von Minesweeper Clone
file-no-size = Width oder Height fehlt
file-game-has-no-mines = Das Spiel hat noch keine Minen.
file-board-is-no-replay = Ein Spielfeld hat keine Züge und ist daher kein Replay.
file-position-has-no-mines = Eine Stellung sagt nicht, wo ihre Minen liegen.
file-no-hexagons = Andere Programme kennen keine Sechsecke.
