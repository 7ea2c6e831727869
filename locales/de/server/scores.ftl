### The leaderboards and a player's profile.

leaderboard-page-title = Ranking: { $board }
leaderboard-daily-title = Tagesspiel, { $date }
leaderboard-title-no-guess = ohne{ "\u00A0" }Raten
leaderboard-change-board = Spielfeld wechseln
leaderboard-mines = Minen
leaderboard-ordinary = Normal
leaderboard-no-guess = Ohne Raten
leaderboard-all-time = Gesamt
leaderboard-this-week = Diese Woche
leaderboard-time = Zeit
leaderboard-moves = Züge
leaderboard-efficiency = Effizienz
leaderboard-speed = 3BV/s
leaderboard-no-flags = NF
leaderboard-rank = #
leaderboard-player = Name
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = Wie oft man mindestens öffnen muss, um das Spielfeld zu lösen
leaderboard-speed-meaning = 3BV pro Sekunde
leaderboard-efficiency-short = Eff.
leaderboard-efficiency-meaning = Effizienz: 3BV pro Zug
leaderboard-replay = Replay
leaderboard-replay-of = Replay von { $player }
leaderboard-empty = Noch keine Einträge. Gewinne ein gewertetes Spiel und mach den Anfang.
leaderboard-empty-pick-name = Noch keine Einträge. Gewinne ein gewertetes Spiel, wähle einen Namen und mach den Anfang.
leaderboard-empty-sign-in = Noch keine Einträge. Gewinne ein gewertetes Spiel, melde dich an und mach den Anfang.
leaderboard-first-page = Erste Seite
leaderboard-next-page = Nächste Seite
leaderboard-play = Dieses Spielfeld gewertet spielen
profile-guest = Gast
profile-ranked-only = Diese Zahlen umfassen nur gewertete Spiele, kein Training.
profile-private = Nur du kannst diese Seite sehen.
profile-manage = Spieler verwalten
profile-games = Spiele
profile-win-rate = Siegquote
profile-streak = Serie
profile-best-streak = Beste Serie
profile-unfinished-games =
    { $count ->
        [one] { $count } Spiel ist angefangen. Bis es endet, zählt es als nicht gewonnen.
       *[other] { $count } Spiele sind angefangen. Bis sie enden, zählen sie als nicht gewonnen.
    }
profile-classic-board = { $board } { $mines }
profile-kind-no-guess = ohne Raten
profile-kind-daily = Tagesspiel
profile-kind-race = Rennen
profile-bests = Rekorde
profile-board = Spielfeld
profile-wins = Siege
profile-best-time = Bestzeit
profile-fewest-moves = Wenigste Züge
profile-chart = Siegzeiten: { $board }
profile-chart-description = Die Zeiten der letzten { $count } Siege, älteste zuerst
profile-history = Verlauf
profile-no-games = Noch keine gewerteten Spiele. Drücke über einem Spiel auf den Namen des Spielfelds und wähle „Gewertet“.
profile-result = Ergebnis
profile-won = gewonnen
profile-lost = verloren
profile-unfinished = angefangen
profile-abandoned = aufgegeben
profile-no-score = ohne Wertung
profile-restarts = { $count } früh neu gestartete Spiele, die als nicht gewonnen zählen
profile-newer = Neuere
profile-older = Ältere
