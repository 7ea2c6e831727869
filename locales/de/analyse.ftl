### The analysis board, where a player draws or opens a position and sees its odds, proofs and best guess.

analyse-title = Analyse
analyse-size-label = Größe und Minen:
analyse-open-file = Datei öffnen
analyse-undo = Zurück
analyse-copy-link = Link kopieren
analyse-link-copied = Link kopiert.
analyse-link-is-address = Die Adresse dieser Seite ist der Link.
analyse-working = Wird berechnet …
analyse-brushes = Aktion beim Drücken auf ein Feld
analyse-brush-cover = Zudecken
analyse-brush-flag = Flagge
analyse-size = Größe und Minen
analyse-set-size = Übernehmen
analyse-cover-all = Alle Felder zudecken
analyse-file-kinds = Ein Replay (EVF, AVF, RMV, MVF, RAWVF), ein Spielfeld (MBF, PTTACG-Link, Spiel-ID aus Tathams Mines) oder eine Stellung aus JSMinesweeper oder von hier. Alles bleibt auf diesem Gerät. Du kannst es auch auf die Seite ziehen oder einfügen.
analyse-choose-file = Datei wählen
analyse-paste = Oder Link, Spiel-ID oder Zeilen einfügen
analyse-open-text = Text öffnen
analyse-not-opened = Das ließ sich nicht öffnen.
analyse-unreadable = Das ließ sich nicht lesen. Wähle eine einzelne Datei, keinen Ordner.
