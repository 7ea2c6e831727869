### The Progress page, which holds the history of the games played in this browser, and the line under a win.

progress-empty = Spiel ein Spiel zu Ende, dann erscheinen hier deine Zeiten, Serien und Replays. Sie bleiben in diesem Browser, ganz ohne Konto.
progress-games-played = Spiele
progress-games-won = Siege
progress-days-in-a-row = Tage in Folge
progress-drills-due =
    { $count ->
        [one] { $count } Übung aus deinen Spielen
       *[other] { $count } Übungen aus deinen Spielen
    }
progress-board = Spielfeld
progress-option-daily = Tagesspiel
progress-option-no-guess = ohne Raten
progress-option-no-guess-up-to =
    { $logic ->
        [basic] ohne Raten bis „Eine Zahl“
       *[pairs] ohne Raten bis „Zwei Zahlen“
    }
progress-option-needs =
    { $logic ->
        [basic] verlangt „Eine Zahl“
        [pairs] verlangt „Zwei Zahlen“
       *[deep] verlangt „Tief“
    }
progress-option-hint-tiles = Hinweisfelder
progress-board-played = Gespielt
progress-board-won = Gewonnen
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = Siege in Folge
progress-most-wins-in-a-row = Längste Serie
progress-average-of = Ø letzte { $count }
progress-time = Zeit
progress-time-in-seconds = Zeit (s)
progress-speed = Tempo
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = Effizienz
progress-efficiency-short = Eff.
progress-no-flags = Ohne Flaggen
progress-date = Datum
progress-no-charts = Nach zwei Siegen ohne Hilfe siehst du hier Diagramme zu Zeit und Tempo.
progress-chart-seconds = s
progress-chart-wins = { $count } Siege
progress-trend-level = Trend über { $count } Siege: gleichbleibend
progress-trend-up = Trend über { $count } Siege: { $amount } mehr
progress-trend-down = Trend über { $count } Siege: { $amount } weniger
progress-chart-of-time = Zeit jedes Siegs in s. { $trend }.
progress-chart-of-speed = Tempo jedes Siegs in 3BV/s. { $trend }.
progress-as-a-table = Als Tabelle
progress-value = Wert
progress-best-ten = Top 10
progress-best-by = Beste nach
progress-place = #
progress-earlier = Früher
progress-no-such-win = Noch kein solcher Sieg.
progress-replay-of = Replay vom { $date }
progress-losses = Gründe für Niederlagen
progress-loss-mistake = Fehler
progress-loss-mistake-note = die Zahlen verrieten die Mine
progress-loss-avoidable-guess = Unnötig geraten
progress-loss-avoidable-guess-note = ein anderes Feld war sicher
progress-loss-bad-luck = Pech
progress-loss-bad-luck-note = nichts war sicher
progress-loss-given-up = Aufgegeben
progress-missed-most =
    { $count ->
        [one] Am häufigsten übersehen (einmal): { $lesson }
       *[other] Am häufigsten übersehen ({ $count }-mal): { $lesson }
    }
