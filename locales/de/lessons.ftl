### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

lesson-counting-title = Abzählen
lesson-counting-gist = Finde eine Mine mit nur einer Zahl.
lesson-counting-text = Eine Zahl zählt die Minen, die sie berühren, auch über Eck. Die eingekreiste 1 berührt nur ein verdecktes Feld, also ist es eine Mine. Die eingekreiste 2 berührt nur zwei, also sind beide Minen.
lesson-satisfied-title = Erfüllte Zahlen
lesson-satisfied-gist = Hat eine Zahl ihre Minen, ist der Rest sicher.
lesson-satisfied-text = Die eingekreiste 1 berührt schon eine Flagge, und das ist ihre einzige Mine. So eine Zahl ist erfüllt: Jedes andere Feld, das sie berührt, ist sicher.
lesson-1-1-title = 1-1
lesson-1-1-gist = Zwei Einsen an einer Wand verdeckter Felder.
lesson-1-1-text = Die 1 auf A3 berührt nur zwei verdeckte Felder, A2 und B2, also ist eins davon eine Mine. Die 1 auf B3 berührt beide, es ist also in jedem Fall auch ihre Mine. Ihr drittes Feld, C2, ist sicher.
lesson-1-2-title = 1-2
lesson-1-2-gist = Eine 1 neben einer 2 an einer Wand.
lesson-1-2-text = Die eingekreiste 1 und die 2 teilen sich C2 und D2, und die 1 erlaubt dort nur eine Mine. Die andere Mine der 2 liegt also in ihrem dritten Feld, E2. Bleibt eine in den gemeinsamen Feldern, also ist B2, das dritte Feld der 1, sicher.
lesson-1-2-1-title = 1-2-1
lesson-1-2-1-gist = Das bekannteste Muster von allen.
lesson-1-2-1-text = Das ist ein 1-2 von beiden Seiten zugleich. Die Minen liegen immer vor den beiden Einsen. Das Feld vor der 2 ist sicher, ebenso das nächste an jedem Ende.
lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-gist = Die Minen liegen in der Mitte.
lesson-1-2-2-1-text = Auch hier steht von jeder Seite ein 1-2. Die Minen liegen immer vor den beiden Zweien, und jedes andere Feld, das diese vier Zahlen berühren, ist sicher.
lesson-reduction-title = Zahlen reduzieren
lesson-reduction-gist = Zieh bekannte Minen ab, und ein Muster erscheint.
lesson-reduction-text = Zieh von einer Zahl 1 ab für jede Flagge, die sie berührt. Jede eingekreiste Zahl berührt die Flagge, also braucht dieses 2-3-2 noch 1, 2 und 1 Minen. Es ist ein getarntes 1-2-1.
lesson-corners-title = Ecken und Löcher
lesson-corners-gist = Zwei beliebige Zahlen mit gemeinsamen Feldern.
lesson-corners-text = Zahlen lassen sich auch ohne Wand vergleichen. Die untere eingekreiste 1 hat ihre Mine links oder rechts vom Loch. Die 1 im Loch berührt diese beiden Felder, also sind ihre anderen drei sicher.
lesson-chains-title = Zahlenketten
lesson-chains-gist = Nimm eine Mine an und sieh, was daraus folgt.
lesson-chains-text = Reichen zwei Zahlen nicht, nimm eine Mine an. Eine Mine auf dem Haken erfüllt die eingekreiste 1 darüber. Die eingekreiste 2 braucht dann beide Felder oben links – zu viel für die oberste eingekreiste 1. Also ist das Feld mit dem Haken sicher.
lesson-hexagons-title = Sechsecke
lesson-hexagons-gist = Sechs Nachbarn, keiner über Eck.
lesson-hexagons-text = Ein Sechseck berührt sechs Felder, eins pro Seite, und du zählst wie bei Quadraten. Die eingekreiste 1 rechts berührt nur ein verdecktes Feld: eine Mine. Das erfüllt die andere 1, also ist deren zweites Feld sicher.
lesson-hex-pairs-title = Sechseck-Paare
lesson-hex-pairs-gist = Zwei Zahlen über eine Lücke hinweg.
lesson-hex-pairs-text = Zwei Sechsecke teilen sich höchstens zwei Felder. Die untere eingekreiste 1 berührt nur die zwei Felder, die sie mit der anderen teilt, also liegt dort die Mine von beiden. Die übrigen Felder der anderen sind sicher.
lesson-hex-chains-title = Sechseck-Ketten
lesson-hex-chains-gist = Am Rand entscheidet ein Feld über das nächste.
lesson-hex-chains-text = Am Rand teilt jede Zahl ein Feld mit der nächsten, eine angenommene Mine wirkt also weiter wie beim Domino. Nimm auf einem abgehakten Feld eine Mine an und folge den eingekreisten Zahlen, bis eine nicht mehr aufgeht.
lesson-mine-count-title = Die Minenzahl
lesson-mine-count-gist = Gegen Ende hilft auch der Minenzähler.
lesson-mine-count-text = Zwei Minen sind übrig, und jede eingekreiste 2 braucht noch eine neben sich. Damit sind beide vergeben, also ist das Feld in der Mitte sicher, obwohl keine Zahl es berührt.
lesson-fifty-fifty-title = Das 50/50
lesson-fifty-fifty-gist = Wenn keine Zahl je helfen wird.
lesson-fifty-fifty-text = In den zwei eingekreisten Feldern liegt eine Mine. Minen und Rand schließen sie ein, keine neue Zahl kann sie je unterscheiden. Das ist ein 50/50. Du musst raten, also tu es früh, bevor du Zeit in den Rest steckst.
lesson-guessing-title = Klug raten
lesson-guessing-gist = Musst du raten, nimm das kleinste Risiko.
lesson-guessing-text = Verteile die fehlenden Minen einer Zahl auf ihre verdeckten Felder. Neben der 3 sind das 3 von 8, neben der eingekreisten 1 nur 1 von 8: Rate also dort. Auf Felder, die keine Zahl berühren, verteilst du die übrigen Minen.
lesson-fewer-moves-title = Weniger Züge
lesson-fewer-moves-gist = Setze Flaggen nur, wo sich ein Chord lohnt.
lesson-fewer-moves-text = Die fünf abgehakten Felder einzeln zu öffnen kostet fünf Züge. Flagge die Mine und drücke die eingekreiste 1, dann sind es nur zwei. Dieser Druck heißt Chord. Auch eine Flagge ist ein Zug: Setze sie nur, wo sich der Chord lohnt.
exercise-flag-mines =
    { $count ->
        [one] Flagge die eine Mine, die eindeutig feststeht.
       *[other] Flagge die { $count } Minen, die eindeutig feststehen.
    }
