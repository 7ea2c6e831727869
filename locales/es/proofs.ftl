### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $count ->
        [one]
            { $last ->
                [yes] El { $number } de { $at } solo tiene { $count } casilla tapada para su última mina, así que { $cells } es una mina.
               *[no] El { $number } de { $at } solo tiene { $count } casilla tapada para su mina, así que { $cells } es una mina.
            }
       *[other]
            { $last ->
                [yes] El { $number } de { $at } solo tiene { $count } casillas tapadas para sus últimas { $count } minas, así que { $cells } son minas.
               *[no] El { $number } de { $at } solo tiene { $count } casillas tapadas para sus { $count } minas, así que { $cells } son minas.
            }
    }
proof-zero =
    { $count ->
        [one] El 0 de { $at } no toca ninguna mina, así que { $cells } es segura.
       *[other] El 0 de { $at } no toca ninguna mina, así que { $cells } son seguras.
    }
proof-showing =
    { $number ->
        [one] El { $number } de { $at } tiene su mina a la vista,
       *[other] El { $number } de { $at } tiene todas sus minas a la vista,
    } { $count ->
        [one] así que { $cells } es segura.
       *[other] así que { $cells } son seguras.
    }
proof-flagged =
    { $number ->
        [one] El { $number } de { $at } tiene su mina marcada,
       *[other] El { $number } de { $at } tiene todas sus minas marcadas,
    } { $count ->
        [one] así que { $cells } es segura.
       *[other] así que { $cells } son seguras.
    }
proof-satisfied =
    { $known_count ->
        [one]
            { $last ->
                [yes] El { $number } de { $at } tiene su última mina en { $known },
               *[no] El { $number } de { $at } tiene su mina en { $known },
            }
       *[other]
            { $last ->
                [yes] El { $number } de { $at } tiene sus últimas { $known_count } minas en { $known },
               *[no] El { $number } de { $at } tiene sus { $known_count } minas en { $known },
            }
    } { $count ->
        [one] así que { $cells } es segura.
       *[other] así que { $cells } son seguras.
    }
proof-has-one =
    { $last ->
        [yes] El { $number } de { $at } tiene su última mina en { $shared }.
       *[no] El { $number } de { $at } tiene su mina en { $shared }.
    }
proof-has-several =
    { $last ->
        [yes] El { $number } de { $at } tiene sus últimas { $mines } minas entre { $shared }.
       *[no] El { $number } de { $at } tiene sus { $mines } minas entre { $shared }.
    }
proof-at-least-one =
    { $own_count ->
        [one] El { $number } de { $at } puede tener como máximo { $own_count } mina en { $own }, así que tiene al menos 1 en { $shared }.
       *[other] El { $number } de { $at } puede tener como máximo { $own_count } minas en { $own }, así que tiene al menos 1 en { $shared }.
    }
proof-at-least-several =
    { $own_count ->
        [one] El { $number } de { $at } puede tener como máximo { $own_count } mina en { $own }, así que tiene al menos { $mines } entre { $shared }.
       *[other] El { $number } de { $at } puede tener como máximo { $own_count } minas en { $own }, así que tiene al menos { $mines } entre { $shared }.
    }
proof-touch =
    { $shared_count ->
        [2] Ambas tocan el { $number } de { $at },
       *[other] Todas tocan el { $number } de { $at },
    } { $count ->
        [one] así que { $cells } es segura.
       *[other] así que { $cells } son seguras.
    }
proof-touch-known =
    { $shared_count ->
        [2] Ambas tocan el { $number } de { $at },
       *[other] Todas tocan el { $number } de { $at },
    } { $known_count ->
        [one] que ya tiene mina en { $known },
       *[other] que ya tiene minas en { $known },
    } { $count ->
        [one] así que { $cells } es segura.
       *[other] así que { $cells } son seguras.
    }
proof-at-most-one = El { $number } de { $at } admite como máximo 1 mina en { $shared }.
proof-at-most-several = El { $number } de { $at } admite como máximo { $mines } minas entre { $shared }.
proof-at-most-one-known =
    { $known_count ->
        [one] El { $number } de { $at }, que ya tiene mina en { $known }, admite como máximo 1 más en { $shared }.
       *[other] El { $number } de { $at }, que ya tiene minas en { $known }, admite como máximo 1 más en { $shared }.
    }
proof-at-most-several-known =
    { $known_count ->
        [one] El { $number } de { $at }, que ya tiene mina en { $known }, admite como máximo { $mines } más entre { $shared }.
       *[other] El { $number } de { $at }, que ya tiene minas en { $known }, admite como máximo { $mines } más entre { $shared }.
    }
proof-needs-more =
    { $count ->
        [one] El { $number } de { $at } necesita { $count } más, así que { $cells } es una mina.
       *[other] El { $number } de { $at } necesita { $count } más, así que { $cells } son minas.
    }
