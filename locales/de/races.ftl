### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = Rennen mit Freunden
race-introduction = { $fewest } bis { $most } Personen starten gleichzeitig, jede mit eigener, gleich schwerer Verteilung. Raten ist nie nötig. Du bekommst einen Link und einen QR-Code zum Weitergeben. Niemand braucht ein Konto.
race-nickname = Dein Spitzname
race-board = Spielfeld
race-board-option = { $board }, { $mines } Minen
race-one-layout = Eine Verteilung für alle
race-one-layout-note = Alle bekommen dieselben Minen, man könnte also nebenan abgucken.
race-open = Rennen eröffnen
race-join = Mitmachen
race-join-next = Nächste Runde mitmachen
race-none-heading = Hier ist nichts
race-gone-heading = Kein Rennen
race-title = Rennen
race-loading = Rennen wird geladen …
race-offline = Ein Rennen braucht eine Verbindung.
race-offline-retry = Ein Rennen braucht eine Verbindung. Versuch es erneut.
race-reconnecting = Verbinde neu …
race-invite = Andere einladen
race-qr-code = QR-Code mit dem Link zum Rennen
race-link = Link zum Rennen
race-copy = Kopieren
race-link-copied = Link kopiert.
race-link-selected = Kopiere den markierten Link.
race-link-local = Diese Adresse funktioniert nur auf diesem Computer. Öffne die Website über ihre Adresse in deinem Netzwerk, dann geht der Link auch auf Handys.
race-lobby-heading = Wer macht mit?
race-invited-heading = Du bist zu einem Rennen eingeladen
race-watching-heading = Eine Runde läuft
race-about = { $board }, { $mines } Minen, ohne Raten.
race-about-round = Runde { $round } · { $board }, { $mines } Minen, ohne Raten.
race-layouts-same = Alle haben dieselbe Verteilung.
race-layouts-matched = Alle haben eine eigene, gleich schwere Verteilung.
race-rules = Eine Runde dauert höchstens { $minutes } Minuten. Du bekommst einen Punkt fürs Lösen und einen für jede Person, die du hinter dir lässt.
race-waiting-for-players = Warten, bis noch jemand dazukommt.
race-players-here = { $count } sind dabei.
race-host-away = { $host } ist abwesend. Wenn du startest, bist du Host.
race-waiting-for-start = Warten, bis { $host } startet.
race-waiting-for-rematch = Warten, bis { $host } eine Revanche startet.
race-start = Rennen starten
race-rematch = Revanche
race-in-next-round = Du bist in der nächsten Runde dabei.
race-unseated = Du bist nicht mehr in diesem Rennen. Zuschauen kannst du weiterhin.
race-leave = Rennen verlassen
race-end = Runde für alle beenden
race-end-warning = Wer noch spielt, wird sofort gestoppt.
race-end-cancel = Weiterspielen
race-end-confirm = Ja, beenden
race-ready = Achtung
race-first-cell = Alle beginnen auf dem markierten Feld { $cell }.
race-go-spoken = Los. Öffne zuerst { $cell }.
race-own-go = Los! Beginne auf dem markierten Feld { $cell }.
race-own-place = { $place } von { $racers }
race-own-cleared = Gelöst: { $place } von { $racers }.
race-own-lost = Du hast eine Mine erwischt.
race-own-lost-early = Mine erwischt. Die anderen spielen weiter.
race-reconnecting-moves = Verbinde neu … Deine Züge werden nachgereicht.
race-review = Rückblick
race-standings = Stand
race-players = Teilnehmende
race-nearby = Direkte Konkurrenz
race-place = { $place }.
race-former-player = Ehemaliger Spieler
race-tag-you = du
race-tag-host = Host
race-tag-left = gegangen
race-result-waiting = nächste Runde
race-result-lost = Mine bei { $percent } %
race-result-stopped = raus bei { $percent } %
race-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
race-replay-of = Replay von { $name }
race-remove-player = { $name } entfernen
race-remove-warning = Die Person kann nicht wieder beitreten.
race-remove-confirm = Entfernen
race-podium = Podest
race-verdict-you = Du gewinnst!
race-verdict-winner = { $name } gewinnt
race-verdict-tie = Gleichstand
race-verdict-nobody = Niemand hat das Spielfeld gelöst
race-score-you =
    { $points ->
        [one] Nach { $rounds } Runden führst du mit { $points } Punkt.
       *[other] Nach { $rounds } Runden führst du mit { $points } Punkten.
    }
race-score-leader =
    { $points ->
        [one] Nach { $rounds } Runden führt { $name } mit { $points } Punkt.
       *[other] Nach { $rounds } Runden führt { $name } mit { $points } Punkten.
    }
race-score-shared =
    { $points ->
        [one] Nach { $rounds } Runden führen { $leaders } gemeinsam mit je { $points } Punkt.
       *[other] Nach { $rounds } Runden führen { $leaders } gemeinsam mit je { $points } Punkten.
    }
race-news-joined =
    { $you ->
        [yes] Du bist dabei.
       *[no] { $name } ist dabei.
    }
race-news-left =
    { $you ->
        [yes] Du hast das Rennen verlassen.
       *[no] { $name } hat das Rennen verlassen.
    }
race-news-cleared =
    { $you ->
        [yes] Du hast das Spielfeld in { $time } gelöst.
       *[no] { $name } hat das Spielfeld in { $time } gelöst.
    }
race-news-lost =
    { $you ->
        [yes] Du hast eine Mine erwischt.
       *[no] { $name } hat eine Mine erwischt.
    }
race-news-others = Unter „Stand“ gibt es Neues von { $count } weiteren.
race-notice-racing = Deine Runde läuft.
race-notice-seated = Du bist in einem Rennen.
race-back = Zum Rennen
race-stop-following = Rennen nicht mehr verfolgen
