### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $count ->
        [one]
            { $last ->
                [yes] Die { $number } auf { $at } hat nur { $count } verdecktes Feld für ihre letzte Mine, also ist { $cells } eine Mine.
               *[no] Die { $number } auf { $at } hat nur { $count } verdecktes Feld für ihre Mine, also ist { $cells } eine Mine.
            }
       *[other]
            { $last ->
                [yes] Die { $number } auf { $at } hat nur { $count } verdeckte Felder für ihre letzten { $count } Minen, also sind { $cells } Minen.
               *[no] Die { $number } auf { $at } hat nur { $count } verdeckte Felder für ihre { $count } Minen, also sind { $cells } Minen.
            }
    }
proof-zero =
    { $count ->
        [one] Die 0 auf { $at } berührt keine Mine, also ist { $cells } sicher.
       *[other] Die 0 auf { $at } berührt keine Mine, also sind { $cells } sicher.
    }
proof-showing =
    { $number ->
        [one] Die Mine der { $number } auf { $at } ist schon zu sehen,
       *[other] Alle Minen der { $number } auf { $at } sind schon zu sehen,
    } { $count ->
        [one] also ist { $cells } sicher.
       *[other] also sind { $cells } sicher.
    }
proof-flagged =
    { $number ->
        [one] Die Mine der { $number } auf { $at } ist schon geflaggt,
       *[other] Alle Minen der { $number } auf { $at } sind schon geflaggt,
    } { $count ->
        [one] also ist { $cells } sicher.
       *[other] also sind { $cells } sicher.
    }
proof-satisfied =
    { $known_count ->
        [one]
            { $last ->
                [yes] Die { $number } auf { $at } hat ihre letzte Mine in { $known },
               *[no] Die { $number } auf { $at } hat ihre Mine in { $known },
            }
       *[other]
            { $last ->
                [yes] Die { $number } auf { $at } hat ihre letzten { $known_count } Minen in { $known },
               *[no] Die { $number } auf { $at } hat ihre { $known_count } Minen in { $known },
            }
    } { $count ->
        [one] also ist { $cells } sicher.
       *[other] also sind { $cells } sicher.
    }
proof-has-one =
    { $last ->
        [yes] Die { $number } auf { $at } hat ihre letzte Mine in { $shared }.
       *[no] Die { $number } auf { $at } hat ihre Mine in { $shared }.
    }
proof-has-several =
    { $last ->
        [yes] Die { $number } auf { $at } hat ihre letzten { $mines } Minen irgendwo in { $shared }.
       *[no] Die { $number } auf { $at } hat ihre { $mines } Minen irgendwo in { $shared }.
    }
proof-at-least-one =
    { $own_count ->
        [one] Die { $number } auf { $at } kann höchstens { $own_count } Mine in { $own } haben, also hat sie mindestens 1 in { $shared }.
       *[other] Die { $number } auf { $at } kann höchstens { $own_count } Minen in { $own } haben, also hat sie mindestens 1 in { $shared }.
    }
proof-at-least-several =
    { $own_count ->
        [one] Die { $number } auf { $at } kann höchstens { $own_count } Mine in { $own } haben, also hat sie mindestens { $mines } irgendwo in { $shared }.
       *[other] Die { $number } auf { $at } kann höchstens { $own_count } Minen in { $own } haben, also hat sie mindestens { $mines } irgendwo in { $shared }.
    }
proof-touch =
    { $shared_count ->
        [2] Beide Felder berühren die { $number } auf { $at },
       *[other] Alle diese Felder berühren die { $number } auf { $at },
    } { $count ->
        [one] also ist { $cells } sicher.
       *[other] also sind { $cells } sicher.
    }
proof-touch-known =
    { $shared_count ->
        [2] Beide Felder berühren die { $number } auf { $at },
       *[other] Alle diese Felder berühren die { $number } auf { $at },
    } { $known_count ->
        [one] die schon die Mine { $known } hat,
       *[other] die schon die Minen { $known } hat,
    } { $count ->
        [one] also ist { $cells } sicher.
       *[other] also sind { $cells } sicher.
    }