proof-suppose-mine = Supón que { $cell } es una mina.
proof-suppose-safe = Supón que { $cell } es segura.
proof-then-safe =
    { $count ->
        [one] Entonces el { $number } de { $at } estaría completo, y { $cells } sería segura.
       *[other] Entonces el { $number } de { $at } estaría completo, y { $cells } serían seguras.
    }
proof-then-mines =
    { $count ->
        [one] Entonces el { $number } de { $at } necesitaría una mina en { $cells }.
       *[other] Entonces el { $number } de { $at } necesitaría minas en { $cells }.
    }
proof-too-few = Pero al { $number } de { $at } le faltarían minas.
proof-too-many = Pero al { $number } de { $at } le sobrarían minas.
proof-so-safe = Por tanto, { $cell } es segura.
proof-so-mine = Por tanto, { $cell } es una mina.
proof-number-to-satisfy = el { $number } de { $at }
proof-every-way-mine = Todas las formas de completar a la vez { $numbers } ponen una mina en { $cell }, así que { $cell } es una mina.
proof-every-way-safe = Todas las formas de completar a la vez { $numbers } dejan { $cell } sin mina, así que { $cell } es segura.
proof-count-no-room =
    { $left ->
        [one] Queda { $left } mina por encontrar y no cabe en otro lugar, así que { $cell } es una mina.
       *[other] Quedan { $left } minas por encontrar y no caben en otro lugar, así que { $cell } es una mina.
    }
proof-count-none-left = Según el total de minas, no hay más, así que { $cell } es segura.
proof-count-mine-one-number =
    { $left ->
        [one] Queda exactamente { $left } mina por encontrar.
       *[other] Quedan exactamente { $left } minas por encontrar.
    } Con ese total, todas las formas de completar el { $number } de { $at } usan { $cell }, así que { $cell } es una mina.
proof-count-mine =
    { $left ->
        [one] Queda exactamente { $left } mina por encontrar.
       *[other] Quedan exactamente { $left } minas por encontrar.
    } Con ese total, todas las formas de completar { $numbers } usan { $cell }, así que { $cell } es una mina.
proof-count-safe =
    { $left ->
        [one] Queda exactamente { $left } mina por encontrar.
       *[other] Quedan exactamente { $left } minas por encontrar.
    } Con ese total, ninguna forma de completar { $numbers } usa { $cell }, así que { $cell } es segura.
proof-count-needed-one-number =
    { $left ->
        [one] Solo queda { $left } mina por encontrar, y el { $number } de { $at } la necesita, así que { $cell } es segura.
       *[other] Solo quedan { $left } minas por encontrar, y el { $number } de { $at } las necesita todas, así que { $cell } es segura.
    }
proof-count-needed =
    { $left ->
        [one] Solo queda { $left } mina por encontrar, y { $numbers } la necesitan, así que { $cell } es segura.
       *[other] Solo quedan { $left } minas por encontrar, y { $numbers } las necesitan todas, así que { $cell } es segura.
    }
proof-number-that-needs = el { $number } de { $at }
proof-summary =
    { $count ->
        [one] Los números ya demuestran { $count } mina: { $cells }.
       *[other] Los números ya demuestran { $count } minas: { $cells }.
    }
proof-more-cells = { $count } más
proof-more-numbers = { $count } números más
hint-cell-is-safe = { $cell } es segura.
hint-cell-is-mine = { $cell } es una mina.
hint-step = Paso { $index } de { $count }: { $step }
hint-nudge-safe =
    { $region ->
        [top-left] Hay una casilla segura arriba a la izquierda.
        [top] Hay una casilla segura arriba.
        [top-right] Hay una casilla segura arriba a la derecha.
        [left] Hay una casilla segura a la izquierda.
        [right] Hay una casilla segura a la derecha.
        [bottom-left] Hay una casilla segura abajo a la izquierda.
        [bottom] Hay una casilla segura abajo.
        [bottom-right] Hay una casilla segura abajo a la derecha.
       *[middle] Hay una casilla segura en el centro.
    }
hint-nudge-wrong-flag =
    { $region ->
        [top-left] Tienes una bandera mal puesta arriba a la izquierda.
        [top] Tienes una bandera mal puesta arriba.
        [top-right] Tienes una bandera mal puesta arriba a la derecha.
        [left] Tienes una bandera mal puesta a la izquierda.
        [right] Tienes una bandera mal puesta a la derecha.
        [bottom-left] Tienes una bandera mal puesta abajo a la izquierda.
        [bottom] Tienes una bandera mal puesta abajo.
        [bottom-right] Tienes una bandera mal puesta abajo a la derecha.
       *[middle] Tienes una bandera mal puesta en el centro.
    }
