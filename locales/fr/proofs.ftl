### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $count ->
        [1]
            { $last ->
                [yes] Le { $number } en { $at } n’a qu’une case fermée pour sa dernière mine, donc { $cells } est une mine.
               *[no] Le { $number } en { $at } n’a qu’une case fermée pour sa mine, donc { $cells } est une mine.
            }
       *[other]
            { $last ->
                [yes] Le { $number } en { $at } n’a que { $count } cases fermées pour ses { $count } dernières mines, donc { $cells } sont des mines.
               *[no] Le { $number } en { $at } n’a que { $count } cases fermées pour ses { $count } mines, donc { $cells } sont des mines.
            }
    }
proof-zero =
    { $count ->
        [one] Le 0 en { $at } ne touche aucune mine, donc { $cells } est sûre.
       *[other] Le 0 en { $at } ne touche aucune mine, donc { $cells } sont sûres.
    }
proof-showing =
    { $number ->
        [1] La mine du { $number } en { $at } est déjà visible,
       *[other] Toutes les mines du { $number } en { $at } sont visibles,
    } { $count ->
        [one] donc { $cells } est sûre.
       *[other] donc { $cells } sont sûres.
    }
proof-flagged =
    { $number ->
        [1] La mine du { $number } en { $at } a son drapeau,
       *[other] Toutes les mines du { $number } en { $at } ont leur drapeau,
    } { $count ->
        [one] donc { $cells } est sûre.
       *[other] donc { $cells } sont sûres.
    }
proof-satisfied =
    { $known_count ->
        [one]
            { $last ->
                [yes] Le { $number } en { $at } a sa dernière mine en { $known },
               *[no] Le { $number } en { $at } a sa mine en { $known },
            }
       *[other]
            { $last ->
                [yes] Le { $number } en { $at } a ses { $known_count } dernières mines en { $known },
               *[no] Le { $number } en { $at } a ses { $known_count } mines en { $known },
            }
    } { $count ->
        [one] donc { $cells } est sûre.
       *[other] donc { $cells } sont sûres.
    }

proof-has-one =
    { $last ->
        [yes] Le { $number } en { $at } a sa dernière mine en { $shared }.
       *[no] Le { $number } en { $at } a sa mine en { $shared }.
    }
proof-has-several =
    { $last ->
        [yes] Le { $number } en { $at } a ses { $mines } dernières mines parmi { $shared }.
       *[no] Le { $number } en { $at } a ses { $mines } mines parmi { $shared }.
    }
proof-at-least-one =
    { $own_count ->
        [one] Le { $number } en { $at } peut avoir au plus { $own_count } mine en { $own }, donc il en a au moins 1 en { $shared }.
       *[other] Le { $number } en { $at } peut avoir au plus { $own_count } mines en { $own }, donc il en a au moins 1 en { $shared }.
    }
proof-at-least-several =
    { $own_count ->
        [one] Le { $number } en { $at } peut avoir au plus { $own_count } mine en { $own }, donc il en a au moins { $mines } parmi { $shared }.
       *[other] Le { $number } en { $at } peut avoir au plus { $own_count } mines en { $own }, donc il en a au moins { $mines } parmi { $shared }.
    }
proof-touch =
    { $shared_count ->
        [2] Ces deux cases touchent le { $number } en { $at },
       *[other] Toutes ces cases touchent le { $number } en { $at },
    } { $count ->
        [one] donc { $cells } est sûre.
       *[other] donc { $cells } sont sûres.
    }
proof-touch-known =
    { $shared_count ->
        [2] Ces deux cases touchent le { $number } en { $at },
       *[other] Toutes ces cases touchent le { $number } en { $at },
    } { $known_count ->
        [one] qui a déjà une mine en { $known },
       *[other] qui a déjà des mines en { $known },
    } { $count ->
        [one] donc { $cells } est sûre.
       *[other] donc { $cells } sont sûres.
    }

