### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }, verdeckt
cell-flagged = { $cell }, Flagge
cell-empty = { $cell }, leer
cell-number = { $cell }, { $number }
cell-found = { $cell }, Mine, per Hinweis gezeigt
cell-mine = { $cell }, Mine
cell-exploded = { $cell }, explodierte Mine
cell-wrong-flag = { $cell }, falsche Flagge
cell-run = { $first } bis { $last }
cell-hint-tile = Hinweisfeld
cell-hinted = per Hinweis gezeigt
cell-start = hier beginnen
cell-question = Fragezeichen
cell-overflagged = zu viele Flaggen
cell-risk = { $risk } % Risiko
speech-row = Zeile { $row }: { $cells }.
speech-neighbours = Rund um { $cell }: { $cells }.
speech-mines-left =
    { $count ->
        [-1] Noch { $count } Minen.
        [one] Noch { $count } Mine.
       *[other] Noch { $count } Minen.
    }
speech-time =
    { $seconds ->
        [one] { $seconds } Sekunde.
       *[other] { $seconds } Sekunden.
    }
speech-safest = Am sichersten: { $cells }.
speech-risk = { $cell }, { $risk } %
speech-safest-needs-odds = Schalte „Risiko“ ein, um die sichersten Felder zu hören.
speech-lost = Mine auf { $cell }. Verloren.
speech-won = Gewonnen. Alle sicheren Felder sind offen.
speech-nothing-changed = { $cell }: unverändert.
speech-cell = { $label }.
speech-flagged = { $label }. { $count } übrig.
speech-opened =
    { $count ->
        [one] { $label }. { $count } Feld geöffnet.
       *[other] { $label }. { $count } Felder geöffnet.
    }
speech-too-few-flags =
    { $count ->
        [one] { $cell } braucht noch { $count } Flagge, um die Nachbarn zu öffnen.
       *[other] { $cell } braucht noch { $count } Flaggen, um die Nachbarn zu öffnen.
    }
speech-too-many-flags =
    { $count ->
        [one] { $cell } hat { $count } Flagge zu viel.
       *[other] { $cell } hat { $count } Flaggen zu viel.
    }
speech-undone = Zug zurückgenommen.
speech-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
speech-new-game = Neues Spiel.
speech-question = { $cell }, Fragezeichen.
speech-paused = Pausiert.
speech-resumed = Das Spiel geht weiter.
speech-cannot-pause = Nur ein laufendes Trainingsspiel lässt sich pausieren.
verdict-start = Das erste Feld ist immer sicher.
verdict-proven = Nachweislich sicher.
verdict-forced =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko.
       *[no] Raten war nötig, { $risk } % Risiko.
    }
verdict-forced-best =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko. Besser ging es nicht.
       *[no] Raten war nötig, { $risk } % Risiko. Besser ging es nicht.
    }
verdict-forced-looks-best =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko. Kein Feld wirkt besser.
       *[no] Raten war nötig, { $risk } % Risiko. Kein Feld wirkt besser.
    }
verdict-forced-worse =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko. Doch { $best } war besser.
       *[no] Raten war nötig, { $risk } % Risiko. Doch { $best } war besser.
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko. Doch { $best } wirkt besser.
       *[no] Raten war nötig, { $risk } % Risiko. Doch { $best } wirkt besser.
    }
verdict-forced-riskier =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko. Doch { $best } hatte nur { $least } %.
       *[no] Raten war nötig, { $risk } % Risiko. Doch { $best } hatte nur { $least } %.
    }
verdict-forced-unproven =
    { $lost ->
        [yes] Pech: Raten war nötig, { $risk } % Risiko. Kein Feld war nachweislich sicher.
       *[no] Raten war nötig, { $risk } % Risiko. Kein Feld war nachweislich sicher.
    }
verdict-certain-mine = Fehler: eindeutig eine Mine. { $safe } war sicher.
verdict-avoidable =
    { $lost ->
        [yes] Fehler: unnötig geraten, { $risk } % Risiko. { $safe } war sicher.
       *[no] Unnötig geraten, { $risk } % Risiko. { $safe } war sicher.
    }
verdict-proven-mine =
    { $lost ->
        [yes] Fehler: unnötig geraten. Die Zahlen bewiesen dort eine Mine.
       *[no] Unnötig geraten. Die Zahlen bewiesen dort eine Mine.
    }
verdict-unknown = Beim Zug auf { $cell } hat der Solver aufgegeben.