hint-nudge-guess = Ninguna casilla es del todo segura: hay que adivinar.
hint-nothing-safe = Ninguna casilla es del todo segura.
hint-least-risky = La casilla menos arriesgada es { $cell }, con un { $risk }% de riesgo de mina.
hint-flag-is-wrong = Tu bandera en { $cell } está mal.
hint-look-at-number = Fíjate en el { $number } de { $at }.
hint-look-at-mine-count = Fíjate en el total de minas.
hint-look-at-several = Fíjate en { $clues }.
hint-number-to-look-at = el { $number } de { $at }
hint-mine-count-to-look-at = el total de minas
hint-could-be-mine = { $cell } podría ser una mina: el riesgo es del { $risk }%. Las minas tenues son una distribución que encaja con todos los números.
hint-must-be-mine = { $cell } tiene que ser una mina, así que no hay que abrirla. Las minas tenues son una distribución que encaja.
hint-could-be-safe = { $cell } podría ser segura. Las minas tenues encajan con todos los números y la dejan libre.
hint-must-be-safe = { $cell } no puede ser una mina. Las minas tenues encajan con todos los números y la dejan libre.
hint-mark-clue = con recuadro
hint-mark-mine = con señal de mina
hint-mark-safe = con señal de casilla segura
hint-mark-guess = con señal de mejor apuesta
hint-mark-played = con recuadro de casilla jugada
hint-mark-supposed = con mina supuesta
hint-marked-cells = { $cells }: { $mark }.
hint-marked-many = { $count } casillas: { $mark }.
pattern-counting = Es un simple conteo.
pattern-satisfied = Es un número completo.
pattern-along-a-wall =
    { $reduced ->
        [yes] Es un { $numbers } al restar las minas conocidas.
       *[no] Es un { $numbers }.
    }
pattern-overlap = Es un solapamiento.
pattern-chain = Es una cadena de números.
pattern-mine-count = Se deduce del total de minas.
pattern-fifty-fifty = Es un 50/50.
advice-safe = { $cell } es segura.
advice-safe-exact = { $cell } es segura, y con juego perfecto se gana el { $win }% de las veces.
advice-guess = { $cell } parece la mejor apuesta, con un { $risk }% de riesgo de mina.
advice-guess-exact = { $cell } es la mejor apuesta: { $risk }% de riesgo y { $win }% de victorias.
advice-wins-more =
    { $standing ->
        [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%) y gana más: el { $win }% frente al { $other_win }%.
        [as-safe] { $cell } tiene el mismo riesgo que { $other } y gana más: el { $win }% frente al { $other_win }%.
       *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero gana más: el { $win }% frente al { $other_win }%.
    }
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%).
               *[as-safe] { $cell } tiene un poco menos de riesgo que { $other }.
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero no gana más a menudo.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y gana con la misma frecuencia.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero gana con la misma frecuencia.
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%) y gana un poco más a menudo.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y gana un poco más a menudo.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero gana un poco más a menudo.
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%) y da la mayor probabilidad de ganar.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y da la mayor probabilidad de ganar.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero da la mayor probabilidad de ganar.
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%), y en { $cell } habrá que adivinar tarde o temprano.
                [as-safe] { $cell } tiene el mismo riesgo que { $other }, y en { $cell } habrá que adivinar tarde o temprano.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero en { $cell } habrá que adivinar tarde o temprano.
            }
        [tells-more]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%) y es más probable que te dé información.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y es más probable que te dé información.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero es más probable que te dé información.
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%) y puede ahorrarte un 50/50.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y puede ahorrarte un 50/50.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero puede ahorrarte un 50/50.
            }
        [safer-next]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%) y debería dejar después una apuesta más segura.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y debería dejar después una apuesta más segura.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero debería dejar después una apuesta más segura.
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell } tiene menos riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero no parece mejor.
                [as-safe] { $cell } tiene el mismo riesgo que { $other } y parece al menos igual de buena.
               *[riskier] { $cell } tiene más riesgo que { $other } ({ $risk }% frente a { $other_risk }%), pero parece al menos igual de buena.
            }
    }
analysis-won = Todas las casillas tapadas son minas, así que la partida está ganada.
analysis-total-alone =
    { $mines ->
        [one] Imposible. Las casillas tapadas y las minas a la vista no pueden dar un total de { $mines } mina.
       *[other] Imposible. Las casillas tapadas y las minas a la vista no pueden dar un total de { $mines } minas.
    }
analysis-number = Imposible. El número de { $at } no cuadra con las casillas que lo rodean.
analysis-number-and-total =
    { $mines ->
        [one] Imposible. El número de { $at } no cuadra con un total de { $mines } mina.
       *[other] Imposible. El número de { $at } no cuadra con un total de { $mines } minas.
    }
analysis-numbers = Imposible. Los números de { $cells } se contradicen.
analysis-numbers-and-total =
    { $mines ->
        [one] Imposible. Los números de { $cells } no cuadran con un total de { $mines } mina.
       *[other] Imposible. Los números de { $cells } no cuadran con un total de { $mines } minas.
    }
analysis-many-numbers = Imposible. Los { $count } números resaltados se contradicen.
analysis-many-numbers-and-total =
    { $mines ->
        [one] Imposible. Los { $count } números resaltados no cuadran con un total de { $mines } mina.
       *[other] Imposible. Los { $count } números resaltados no cuadran con un total de { $mines } minas.
    }