exercise-open-safe =
    { $count ->
        [one] Öffne das eine Feld, das eindeutig sicher ist.
       *[other] Öffne die { $count } Felder, die eindeutig sicher sind.
    }
exercise-find-certain = Öffne jedes Feld, das sicher sein muss, und flagge jedes, das eine Mine sein muss.
exercise-redo-flag = Hier hast du einmal das eingekreiste Feld gespielt. Flagge das nächstgelegene Feld, das eine Mine sein muss.
exercise-redo-open = Hier hast du einmal das eingekreiste Feld gespielt. Öffne das nächstgelegene, das sicher sein muss.
exercise-fifty-fifty = Finde das 50/50 und öffne eins seiner beiden Felder.
exercise-guess = Hier ist nichts eindeutig. Öffne das Feld mit dem kleinsten Risiko.
exercise-within = Öffne die { $count } sicheren Felder in { $moves } Zügen. Flaggen zählen als Züge.
exercise-flag-given = Diese Flagge ist vorgegeben: Darunter liegt eine Mine.
exercise-already-open = Dieses Feld ist schon offen. Wähle ein verdecktes.
exercise-mine-opened = Richtiges Feld, aber Minen werden geflaggt, nie geöffnet. Wähle unten „Flagge“ und drücke das Feld noch einmal.
exercise-pressed-number = Das ist eine Zahl. Öffne oder flagge die verdeckten Felder daneben.
exercise-safe-elsewhere = Auch das ist sicher, aber nicht das, was du übersehen hast. Such näher am eingekreisten Feld.
exercise-mine-elsewhere = Richtig, das ist eine Mine. Finde jetzt nahe dem eingekreisten Feld, was du übersehen hast.
exercise-no-flag-needed = Hier ist keine Flagge nötig. Öffne ein Feld.
exercise-too-many-moves = Das waren { $moves } Züge, aber { $most } genügen. Versuch es noch einmal.
exercise-move-count = Zug { $number } von { $most }. Noch { $left } zu öffnen.
exercise-right = Richtig. Noch { $left } zu finden.
exercise-right-ticked = Richtig. Noch { $left } zu finden, dann öffnen sich die abgehakten Felder.
exercise-wrong = Das nicht.
exercise-unproven = Die Zahlen beweisen das nicht.
exercise-show-me = Zeigen
exercise-help-fifty-fifty = Eins dieser beiden ist eine Mine, und keine Zahl wird je verraten, welches.
exercise-help-guess = Hier ist das Risiko am kleinsten.
exercise-help-within = Flagge die markierten Minen, mach einen Chord auf jeder eingekreisten Zahl und öffne die übrigen sicheren Felder.
exercise-no-answer = Der Solver hat gerade keine Antwort.
tutorial-open-first =
    Unter einigen dieser verdeckten Felder liegen Minen. Öffnest du alle anderen, gewinnst du. { $touch ->
        [yes] Tippe auf das Feld mit dem Haken, um es zu öffnen.
       *[no] Klicke auf das Feld mit dem Haken, um es zu öffnen.
    }