proof-at-most-one = Le { $number } en { $at } permet au plus 1 mine en { $shared }.
proof-at-most-several = Le { $number } en { $at } permet au plus { $mines } mines parmi { $shared }.
proof-at-most-one-known =
    { $known_count ->
        [one] Le { $number } en { $at }, qui a déjà une mine en { $known }, permet au plus 1 mine en { $shared }.
       *[other] Le { $number } en { $at }, qui a déjà des mines en { $known }, permet au plus 1 mine en { $shared }.
    }
proof-at-most-several-known =
    { $known_count ->
        [one] Le { $number } en { $at }, qui a déjà une mine en { $known }, permet au plus { $mines } mines parmi { $shared }.
       *[other] Le { $number } en { $at }, qui a déjà des mines en { $known }, permet au plus { $mines } mines parmi { $shared }.
    }
proof-needs-more =
    { $count ->
        [one] Il en faut { $count } de plus au { $number } en { $at }, donc { $cells } est une mine.
       *[other] Il en faut { $count } de plus au { $number } en { $at }, donc { $cells } sont des mines.
    }

proof-suppose-mine = Supposons que { $cell } soit une mine.
proof-suppose-safe = Supposons que { $cell } soit sûre.
proof-then-safe =
    { $count ->
        [one] Le { $number } en { $at } serait alors satisfait, donc { $cells } serait sûre.
       *[other] Le { $number } en { $at } serait alors satisfait, donc { $cells } seraient sûres.
    }
proof-then-mines =
    { $count ->
        [one] Le { $number } en { $at } exigerait alors une mine en { $cells }.
       *[other] Le { $number } en { $at } exigerait alors des mines en { $cells }.
    }
proof-too-few = Mais le { $number } en { $at } n’aurait pas assez de mines.
proof-too-many = Mais le { $number } en { $at } aurait trop de mines.
proof-so-safe = Donc { $cell } est sûre.
proof-so-mine = Donc { $cell } est une mine.

proof-number-to-satisfy = le { $number } en { $at }
proof-every-way-mine = Toute façon de satisfaire à la fois { $numbers } place une mine en { $cell }, donc { $cell } est une mine.
proof-every-way-safe = Toute façon de satisfaire à la fois { $numbers } laisse { $cell } sans mine, donc { $cell } est sûre.

proof-count-no-room =
    { $left ->
        [one] Il reste { $left } mine à trouver, et il n’y a pas d’autre place, donc { $cell } est une mine.
       *[other] Il reste { $left } mines à trouver, et il n’y a pas d’autre place, donc { $cell } est une mine.
    }
proof-count-none-left = D’après le compteur, il n’y a pas d’autre mine, donc { $cell } est sûre.
proof-count-mine-one-number =
    { $left ->
        [one] Il reste exactement { $left } mine à trouver.
       *[other] Il reste exactement { $left } mines à trouver.
    } Avec ce total, toute façon de satisfaire le { $number } en { $at } place une mine en { $cell }, donc { $cell } est une mine.
proof-count-mine =
    { $left ->
        [one] Il reste exactement { $left } mine à trouver.
       *[other] Il reste exactement { $left } mines à trouver.
    } Avec ce total, toute façon de satisfaire { $numbers } place une mine en { $cell }, donc { $cell } est une mine.
proof-count-safe =
    { $left ->
        [one] Il reste exactement { $left } mine à trouver.
       *[other] Il reste exactement { $left } mines à trouver.
    } Avec ce total, aucune façon de satisfaire { $numbers } ne place de mine en { $cell }, donc { $cell } est sûre.
proof-count-needed-one-number =
    { $left ->
        [1] Il ne reste qu’une mine à trouver, et le { $number } en { $at } en a besoin, donc { $cell } est sûre.
       *[other] Il ne reste que { $left } mines à trouver, et le { $number } en { $at } les exige toutes, donc { $cell } est sûre.
    }
