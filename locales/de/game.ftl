### The screen with the board: its counters and buttons, its messages, and the result of a game.

status-playing = Läuft
status-won = Gewonnen
status-lost = Verloren
game-replay-sealed = Dieses Replay bleibt verborgen, solange andere seine Verteilung noch spielen können: im Rennen bis zum Ende der Runde, beim Tagesspiel bis zum Ende des Tages.
game-no-races = Auf dieser Website gibt es keine Rennen.
game-no-ranked = Auf dieser Website gibt es keine gewerteten Spiele.
game-wait-minutes = { $minutes } min
game-wait-hours = { $hours } h { $minutes } min
status-mines = Minen
status-time = Zeit
status-label = Status
status-moves = Züge
status-seconds-unit = s
game-heading = Minesweeper
game-new = Neues Spiel
game-minefield = Minenfeld
game-daily-title = Tagesspiel
game-leave-review = Fertig
game-paused = Pausiert
game-continue = Weiter
game-tutorial-offer = Neu hier? So geht’s
game-tutorial-dismiss = Kein Tutorial, danke
game-undo = Zurück
game-tap-switch = Aktion beim Antippen
game-open = Öffnen
game-flag = Flagge
game-hint = Tipp
game-why = Warum?
game-odds = Risiko
game-pause = Pause
game-intro = Öffne alle sicheren Felder. Eine Zahl zählt die Minen ringsum.
game-intro-mouse = Rechtsklick setzt eine Flagge.
game-intro-touch = Halten setzt eine Flagge.
game-hint-has-more = Für mehr: nochmal „Tipp“.
game-hint-lesson = Lektion
game-slow-deal = Spielfeld ohne Raten wird gesucht …
game-slow-hint = Tipp wird gesucht …
game-slow-odds = Risiko wird berechnet …
game-challenge-waiting = Die Herausforderung wartet.
game-left-unfinished = Du hast noch ein angefangenes Spiel.
game-deal-too-easy = Keine Verteilung gefunden, die so schwere Logik erfordert. Ein größeres Spielfeld kann helfen.
game-deal-cancelled = Die Suche wurde abgebrochen.
game-next-is-ranked = Dieses Spiel ist Training. Das nächste wird gewertet.
game-next-is-practice = Dieses Spiel wird gewertet. Das nächste ist Training.
game-next-differs = Deine Änderung gilt ab dem nächsten Spiel.
game-daily-late = Dieses Tagesspiel ist abgelaufen. Ein Sieg hält deine Serie, wird aber nicht gewertet.
game-unsaved = Der Browserspeicher ist voll oder gesperrt. Schließt du den Tab, ist das Spiel weg.
game-daily-own-layout = Das Tagesspiel, mit deiner eigenen Verteilung. Der erste Versuch zählt.
game-daily-shared-layout = Tagesspiel: Beginne auf dem markierten Feld. Der erste Versuch zählt.
game-known-layout = Diese Verteilung steht fest und gilt als Training: Sie bringt keinen Rekord.
game-library-full =
    { $games ->
       *[other] { $games } Spiele sind angefangen.
    } { $moves ->
        [one] Ein Zug verwirft das kürzeste, mit { $moves } Zug.
       *[other] Ein Zug verwirft das kürzeste, mit { $moves } Zügen.
    }