tutorial-open-second =
    Leere Felder berühren keine Mine und öffnen daher ihre Nachbarn. Eine Zahl zählt die Minen an ihren Seiten und Ecken. Die eingekreiste 1 berührt nur ein verdecktes Feld: die Mine. { $touch ->
        [yes] Tippe auf das andere.
       *[no] Klicke auf das andere.
    }
tutorial-open-won = Alle Felder außer der Mine sind offen: Du hast gewonnen. Wer eine Mine öffnet, verliert.
tutorial-flag-first =
    Die eingekreiste 1 berührt nur ein verdecktes Feld, also ist es eine Mine. { $touch ->
        [yes] Halte das Feld gedrückt, um als Merkhilfe eine Flagge zu setzen.
       *[no] Setze dort per Rechtsklick eine Flagge als Merkhilfe.
    }
tutorial-flag-second =
    Diese eingekreiste 1 berührt deine Flagge, ihre Mine ist also gefunden. { $touch ->
        [yes] Ihr anderes verdecktes Feld muss sicher sein: Tippe darauf.
       *[no] Ihr anderes verdecktes Feld muss sicher sein: Klicke darauf.
    }
tutorial-flag-won =
    Das ist schon das ganze Spiel: Finde mit einer Zahl eine Mine und öffne damit die Felder um eine andere. { $touch ->
        [yes] Eine falsche Flagge entfernst du, indem du sie erneut gedrückt hältst.
       *[no] Eine falsche Flagge entfernst du mit einem weiteren Rechtsklick.
    }
tutorial-chord-first =
    Die eingekreiste 2 berührt zwei verdeckte Felder, also sind beide Minen. { $touch ->
        [yes] Halte jedes gedrückt, um es zu flaggen.
       *[no] Flagge beide per Rechtsklick.
    }
tutorial-chord-second =
    Eine Abkürzung: Die eingekreiste 1 hat ihre Flagge, der Rest ringsum ist also sicher. { $chord ->
        [tap] Tippe auf die 1 selbst, um alles auf einmal zu öffnen.
        [hold] Halte die 1 selbst gedrückt, um alles auf einmal zu öffnen.
        [middle-click] Klicke mit der mittleren Maustaste auf die 1 selbst, um alles auf einmal zu öffnen.
       *[click] Klicke auf die 1 selbst, um alles auf einmal zu öffnen.
    }
tutorial-chord-third =
    Das nennt man Chord. { $chord ->
        [tap] Die eingekreiste 2 hat beide Flaggen, also gleich noch einmal: Tippe auf die 2.
        [hold] Die eingekreiste 2 hat beide Flaggen, also gleich noch einmal: Halte die 2 gedrückt.
        [middle-click] Die eingekreiste 2 hat beide Flaggen, also gleich noch einmal: Klicke mit der mittleren Maustaste auf die 2.
       *[click] Die eingekreiste 2 hat beide Flaggen, also gleich noch einmal: Klicke auf die 2.
    }
