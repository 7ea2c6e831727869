### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Quadrate
daily-hexagons = Sechsecke
daily-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
daily-play =
    { $shape ->
        [hex] Sechsecke spielen
       *[square] Quadrate spielen
    }
daily-continue =
    { $shape ->
        [hex] Sechsecke weiterspielen
       *[square] Quadrate weiterspielen
    }
daily-see-game =
    { $shape ->
        [hex] Dein Sechseck-Spiel ansehen
       *[square] Dein Quadrat-Spiel ansehen
    }
daily-cleared = Du hast es in { $time } gelöst.
daily-lost = Dein Versuch endete auf einer Mine.
daily-given-up = Du hast deinen Versuch aufgegeben.
daily-nobody = Noch hat es niemand mit Namen gelöst.
daily-how-it-works = Jeden Tag gibt es zwei Spielfelder, die ohne Raten lösbar sind. Du hast je einen Versuch, mit einer eigenen Verteilung, so schwer wie die aller anderen. Löse eins von beiden, um deine Serie zu halten. Neue gibt es um Mitternacht deiner Zeit.
daily-unreachable = Für die Tagesspiele brauchst du eine Verbindung.
daily-whole-ranking = Ganze Rangliste

daily-missed = Dieses Spielfeld hast du nicht gespielt.
daily-unfinished = Du hast deinen Versuch nicht beendet.
daily-practise =
    { $shape ->
        [hex] Sechsecke trainieren
       *[square] Quadrate trainieren
    }
daily-practice-note = Vergangene Tage spielst du als Training: Sie werden nicht gewertet und zählen nicht für deine Serie.
daily-go-to-today = Heutige Tagesspiele

daily-previous-month = Vorheriger Monat
daily-next-month = Nächster Monat
daily-mark-cleared = Gelöst
daily-mark-hit-mine = Mine erwischt
daily-mark-unfinished = Nicht beendet
daily-day-result =
    { $shape ->
        [hex] Sechsecke: { $result }
       *[square] Quadrate: { $result }
    }