proof-count-needed =
    { $left ->
        [1] Il ne reste qu’une mine à trouver, et { $numbers } en ont besoin, donc { $cell } est sûre.
       *[other] Il ne reste que { $left } mines à trouver, et { $numbers } les exigent toutes, donc { $cell } est sûre.
    }
proof-number-that-needs = le { $number } en { $at }

proof-summary =
    { $count ->
        [one] Les chiffres prouvent déjà { $count } mine : { $cells }.
       *[other] Les chiffres prouvent déjà { $count } mines : { $cells }.
    }
proof-more-cells = { $count } autres
proof-more-numbers = { $count } autres
hint-cell-is-safe = { $cell } est sûre.
hint-cell-is-mine = { $cell } est une mine.
hint-step = Étape { $index } sur { $count } : { $step }

hint-nudge-safe =
    { $region ->
        [top-left] Il y a une case sûre en haut à gauche.
        [top] Il y a une case sûre en haut.
        [top-right] Il y a une case sûre en haut à droite.
        [left] Il y a une case sûre à gauche.
        [right] Il y a une case sûre à droite.
        [bottom-left] Il y a une case sûre en bas à gauche.
        [bottom] Il y a une case sûre en bas.
        [bottom-right] Il y a une case sûre en bas à droite.
       *[middle] Il y a une case sûre au centre.
    }
hint-nudge-wrong-flag =
    { $region ->
        [top-left] Un de vos drapeaux est mal placé, en haut à gauche.
        [top] Un de vos drapeaux est mal placé, en haut.
        [top-right] Un de vos drapeaux est mal placé, en haut à droite.
        [left] Un de vos drapeaux est mal placé, à gauche.
        [right] Un de vos drapeaux est mal placé, à droite.
        [bottom-left] Un de vos drapeaux est mal placé, en bas à gauche.
        [bottom] Un de vos drapeaux est mal placé, en bas.
        [bottom-right] Un de vos drapeaux est mal placé, en bas à droite.
       *[middle] Un de vos drapeaux est mal placé, au centre.
    }
hint-nudge-guess = Aucune case n’est sûre : il faut parier.
hint-nothing-safe = Aucune case n’est sûre.
hint-least-risky = La case la moins risquée est { $cell }, avec { $risk } % de risque.
hint-flag-is-wrong = Votre drapeau en { $cell } est mal placé.

hint-look-at-number = Regardez le { $number } en { $at }.
hint-look-at-mine-count = Regardez le compteur de mines.
hint-look-at-several = Regardez { $clues }.
hint-number-to-look-at = le { $number } en { $at }
hint-mine-count-to-look-at = le compteur de mines

hint-could-be-mine = { $cell } peut être une mine : le risque est de { $risk } %. Les mines pâles montrent une disposition qui respecte tous les chiffres.
hint-must-be-mine = { $cell } est forcément une mine : il ne faut pas l’ouvrir. Les mines pâles montrent une disposition possible.
hint-could-be-safe = { $cell } peut être sans mine. Les mines pâles respectent tous les chiffres sans l’occuper.
hint-must-be-safe = { $cell } ne peut pas être une mine. Les mines pâles respectent tous les chiffres sans l’occuper.

hint-mark-clue = dans un cercle
hint-mark-mine = marque de mine
hint-mark-safe = coche de case sûre
hint-mark-guess = marque du meilleur pari
hint-mark-played = cercle du coup joué
hint-mark-supposed = mine supposée
hint-marked-cells = { $cells } : { $mark }.
hint-marked-many = { $count } cases : { $mark }.

pattern-counting = C’est un simple comptage.
pattern-satisfied = C’est un chiffre satisfait.
pattern-along-a-wall =
    { $reduced ->
        [yes] C’est un { $numbers }, une fois les mines connues soustraites.
       *[no] C’est un { $numbers }.
    }
pattern-overlap = C’est un chevauchement.
pattern-chain = C’est une chaîne de chiffres.
pattern-mine-count = C’est un décompte des mines.
pattern-fifty-fifty = C’est un 50/50.