tutorial-chord-won = Ein Chord vertraut deinen Flaggen, also prüfe sie vorher.
tutorial-free-play =
    Löse dieses Spielfeld nun allein. Such eine Zahl, die nur so viele verdeckte Felder berührt, wie sie Minen hat, oder eine, die alle ihre Flaggen hat. { $touch ->
        [yes] „Öffnen“ und „Flagge“ unten bestimmen, was Antippen bewirkt.
       *[no] „Öffnen“ und „Flagge“ unten bestimmen, was ein Klick bewirkt.
    }
tutorial-free-won = Gelöst! Jetzt kennst du die Regeln. Im echten Spiel ist das erste Feld immer sicher.
tutorial-hold-to-flag = Kurzes Tippen würde die Mine öffnen. Lass den Finger darauf, bis die Flagge erscheint.
tutorial-right-click-to-flag = Das würde die Mine öffnen. Nimm die rechte Maustaste oder die Taste für die Flagge.
tutorial-flag-elsewhere =
    Nicht dort. { $touch ->
        [yes] Halte das Feld gedrückt, das eine Mine zeigt.
       *[no] Mach einen Rechtsklick auf das Feld, das eine Mine zeigt.
    }
tutorial-needs-no-flag =
    Dieses Feld ist sicher und braucht keine Flagge. { $touch ->
        [yes] Tippe einfach darauf.
       *[no] Klicke einfach darauf.
    }
tutorial-would-lose =
    Das ist die Mine. Sie zu öffnen hieße verlieren. { $touch ->
        [yes] Tippe auf das Feld mit dem Haken.
       *[no] Klicke auf das Feld mit dem Haken.
    }
tutorial-open-elsewhere =
    Nicht dort. { $touch ->
        [yes] Tippe auf das Feld mit dem Haken.
       *[no] Klicke auf das Feld mit dem Haken.
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] Tippe auf die eingekreiste Zahl selbst.
        [hold] Halte die eingekreiste Zahl selbst gedrückt.
        [middle-click] Klicke mit der mittleren Maustaste auf die eingekreiste Zahl selbst.
       *[click] Klicke auf die eingekreiste Zahl selbst.
    }
tutorial-chord-hit-mine =
    Die eingekreiste Flagge ist falsch, daher hat der Chord eine Mine geöffnet. Hier wird der Zug zurückgenommen. { $touch ->
        [yes] Halte die Flagge gedrückt, um sie zu entfernen.
       *[no] Entferne die Flagge per Rechtsklick.
    }
tutorial-hit-mine =
    Das war eine Mine. Ein echtes Spiel wäre jetzt vorbei. { $touch ->
        [yes] Hier wird der Zug zurückgenommen: Halte das Feld gedrückt, um es zu flaggen.
       *[no] Hier wird der Zug zurückgenommen: Flagge das Feld per Rechtsklick.
    }
tutorial-chord-refused = Eine Zahl öffnet ihre Nachbarn nur, wenn sie genau so viele Flaggen berührt, wie sie anzeigt.
tutorial-wrong-flag =
    Die eingekreiste Flagge ist falsch. { $touch ->
        [yes] Halte sie gedrückt, um sie zu entfernen.
       *[no] Entferne sie per Rechtsklick.
    }
tutorial-advice-open =
    Die eingekreiste { $number } hat alle ihre Flaggen. { $touch ->
        [yes] Tippe an, was abgehakt ist.
       *[no] Klicke an, was abgehakt ist.
    }
tutorial-advice-flag =
    Die eingekreiste { $number } hat sonst keinen Platz für eine Mine. { $touch ->
        [yes] Halte gedrückt, was markiert ist.
       *[no] Flagge per Rechtsklick, was markiert ist.
    }
tutorial-keys-task =
    { $count ->
       *[other] Per Tastatur: Geh mit den Pfeiltasten zu { $cells } und drücke { $key }.
    }