progress-games = Spiele
progress-sort-by = Sortieren nach
progress-newest = Neueste
progress-show-only = Nur anzeigen
progress-only-won = Gewonnen
progress-only-ranked = Gewertet
progress-only-no-guess = Ohne Raten
progress-result = Ergebnis
progress-result-won = Gewonnen
progress-result-lost = Verloren
progress-result-given-up = Aufgegeben
progress-no-such-game = Kein solches Spiel auf diesem Spielfeld.
progress-games-note = Das sind die Spiele mit dieser Größe und Minenzahl, egal in welcher Variante. Das Datum führt zum Replay. Spiele mit Hilfe oder bekannter Verteilung zählen nicht für Rekorde.
progress-more-games = Mehr Spiele
progress-note-mistake = Fehler
progress-note-avoidable-guess = unnötig geraten
progress-note-bad-luck = Pech
progress-note-ranked = gewertet
progress-note-too-easy = zu leicht für einen Rekord
progress-note-helped = mit Hilfe
progress-note-known-layout = bekannte Verteilung
progress-days-played = Spieltage
progress-days-lately = Spieltage in den letzten { $weeks } Wochen: { $count }.
progress-days-this-year = Tage dieses Jahr
progress-most-days-in-a-row = Längste Serie
progress-daily-streak = Tagesspiel-Serie
progress-data = Deine Daten
progress-data-limits = Deine Spiele, Rekorde, Lektionen und Übungen liegen nur in diesem Browser. Er behält die letzten { $replays } Replays, bis zu { $megabytes } MB. Die Gesamtwerte bleiben auch danach.
progress-may-be-cleared = Dieser Browser hat nicht zugesagt, die Daten zu behalten: Bei Platzmangel oder nach längerer Pause kann er sie löschen. Exportiere ab und zu eine Kopie.
progress-export = Export
progress-import = Import
progress-csv = CSV
progress-erase = Löschen
progress-working = Einen Moment …
progress-downloaded = Dein Download heißt { $file }.
progress-imported =
    { $added ->
        [one] { $added } neues Spiel importiert, { $known } schon vorhanden.
       *[other] { $added } neue Spiele importiert, { $known } schon vorhanden.
    }
progress-erase-title = Ganzen Fortschritt löschen?
progress-erase-warning = Alle Spiele, Replays, Rekorde, Lektionen und Übungen in diesem Browser werden unwiderruflich gelöscht. Die Ranglisten bleiben.
progress-erase-everything = Auch meine angefangenen Spiele, Optionen und meinen Spitznamen
progress-erase-cancel = Behalten
progress-erase-confirm = Alles löschen
progress-erased = Alles wurde gelöscht.
progress-storage-full = Der Speicher ist voll, daher kommen neue Spiele erst später in den Fortschritt.
progress-storage-blocked = Der Speicher ist gesperrt, daher kommen keine Spiele in den Fortschritt.
progress-storage-damaged = Die Daten in diesem Browser sind beschädigt oder stammen aus einer neueren Version. Lade neu oder lösche sie.
progress-unloaded = Der Fortschritt konnte nicht geladen werden. Deine Spiele bleiben erhalten.
progress-nothing-changed = Es wurde nichts geändert.
progress-file-too-large = Die Datei ist größer als { $megabytes } MB.
progress-file-unreadable = Die Datei ließ sich nicht lesen.
progress-file-empty = Die Datei ist leer.
progress-file-foreign = Das ist keine Fortschrittsdatei: Wähle die .json, die „Export“ erzeugt hat, in UTF-8.
progress-file-cut-short = Die Datei ist unvollständig.
progress-file-later-version = Die Datei hat Version { $version } und ist damit neuer als diese Website.
progress-file-too-many-kinds = Die Datei enthält mehr als { $count } Arten von Spielfeldern.
progress-file-damaged = Die Datei ist beschädigt: Das JSON hat einen Fehler in Zeile { $line }, Spalte { $column }.
progress-file-bad-game = Die Datei ist beschädigt: ID oder Datum von Spiel { $number } ist ungültig.
progress-file-bad-replay = Die Datei ist beschädigt: Spiel { $number } passt nicht zu seinem Replay.
progress-file-too-many-lessons = Die Datei ist beschädigt: Sie nennt zu viele Lektionen.
progress-file-bad-drills = Die Datei ist beschädigt: Ihre Übungen sind keine Stellungen.
progress-win-first = Dein erster Sieg hier
progress-win-under-best = { $seconds } s unter deiner alten Bestzeit
progress-win-under-average = { $seconds } s unter deinem Schnitt
progress-win-nth-best =
    { $place ->
        [2] Deine zweitbeste Zeit
        [3] Deine drittbeste Zeit
        [4] Deine viertbeste Zeit
        [5] Deine fünftbeste Zeit
        [6] Deine sechstbeste Zeit
        [7] Deine siebtbeste Zeit
        [8] Deine achtbeste Zeit
        [9] Deine neuntbeste Zeit
       *[10] Deine zehntbeste Zeit
    }
progress-win-streak = { $count } Siege in Folge
progress-win-tally = { $won } von { $played } hier gewonnen
