### The review of a finished game: stepping through its moves, its timeline and figures, and replays.

review-title = Rückblick
review-scrubber = Zug
review-previous-move = Vorheriger Zug
review-next-move = Nächster Zug
review-watch = Ansehen
review-speed = Tempo
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = Details
review-try-from-here = Hier spielen
review-why = Warum?
review-done = Fertig
review-lesson = Lektion
review-next-step = Nächster Schritt
review-judging = Züge werden bewertet …
review-before-first-move = Vor dem ersten Zug.
review-after-move =
    { $action ->
        [flag] Zug { $step } von { $last }: Flagge auf { $cell }.
        [unflag] Zug { $step } von { $last }: Flagge von { $cell } entfernt.
        [failed-flag] Zug { $step } von { $last }: Flagge auf { $cell } versucht.
        [chord] Zug { $step } von { $last }: Chord auf { $cell }.
       *[open] Zug { $step } von { $last }: { $cell } geöffnet.
    }
review-just-before-move =
    { $action ->
        [flag] Kurz vor Zug { $step } von { $last }: Flagge auf { $cell }.
        [unflag] Kurz vor Zug { $step } von { $last }: Flagge von { $cell } entfernen.
        [failed-flag] Kurz vor Zug { $step } von { $last }: Flagge auf { $cell } versuchen.
        [chord] Kurz vor Zug { $step } von { $last }: Chord auf { $cell }.
       *[open] Kurz vor Zug { $step } von { $last }: { $cell } öffnen.
    }
review-analyse-position = Diese Stellung analysieren
review-played-by = Gespielt von: { $player }
review-save-as = Als { $format } speichern
review-save-board = Spielfeld speichern
review-chart = { $cleared } von { $total } 3BV in { $seconds } s gelöst
review-chart-top = { $total } 3BV
review-row-pauses = Pausen
review-row-wasted = Unnötig
review-row-guesses = Geraten
review-pause = { $seconds } s Pause nach Zug { $step }
review-wasted-moves =
    { $count ->
        [1] Ein unnötiger Zug: Zug { $step }
       *[other] { $count } unnötige Züge, ab Zug { $step }
    }
review-guesses =
    { $count ->
        [1] Ein Ratezug: Zug { $step }
       *[other] { $count } Ratezüge, ab Zug { $step }
    }
review-figure-bbbv = 3BV
review-figure-bbbv-meaning = Wie oft man mindestens öffnen muss, um das Spielfeld zu lösen. Eine Niederlage zeigt, wie viel davon geschafft war.
review-figure-rate = 3BV/s
review-figure-rate-meaning = Gelöste 3BV pro Sekunde.
review-figure-left = Linksklicks
review-figure-left-meaning = Klicks oder Antippen, um ein Feld zu öffnen.
review-figure-right = Rechtsklicks
review-figure-right-meaning = Klicks, um eine Flagge zu setzen oder zu entfernen.
review-figure-chords = Chords
review-figure-chords-meaning = Klicks auf eine Zahl, um ringsum zu öffnen.
review-figure-openings = Openings
review-figure-openings-meaning = Flächen aus leeren Feldern, die ein einziger Klick öffnet.
review-figure-zini = ZiNi
review-figure-zini-meaning = Etwa die wenigsten Klicks, die das Spielfeld mit Flaggen und Chords lösen.
review-figure-ioe = IOE
review-figure-ioe-meaning = Gelöste 3BV pro Klick. In Prozent ist das die Effizienz.
review-figure-correctness = Genauigkeit
review-figure-correctness-meaning = Anteil der Klicks, die etwas geöffnet oder eine Mine erstmals geflaggt haben.
review-figure-projected = Zeitprognose
review-figure-projected-meaning = So lange hätte das ganze Spielfeld bei diesem Tempo gedauert.
review-bbbv-part = { $cleared }/{ $total }
review-loading-replay = Replay wird geladen …
review-no-replay = Kein Replay
review-replay-not-kept = Dieser Browser hat kein Replay dieses Spiels. Er speichert nur seine eigenen, und nur die neuesten.
review-replay-file-gone = Ein Replay aus einer Datei bleibt nur in dem Tab, der es geöffnet hat, ein sehr langes nur bis zum Neuladen. Öffne die Datei erneut.
review-replay-offline = Replays brauchen eine Verbindung.
review-replay-unfinished = Dieses Spiel läuft noch.
review-guest = Gast
review-board-and-time = { $board } · { $seconds } s
review-back-to-race = Zum Rennen
review-remove-score = Nicht werten
review-restore-score = Wieder werten