tutorial-keys-free-play = Per Tastatur: Pfeiltasten bewegen, { $open } öffnet, { $flag } setzt eine Flagge und { $jump } springt zu einem markierten Feld.
tutorial-keys-won = Tab führt zum nächsten Schritt.
tutorial-board = Spielfeld { $number } von { $total }
tutorial-next-board = Nächstes Spielfeld
tutorial-first-lesson = Erste Lektion
learn-how-to-play = Anleitung
learn-tutorial-gist = Die Regeln, auf vier kleinen Spielfeldern.
learn-drills-gist = Deine Fehler, für einen neuen Versuch.
learn-puzzles-gist = Eine endlose Serie, die immer schwerer wird.
learn-puzzles-gist-best = Eine endlose Serie. Deine längste: { $best }.
learn-puzzles-gist-running = Du hast { $run } in Folge. Deine längste Serie: { $best }.
learn-analyse-gist = Jede Stellung, oder ein Replay aus einem anderen Programm.
learn-lessons = Lektionen
learn-lessons-done = { $done } von { $total } geschafft
learn-done = Fertig
learn-up-next = Weiter
learn-unsaved = Der Browserspeicher ist voll oder gesperrt. Schließt du den Tab, ist dein Lernstand weg.
learn-all-lessons = Alle Lektionen
learn-mines-left =
    { $count ->
        [1] noch { $count } Mine
       *[other] noch { $count } Minen
    }
exercise-next = Weiter
exercise-finding = Stellung wird gesucht …
exercise-unloaded = Die Aufgabe konnte nicht geladen werden. Dein Spiel bleibt erhalten.
lesson-unknown-title = Lektion nicht gefunden
lesson-unknown = Es gibt keine Lektion mit diesem Namen.
lesson-example = Beispiel
lesson-only-example = Das ist nur das Beispiel. Drücke „Probieren“.
lesson-try-it = Probieren
lesson-my-game = Mein Spiel
lesson-target = Löse { $count } Aufgaben ohne Fehler und Hilfe, um die Lektion abzuschließen.
lesson-tally = { $solved } von { $total } gelöst
lesson-solved = Gelöst. Noch { $left }, dann ist die Lektion geschafft.
lesson-finished = Gelöst. Du hast diese Lektion geschafft.
lesson-solved-with-help = Gelöst, aber mit Fehler oder Hilfe. Versuch jetzt eine ohne.
lesson-see-example = Beispiel ansehen
lesson-another = Noch eine
lesson-next = Nächste Lektion
drill-due-count = { $count } fällig
drill-solved-unsaved = Gelöst. { $reason }
drill-solved-last = Sauber gelöst. Diese Übung sitzt und kommt nicht wieder.
drill-solved-cleanly = Sauber gelöst. Die Übung kommt jedes Mal später wieder, nach dem vierten Mal gar nicht mehr.
drill-solved-with-help = Gelöst, aber nicht sauber. Die Übung kommt in zehn Minuten wieder.
drill-due =
    { $count ->
        [one] { $count } Stellung aus deinen Spielen wartet auf einen neuen Versuch.
       *[other] { $count } Stellungen aus deinen Spielen warten auf einen neuen Versuch.
    }
drill-next-in-minutes =
    { $count ->
        [one] Keine Übung fällig. Die nächste kommt in { $count } Minute.
       *[other] Keine Übung fällig. Die nächste kommt in { $count } Minuten.
    }
drill-next-in-hours =
    { $count ->
        [one] Keine Übung fällig. Die nächste kommt in { $count } Stunde.
       *[other] Keine Übung fällig. Die nächste kommt in { $count } Stunden.
    }
drill-next-in-days =
    { $count ->
        [one] Keine Übung fällig. Die nächste kommt in { $count } Tag.
       *[other] Keine Übung fällig. Die nächste kommt in { $count } Tagen.
    }
drill-none = Keine Übung fällig. Fehler und unnötige Ratezüge aus deinen Spielen landen hier.
drill-learnt = Du hast schon { $count } gemeistert.
drill-solve-puzzles = Rätsel lösen
puzzle-standing = Stufe { $level } · Serie { $streak }
puzzle-solved = Gelöst: { $run } in Folge. Deine längste Serie: { $best }.
puzzle-run-ended = Gelöst, aber ein Fehler oder Hilfe beendet die Serie. Deine längste: { $best }.
