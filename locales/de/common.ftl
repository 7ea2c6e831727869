### Words that many screens share.

cancel = Abbrechen
close = Schließen
try-again = Erneut versuchen
reload = Neu laden
play = Spielen
play-a-game = Ein Spiel starten
play-a-normal-game = Normales Spiel starten
loading = Lädt …
percent = { $value } %
seconds-short = { $seconds } s
moves-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
mines-count =
    { $count ->
        [one] { $count } Mine
       *[other] { $count } Minen
    }
place-daily = Täglich
place-learn = Lernen
place-friends = Freunde
place-scores = Ranking
place-me = Ich
place-settings = Optionen
unloaded-page = Diese Seite konnte nicht geladen werden. Dein Spiel bleibt erhalten.
unloaded-solver = Der Solver konnte nicht geladen werden. Dein Spiel bleibt erhalten.
unloaded-part = Dieser Teil konnte nicht geladen werden. Dein Spiel bleibt erhalten.
board-classic = Klassisch
board-beginner = Anfänger
board-intermediate = Fortgeschritten
board-expert = Profi
board-dense = Dicht
board-hex-easy = Hex Leicht
board-hex-medium = Hex Mittel
board-hex-hard = Hex Schwer