game-challenge = Herausforderung: Löse dieses Spielfeld in unter { $seconds } s.
game-why-choose = Wähle ein verdecktes Feld und sieh, warum es sicher, vermint oder riskant ist.
game-hint-first = Öffne irgendein Feld: Das erste ist immer sicher.
game-hint-start = Beginne auf dem markierten Feld { $cell }: Es ist sicher.
game-daily-new-day = Neuer Tag, neues Tagesspiel. Beginne auf dem markierten Feld.
game-go-back-to-it = Zurück dorthin
game-go-back = Zum angefangenen Spiel
game-start-next = Nächstes starten
game-switch-to-practice = Zum Training
game-allow-guesses = Raten erlauben
game-allow-easier = Leichteres erlauben
game-next-step = Nächster Schritt
unloaded-review = Der Rückblick konnte nicht geladen werden. Dein Spiel bleibt erhalten.
unloaded-result = Das Ergebnis konnte nicht geladen werden. Dein Spiel bleibt erhalten.
unloaded-speed-panel = Die Tempo-Anzeige konnte nicht geladen werden. Dein Spiel bleibt erhalten.
unloaded-ranked = Der gewertete Modus konnte nicht geladen werden. Dein Spiel bleibt erhalten.
unloaded-history = Der Fortschritt konnte nicht geladen werden.
ranked-gone = Das gewertete Spiel ist abgelaufen oder aufgegeben, oder du hast dich abgemeldet. Hier ist ein neues.
ranked-overtaken = Das Spiel ging in einem anderen Tab oder auf einem anderen Gerät weiter. Ein Zug von dir wurde daher nicht gespielt.
ranked-too-early = Der Server hatte den Spielstand noch nicht gemeldet. Ein Zug von dir wurde daher nicht gespielt.
ranked-reconnecting = Verbinde neu …
ranked-needs-connection = Gewertete Spiele brauchen eine Verbindung.
ranked-sign-up-for-rank = Namen wählen für Platz { $rank }
ranked-sign-in-for-rank = Anmelden für Platz { $rank }
ranked-sign-up = Namen wählen fürs Ranking
ranked-sign-in = Anmelden fürs Ranking
ranked-rank = Platz { $rank } im Ranking
ranked-would-rank = Wäre Platz { $rank } im Ranking
ranked-replay = Replay
result-label = Ergebnis
result-ranked-win = Ein gewerteter Sieg!
result-won = Spielfeld gelöst!
result-lost = Du hast eine Mine erwischt.
result-sealed-everywhere = Die übrigen Minen siehst du, sobald dieser Tag weltweit vorbei ist.
result-new-bests = Neuer Rekord
result-new-best-time = Neue Bestzeit
result-new-fewest-moves = So wenige Züge wie noch nie
result-best = Dein Rekord: { $best }
result-best-too-easy = Dein Rekord: { $best } (diese Verteilung war dafür zu leicht)
result-best-not-set = Dein Rekord: { $best } (dieses Spiel zählt nicht dafür)
result-best-figures =
    { $moves ->
        [one] { $seconds } s, { $moves } Zug
       *[other] { $seconds } s, { $moves } Züge
    }
result-no-best = noch keiner
result-challenge-ahead = Du hast { $target } s um { $gap } s unterboten.
result-challenge-behind = Zu schlagen: { $target } s. Du warst { $gap } s langsamer.
result-challenge-tie = Gleichstand mit { $target } s.
result-challenge-lost = Zu schlagen: { $target } s.
result-long-backlog = Es warten so viele Spiele, dass die ältesten bald verworfen werden.
result-cleared = Gelöst
result-bbbv = 3BV
result-rate = 3BV/s
result-efficiency = Effizienz
result-bbbv-part = { $cleared }/{ $total }
result-more-figures = Mehr Werte und ihre Bedeutung
result-figures = Statistik
result-review = Rückblick
result-retry = Nochmal
result-share = Teilen
result-play-again = Neues Spiel
result-go-back = Zu meinem Spiel
result-copied = Kopiert
result-copy-this = Zum Kopieren
result-share-field = Text zum Teilen
result-daily-title = { $site } Tagesspiel · { $date }
result-daily-won =
    { $shape ->
        [hex] Sechsecke in { $seconds } s gelöst
       *[square] Quadrate in { $seconds } s gelöst
    }
result-daily-lost =
    { $shape ->
        [hex] Sechsecke: Mine erwischt bei { $cleared } %
       *[square] Quadrate: Mine erwischt bei { $cleared } %
    }
result-daily-streak = 🔥 { $days } Tage in Serie
speed-label = Tempo
speed-clicks = Klicks
speed-projected = Prognose
speed-estimate = ≈{ $figure }
speed-tally = Diese Sitzung: { $won } von { $played } gewonnen
speed-sitting = Diese Sitzung
speed-board = Spielfeld
speed-efficiency = Eff.
speed-won = gewonnen
speed-lost = verloren
custom-label = Eigenes Spielfeld
custom-shape = Form
custom-squares = Quadrate
custom-hexagons = Sechsecke
custom-radius = Radius
custom-columns = Spalten
custom-rows = Zeilen
custom-mines = Minen
custom-density = { $cells } Felder, davon { $percent } % Minen.
custom-needs-numbers = Trage überall eine ganze Zahl ein.
custom-fit-easy = Leicht
custom-fit-medium = Mittel
custom-fit-hard = Schwer
link-broken = Dieser Link funktioniert nicht
link-bad-switch = Der Wert von { $name } muss 1 oder 0 sein.
link-bad-daily = Das Tagesspiel ist square oder hex.
link-no-board = Dieser Link sagt nicht, für welches Spielfeld er gilt.
link-no-mines = Dieser Link sagt nicht, wo die Minen liegen.
link-bad-time = Die zu schlagende Zeit muss eine ganze Zahl von Millisekunden sein.
link-bad-levels = Die Stufe von min_logic darf nicht über der von no_guess liegen.
link-bad-seed = Der Seed muss eine ganze Zahl sein.
link-not-rankable = Nur die Standard-Spielfelder werden gewertet, und nie mit Seed oder min_logic.