proof-at-most-one = Die { $number } auf { $at } erlaubt höchstens 1 Mine in { $shared }.
proof-at-most-several = Die { $number } auf { $at } erlaubt in { $shared } zusammen höchstens { $mines } Minen.
proof-at-most-one-known =
    { $known_count ->
        [one] Die { $number } auf { $at } hat schon die Mine { $known } und erlaubt höchstens 1 Mine in { $shared }.
       *[other] Die { $number } auf { $at } hat schon die Minen { $known } und erlaubt höchstens 1 Mine in { $shared }.
    }
proof-at-most-several-known =
    { $known_count ->
        [one] Die { $number } auf { $at } hat schon die Mine { $known } und erlaubt in { $shared } zusammen höchstens { $mines } Minen.
       *[other] Die { $number } auf { $at } hat schon die Minen { $known } und erlaubt in { $shared } zusammen höchstens { $mines } Minen.
    }
proof-needs-more =
    { $count ->
        [one] Die { $number } auf { $at } braucht noch { $count } weitere, also ist { $cells } eine Mine.
       *[other] Die { $number } auf { $at } braucht noch { $count } weitere, also sind { $cells } Minen.
    }
proof-suppose-mine = Angenommen, { $cell } wäre eine Mine.
proof-suppose-safe = Angenommen, { $cell } wäre sicher.
proof-then-safe =
    { $count ->
        [one] Dann wäre die { $number } auf { $at } erfüllt, also wäre { $cells } sicher.
       *[other] Dann wäre die { $number } auf { $at } erfüllt, also wären { $cells } sicher.
    }
proof-then-mines =
    { $count ->
        [one] Dann bräuchte die { $number } auf { $at } eine Mine in { $cells }.
       *[other] Dann bräuchte die { $number } auf { $at } Minen in { $cells }.
    }
proof-too-few = Damit hätte die { $number } auf { $at } zu wenige Minen.
proof-too-many = Damit hätte die { $number } auf { $at } zu viele Minen.
proof-so-safe = Also ist { $cell } sicher.
proof-so-mine = Also ist { $cell } eine Mine.
proof-number-to-satisfy = die { $number } auf { $at }
proof-every-way-mine = Egal, wie man { $numbers } zugleich erfüllt: { $cell } ist immer belegt, also ist { $cell } eine Mine.
proof-every-way-safe = Egal, wie man { $numbers } zugleich erfüllt: { $cell } bleibt immer frei, also ist { $cell } sicher.
proof-count-no-room =
    { $left ->
        [one] Es fehlt noch { $left } Mine, und woanders ist kein Platz, also ist { $cell } eine Mine.
       *[other] Es fehlen noch { $left } Minen, und woanders ist kein Platz, also ist { $cell } eine Mine.
    }
proof-count-none-left = Laut Minenzahl gibt es keine weiteren Minen, also ist { $cell } sicher.
proof-count-mine-one-number =
    { $left ->
        [one] Es fehlt noch genau { $left } Mine.
       *[other] Es fehlen noch genau { $left } Minen.
    } Egal, wie man bei dieser Anzahl die { $number } auf { $at } erfüllt: { $cell } ist immer belegt, also ist { $cell } eine Mine.
proof-count-mine =
    { $left ->
        [one] Es fehlt noch genau { $left } Mine.
       *[other] Es fehlen noch genau { $left } Minen.
    } Egal, wie man bei dieser Anzahl { $numbers } erfüllt: { $cell } ist immer belegt, also ist { $cell } eine Mine.
proof-count-safe =
    { $left ->
        [one] Es fehlt noch genau { $left } Mine.
       *[other] Es fehlen noch genau { $left } Minen.
    } Egal, wie man bei dieser Anzahl { $numbers } erfüllt: { $cell } bleibt immer frei, also ist { $cell } sicher.
proof-count-needed-one-number =
    { $left ->
        [one] Es fehlt nur noch { $left } Mine, und die { $number } auf { $at } braucht sie, also ist { $cell } sicher.
       *[other] Es fehlen nur noch { $left } Minen, und die { $number } auf { $at } braucht sie alle, also ist { $cell } sicher.
    }
proof-count-needed =
    { $left ->
        [one] Es fehlt nur noch { $left } Mine, und { $numbers } brauchen sie, also ist { $cell } sicher.
       *[other] Es fehlen nur noch { $left } Minen, und { $numbers } brauchen sie alle, also ist { $cell } sicher.
    }
