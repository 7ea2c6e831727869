### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = Ein Feld besteht aus Spaltenbuchstabe und Zeilennummer, etwa C4.
rules-move-notation = Ein Zug besteht aus Millisekunden, dann o, f oder c und einem Feld, etwa 1250oC4.
rules-logic-notation = Die Logik ist basic, pairs oder deep.
rules-board-notation = Ein Spielfeld schreibt man als 10x10/15 (Spalten x Zeilen / Minen) oder hex6/22 (Radius / Minen).
rules-board-side = Jede Seite muss 2 bis { $most } Felder lang sein.
rules-board-radius = Der Radius muss 1 bis { $most } betragen.
rules-board-mines = Auf ein Spielfeld dieser Größe passen 1 bis { $most } Minen.
rules-layout-damaged = Die Verteilung ist beschädigt oder gehört zu einem Spielfeld anderer Größe.
rules-layout-mine-count =
    { $found ->
        [one] Die Verteilung hat { $found } Mine, das Spielfeld aber { $expected }.
       *[other] Die Verteilung hat { $found } Minen, das Spielfeld aber { $expected }.
    }
rules-layout-hint-on-mine = { $cell } kann nicht zugleich Mine und Hinweisfeld sein.
rules-layout-start = Der Start, { $cell }, muss ein sicheres Feld auf dem Spielfeld sein.
rules-rows-ragged = Zeile { $row } ist nicht so lang wie Zeile 1.
rules-rows-not-hexagon = Ein Hex-Spielfeld hat eine ungerade Zahl von Zeilen mit jeweils ebenso vielen Zeichen.
rules-rows-character = „{ $character }“ kann nicht auf { $cell } stehen.
rules-game-over = Das Spiel ist vorbei.
rules-off-board = { $cell } liegt nicht auf dem Spielfeld.
rules-no-layout = Die Minen sind noch nicht verteilt.
rules-wrong-layout = Diese Verteilung gehört nicht zu diesem Spiel.
rules-deal-not-found = Keine Verteilung gefunden, die ohne Raten lösbar ist. Weniger Minen würden helfen.
rules-deal-too-easy =
    { $logic ->
        [basic] Für dieses Spielfeld wurde keine Verteilung gefunden, die Logik mit einer Zahl erfordert.
        [pairs] Für dieses Spielfeld wurde keine Verteilung gefunden, die Logik mit zwei Zahlen erfordert.
       *[deep] Für dieses Spielfeld wurde keine Verteilung gefunden, die tiefe Logik erfordert.
    } Probiere ein größeres Spielfeld oder eine andere Minenzahl.
rules-deal-levels = Die niedrigste Logikstufe darf nicht über der höchsten liegen.
rules-position-impossible = Die Stellung ist unmöglich: Keine Verteilung passt zu ihren Zahlen und ihrer Minenzahl.
rules-solver-gave-up = Der Solver hat aufgegeben: Eine exakte Antwort für diese Stellung übersteigt sein Rechenlimit.