advice-safe = { $cell } est sûre.
advice-safe-exact = { $cell } est sûre, et un jeu parfait gagne dans { $win } % des cas.
advice-guess = { $cell } semble le meilleur pari, avec { $risk } % de risque.
advice-guess-exact = { $cell } est le meilleur pari : { $risk } % de risque, et { $win } % de chances de gagner.

advice-wins-more =
    { $standing ->
        [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et gagne { $win } % des parties contre { $other_win } %.
        [as-safe] { $cell } présente le même risque que { $other }, et gagne { $win } % des parties contre { $other_win } %.
       *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais gagne { $win } % des parties contre { $other_win } %.
    }
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %).
               *[as-safe] { $cell } est un rien moins risquée que { $other }.
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), mais ne gagne pas plus souvent.
                [as-safe] { $cell } présente le même risque que { $other }, et gagne aussi souvent.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais gagne aussi souvent.
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et gagne un rien plus souvent.
                [as-safe] { $cell } présente le même risque que { $other }, et gagne un rien plus souvent.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais gagne un rien plus souvent.
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et offre les meilleures chances de gagner.
                [as-safe] { $cell } présente le même risque que { $other }, et offre les meilleures chances de gagner.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais offre les meilleures chances de gagner.
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et imposera un pari tôt ou tard.
                [as-safe] { $cell } présente le même risque que { $other }, et imposera un pari tôt ou tard.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais imposera un pari tôt ou tard.
            }
        [tells-more]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et a plus de chances de vous renseigner.
                [as-safe] { $cell } présente le même risque que { $other }, et a plus de chances de vous renseigner.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais a plus de chances de vous renseigner.
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et peut vous éviter un 50/50.
                [as-safe] { $cell } présente le même risque que { $other }, et peut vous éviter un 50/50.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais peut vous éviter un 50/50.
            }
        [safer-next]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), et devrait rendre le pari suivant plus sûr.
                [as-safe] { $cell } présente le même risque que { $other }, et devrait rendre le pari suivant plus sûr.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais devrait rendre le pari suivant plus sûr.
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell } est moins risquée que { $other } ({ $risk } % contre { $other_risk } %), mais ne semble pas meilleure.
                [as-safe] { $cell } présente le même risque que { $other }, et semble au moins aussi bonne.
               *[riskier] { $cell } est plus risquée que { $other } ({ $risk } % contre { $other_risk } %), mais semble au moins aussi bonne.
            }
    }

analysis-won = Toutes les cases fermées sont des mines : la partie est gagnée.
analysis-total-alone =
    { $mines ->
        [one] Impossible. Les cases fermées et les mines visibles ne peuvent pas donner un total de { $mines } mine.
       *[other] Impossible. Les cases fermées et les mines visibles ne peuvent pas donner un total de { $mines } mines.
    }
analysis-number = Impossible. Le chiffre en { $at } ne peut pas être satisfait par les cases voisines.
analysis-number-and-total =
    { $mines ->
        [one] Impossible. Le chiffre en { $at } ne peut pas être satisfait avec un total de { $mines } mine.
       *[other] Impossible. Le chiffre en { $at } ne peut pas être satisfait avec un total de { $mines } mines.
    }
analysis-numbers = Impossible. Les chiffres en { $cells } se contredisent.
analysis-numbers-and-total =
    { $mines ->
        [one] Impossible. Les chiffres en { $cells } contredisent un total de { $mines } mine.
       *[other] Impossible. Les chiffres en { $cells } contredisent un total de { $mines } mines.
    }
analysis-many-numbers = Impossible. Les { $count } chiffres cerclés se contredisent.
analysis-many-numbers-and-total =
    { $mines ->
        [one] Impossible. Les { $count } chiffres cerclés contredisent un total de { $mines } mine.
       *[other] Impossible. Les { $count } chiffres cerclés contredisent un total de { $mines } mines.
    }