proof-number-that-needs = die { $number } auf { $at }
proof-summary =
    { $count ->
        [one] Die Zahlen beweisen schon { $count } Mine: { $cells }.
       *[other] Die Zahlen beweisen schon { $count } Minen: { $cells }.
    }
proof-more-cells = { $count } weitere
proof-more-numbers = { $count } weitere Zahlen
hint-cell-is-safe = { $cell } ist sicher.
hint-cell-is-mine = { $cell } ist eine Mine.
hint-step = Schritt { $index } von { $count }: { $step }
hint-nudge-safe =
    { $region ->
        [top-left] Oben links gibt es ein sicheres Feld.
        [top] Oben gibt es ein sicheres Feld.
        [top-right] Oben rechts gibt es ein sicheres Feld.
        [left] Links gibt es ein sicheres Feld.
        [right] Rechts gibt es ein sicheres Feld.
        [bottom-left] Unten links gibt es ein sicheres Feld.
        [bottom] Unten gibt es ein sicheres Feld.
        [bottom-right] Unten rechts gibt es ein sicheres Feld.
       *[middle] In der Mitte gibt es ein sicheres Feld.
    }
hint-nudge-wrong-flag =
    { $region ->
        [top-left] Eine deiner Flaggen oben links ist falsch.
        [top] Eine deiner Flaggen oben ist falsch.
        [top-right] Eine deiner Flaggen oben rechts ist falsch.
        [left] Eine deiner Flaggen links ist falsch.
        [right] Eine deiner Flaggen rechts ist falsch.
        [bottom-left] Eine deiner Flaggen unten links ist falsch.
        [bottom] Eine deiner Flaggen unten ist falsch.
        [bottom-right] Eine deiner Flaggen unten rechts ist falsch.
       *[middle] Eine deiner Flaggen in der Mitte ist falsch.
    }
hint-nudge-guess = Kein Feld ist eindeutig sicher, du musst also raten.
hint-nothing-safe = Kein Feld ist eindeutig sicher.
hint-least-risky = Am wenigsten riskant ist { $cell }, mit { $risk } % Minenrisiko.
hint-flag-is-wrong = Deine Flagge auf { $cell } ist falsch.
hint-look-at-number = Sieh dir die { $number } auf { $at } an.
hint-look-at-mine-count = Sieh dir die Minenzahl an.
hint-look-at-several = Sieh dir { $clues } an.
hint-number-to-look-at = die { $number } auf { $at }
hint-mine-count-to-look-at = die Minenzahl
hint-could-be-mine = { $cell } könnte eine Mine sein: Das Risiko beträgt { $risk } %. Die blassen Minen zeigen eine Verteilung, die zu allen Zahlen passt.
hint-must-be-mine = { $cell } muss eine Mine sein und darf nicht geöffnet werden. Die blassen Minen zeigen eine passende Verteilung.
hint-could-be-safe = { $cell } könnte sicher sein. Die blassen Minen passen zu allen Zahlen und lassen es frei.
hint-must-be-safe = { $cell } kann keine Mine sein. Die blassen Minen passen zu allen Zahlen und lassen es frei.
hint-mark-clue = eingekreist
hint-mark-mine = als Mine markiert
hint-mark-safe = als sicher abgehakt
hint-mark-guess = als bester Ratezug markiert
hint-mark-played = als gespielt eingekreist
hint-mark-supposed = als Mine angenommen
hint-marked-cells = { $cells }: { $mark }.
hint-marked-many = { $count } Felder: { $mark }.
pattern-counting = Das ist einfaches Abzählen.
pattern-satisfied = Das ist eine erfüllte Zahl.
pattern-along-a-wall =
    { $reduced ->
        [yes] Das ist ein { $numbers }, wenn man die bekannten Minen abzieht.
       *[no] Das ist ein { $numbers }.
    }
pattern-overlap = Das ist eine Überlappung.
pattern-chain = Das ist eine Zahlenkette.
pattern-mine-count = Hier entscheidet die Minenzahl.
pattern-fifty-fifty = Das ist ein 50/50.
advice-safe = { $cell } ist sicher.
advice-safe-exact = { $cell } ist sicher, und bestes Spiel gewinnt in { $win } % der Fälle.
advice-guess = { $cell } scheint der beste Ratezug zu sein, mit { $risk } % Minenrisiko.
advice-guess-exact = { $cell } ist der beste Ratezug: { $risk } % Minenrisiko und { $win } % Siegchance.
advice-wins-more =
    { $standing ->
        [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und gewinnt { $win } % der Spiele statt { $other_win } %.
        [as-safe] { $cell } ist so sicher wie { $other } und gewinnt { $win } % der Spiele statt { $other_win } %.
       *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), gewinnt aber { $win } % der Spiele statt { $other_win } %.
    }
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %).
               *[as-safe] { $cell } ist einen Hauch sicherer als { $other }.
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %), gewinnt aber nicht öfter.
                [as-safe] { $cell } ist so sicher wie { $other } und gewinnt genauso oft.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), gewinnt aber genauso oft.
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und gewinnt einen Hauch öfter.
                [as-safe] { $cell } ist so sicher wie { $other } und gewinnt einen Hauch öfter.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), gewinnt aber einen Hauch öfter.
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und bietet am Ende die beste Chance.
                [as-safe] { $cell } ist so sicher wie { $other } und bietet am Ende die beste Chance.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), bietet aber am Ende die beste Chance.
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und muss früher oder später geraten werden.
                [as-safe] { $cell } ist so sicher wie { $other } und muss früher oder später geraten werden.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), muss aber früher oder später geraten werden.
            }
        [tells-more]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und verrät eher etwas Neues.
                [as-safe] { $cell } ist so sicher wie { $other } und verrät eher etwas Neues.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), verrät aber eher etwas Neues.
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und erspart dir vielleicht ein 50/50.
                [as-safe] { $cell } ist so sicher wie { $other } und erspart dir vielleicht ein 50/50.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), erspart dir aber vielleicht ein 50/50.
            }
        [safer-next]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %) und dürfte den nächsten Ratezug sicherer machen.
                [as-safe] { $cell } ist so sicher wie { $other } und dürfte den nächsten Ratezug sicherer machen.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), dürfte aber den nächsten Ratezug sicherer machen.
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell } ist sicherer als { $other } ({ $risk } % statt { $other_risk } %), wirkt aber nicht besser.
                [as-safe] { $cell } ist so sicher wie { $other } und wirkt mindestens genauso gut.
               *[riskier] { $cell } ist riskanter als { $other } ({ $risk } % statt { $other_risk } %), wirkt aber mindestens genauso gut.
            }
    }
analysis-won = Jedes verdeckte Feld ist eine Mine, das Spiel ist also gewonnen.
analysis-total-alone =
    { $mines ->
        [one] Unmöglich. Die verdeckten Felder und die sichtbaren Minen können nicht insgesamt { $mines } Mine ergeben.
       *[other] Unmöglich. Die verdeckten Felder und die sichtbaren Minen können nicht insgesamt { $mines } Minen ergeben.
    }
analysis-number = Unmöglich. Die Zahl auf { $at } lässt sich mit den Feldern ringsum nicht erfüllen.
analysis-number-and-total =
    { $mines ->
        [one] Unmöglich. Die Zahl auf { $at } lässt sich bei insgesamt { $mines } Mine nicht erfüllen.
       *[other] Unmöglich. Die Zahl auf { $at } lässt sich bei insgesamt { $mines } Minen nicht erfüllen.
    }
analysis-numbers = Unmöglich. Die Zahlen auf { $cells } widersprechen sich.
analysis-numbers-and-total =
    { $mines ->
        [one] Unmöglich. Die Zahlen auf { $cells } passen nicht zu insgesamt { $mines } Mine.
       *[other] Unmöglich. Die Zahlen auf { $cells } passen nicht zu insgesamt { $mines } Minen.
    }
analysis-many-numbers = Unmöglich. Die { $count } eingekreisten Zahlen widersprechen sich.
analysis-many-numbers-and-total =
    { $mines ->
        [one] Unmöglich. Die { $count } eingekreisten Zahlen passen nicht zu insgesamt { $mines } Mine.
       *[other] Unmöglich. Die { $count } eingekreisten Zahlen passen nicht zu insgesamt { $mines } Minen.
    }
