### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $count ->
        [1]
            { $last ->
                [yes] O { $number } em { $at } só tem { $count } casa fechada para sua última mina, então { $cells } é mina.
               *[no] O { $number } em { $at } só tem { $count } casa fechada para sua mina, então { $cells } é mina.
            }
       *[other]
            { $last ->
                [yes] O { $number } em { $at } só tem { $count } casas fechadas para suas { $count } últimas minas, então { $cells } são minas.
               *[no] O { $number } em { $at } só tem { $count } casas fechadas para suas { $count } minas, então { $cells } são minas.
            }
    }
proof-zero =
    { $count ->
        [1] O 0 em { $at } não toca nenhuma mina, então { $cells } é segura.
       *[other] O 0 em { $at } não toca nenhuma mina, então { $cells } são seguras.
    }
proof-showing =
    { $number ->
        [1] O { $number } em { $at } já tem sua mina à vista,
       *[other] O { $number } em { $at } já tem todas as suas minas à vista,
    } { $count ->
        [1] então { $cells } é segura.
       *[other] então { $cells } são seguras.
    }
proof-flagged =
    { $number ->
        [1] O { $number } em { $at } já tem sua mina marcada,
       *[other] O { $number } em { $at } já tem todas as suas minas marcadas,
    } { $count ->
        [1] então { $cells } é segura.
       *[other] então { $cells } são seguras.
    }
proof-satisfied =
    { $known_count ->
        [1]
            { $last ->
                [yes] O { $number } em { $at } tem sua última mina em { $known },
               *[no] O { $number } em { $at } tem sua mina em { $known },
            }
       *[other]
            { $last ->
                [yes] O { $number } em { $at } tem suas { $known_count } últimas minas em { $known },
               *[no] O { $number } em { $at } tem suas { $known_count } minas em { $known },
            }
    } { $count ->
        [1] então { $cells } é segura.
       *[other] então { $cells } são seguras.
    }

proof-has-one =
    { $last ->
        [yes] O { $number } em { $at } tem sua última mina em { $shared }.
       *[no] O { $number } em { $at } tem sua mina em { $shared }.
    }
proof-has-several =
    { $last ->
        [yes] O { $number } em { $at } tem suas { $mines } últimas minas entre { $shared }.
       *[no] O { $number } em { $at } tem suas { $mines } minas entre { $shared }.
    }
proof-at-least-one =
    { $own_count ->
        [1] O { $number } em { $at } pode ter no máximo { $own_count } mina em { $own }, então tem pelo menos 1 em { $shared }.
       *[other] O { $number } em { $at } pode ter no máximo { $own_count } minas em { $own }, então tem pelo menos 1 em { $shared }.
    }
proof-at-least-several =
    { $own_count ->
        [1] O { $number } em { $at } pode ter no máximo { $own_count } mina em { $own }, então tem pelo menos { $mines } entre { $shared }.
       *[other] O { $number } em { $at } pode ter no máximo { $own_count } minas em { $own }, então tem pelo menos { $mines } entre { $shared }.
    }
proof-touch =
    { $shared_count ->
        [2] Ambas tocam o { $number } em { $at },
       *[other] Todas elas tocam o { $number } em { $at },
    } { $count ->
        [1] então { $cells } é segura.
       *[other] então { $cells } são seguras.
    }
proof-touch-known =
    { $shared_count ->
        [2] Ambas tocam o { $number } em { $at },
       *[other] Todas elas tocam o { $number } em { $at },
    } { $known_count ->
        [1] que já tem mina em { $known },
       *[other] que já tem minas em { $known },
    } { $count ->
        [1] então { $cells } é segura.
       *[other] então { $cells } são seguras.
    }

proof-at-most-one = O { $number } em { $at } permite no máximo 1 mina em { $shared }.
proof-at-most-several = O { $number } em { $at } permite no máximo { $mines } minas entre { $shared }.
proof-at-most-one-known =
    { $known_count ->
        [1] O { $number } em { $at }, que já tem mina em { $known }, permite no máximo 1 mina em { $shared }.
       *[other] O { $number } em { $at }, que já tem minas em { $known }, permite no máximo 1 mina em { $shared }.
    }
proof-at-most-several-known =
    { $known_count ->
        [1] O { $number } em { $at }, que já tem mina em { $known }, permite no máximo { $mines } minas entre { $shared }.
       *[other] O { $number } em { $at }, que já tem minas em { $known }, permite no máximo { $mines } minas entre { $shared }.
    }
proof-needs-more =
    { $count ->
        [1] O { $number } em { $at } precisa de mais { $count }, então { $cells } é mina.
       *[other] O { $number } em { $at } precisa de mais { $count }, então { $cells } são minas.
    }

proof-suppose-mine = Suponha que { $cell } seja mina.
proof-suppose-safe = Suponha que { $cell } seja segura.
proof-then-safe =
    { $count ->
        [1] Aí o { $number } em { $at } estaria completo, então { $cells } seria segura.
       *[other] Aí o { $number } em { $at } estaria completo, então { $cells } seriam seguras.
    }
proof-then-mines =
    { $count ->
        [1] Aí o { $number } em { $at } precisaria de mina em { $cells }.
       *[other] Aí o { $number } em { $at } precisaria de minas em { $cells }.
    }
proof-too-few = Assim, faltariam minas para o { $number } em { $at }.
proof-too-many = Assim, o { $number } em { $at } teria minas demais.
proof-so-safe = Logo, { $cell } é segura.
proof-so-mine = Logo, { $cell } é mina.

proof-number-to-satisfy = o { $number } em { $at }
proof-every-way-mine = Todo jeito de completar ao mesmo tempo { $numbers } põe mina em { $cell }, então { $cell } é mina.
proof-every-way-safe = Todo jeito de completar ao mesmo tempo { $numbers } deixa { $cell } sem mina, então { $cell } é segura.

proof-count-no-room =
    { $left ->
        [1] Falta achar { $left } mina, e não há outro lugar para ela, então { $cell } é mina.
       *[other] Falta achar { $left } minas, e não há outro lugar para elas, então { $cell } é mina.
    }
proof-count-none-left = Pelo total de minas, não resta mais nenhuma, então { $cell } é segura.
proof-count-mine-one-number =
    { $left ->
        [1] Falta achar exatamente { $left } mina.
       *[other] Falta achar exatamente { $left } minas.
    } Com essa quantidade, todo jeito de completar o { $number } em { $at } põe mina em { $cell }, então { $cell } é mina.
proof-count-mine =
    { $left ->
        [1] Falta achar exatamente { $left } mina.
       *[other] Falta achar exatamente { $left } minas.
    } Com essa quantidade, todo jeito de completar { $numbers } põe mina em { $cell }, então { $cell } é mina.
proof-count-safe =
    { $left ->
        [1] Falta achar exatamente { $left } mina.
       *[other] Falta achar exatamente { $left } minas.
    } Com essa quantidade, nenhum jeito de completar { $numbers } põe mina em { $cell }, então { $cell } é segura.
proof-count-needed-one-number =
    { $left ->
        [1] Só falta achar { $left } mina, e o { $number } em { $at } precisa dela, então { $cell } é segura.
       *[other] Só falta achar { $left } minas, e o { $number } em { $at } precisa de todas, então { $cell } é segura.
    }
proof-count-needed =
    { $left ->
        [1] Só falta achar { $left } mina, e { $numbers } precisam dela, então { $cell } é segura.
       *[other] Só falta achar { $left } minas, e { $numbers }, juntos, precisam de todas, então { $cell } é segura.
    }
proof-number-that-needs = o { $number } em { $at }

proof-summary =
    { $count ->
        [1] Os números já provam { $count } mina: { $cells }.
       *[other] Os números já provam { $count } minas: { $cells }.
    }
proof-more-cells = mais { $count }
proof-more-numbers = outros { $count }
hint-cell-is-safe = { $cell } é segura.
hint-cell-is-mine = { $cell } é mina.
hint-step = Passo { $index } de { $count }: { $step }

hint-nudge-safe =
    { $region ->
        [top-left] Há uma casa segura em cima, à esquerda.
        [top] Há uma casa segura na parte de cima.
        [top-right] Há uma casa segura em cima, à direita.
        [left] Há uma casa segura à esquerda.
        [right] Há uma casa segura à direita.
        [bottom-left] Há uma casa segura embaixo, à esquerda.
        [bottom] Há uma casa segura na parte de baixo.
        [bottom-right] Há uma casa segura embaixo, à direita.
       *[middle] Há uma casa segura no meio.
    }
hint-nudge-wrong-flag =
    { $region ->
        [top-left] Há uma bandeira errada em cima, à esquerda.
        [top] Há uma bandeira errada na parte de cima.
        [top-right] Há uma bandeira errada em cima, à direita.
        [left] Há uma bandeira errada à esquerda.
        [right] Há uma bandeira errada à direita.
        [bottom-left] Há uma bandeira errada embaixo, à esquerda.
        [bottom] Há uma bandeira errada na parte de baixo.
        [bottom-right] Há uma bandeira errada embaixo, à direita.
       *[middle] Há uma bandeira errada no meio.
    }
hint-nudge-guess = Nenhuma casa é garantida, então é preciso chutar.
hint-nothing-safe = Nenhuma casa é garantida.
hint-least-risky = A casa menos arriscada é { $cell }, com { $risk }% de chance de mina.
hint-flag-is-wrong = Sua bandeira em { $cell } está errada.

hint-look-at-number = Observe o { $number } em { $at }.
hint-look-at-mine-count = Observe o total de minas.
hint-look-at-several = Observe { $clues }.
hint-number-to-look-at = o { $number } em { $at }
hint-mine-count-to-look-at = o total de minas

hint-could-be-mine = { $cell } pode ser mina: o risco é de { $risk }%. As minas esmaecidas são um mapa possível, que bate com todos os números.
hint-must-be-mine = { $cell } só pode ser mina, então não deve ser aberta. As minas esmaecidas são um mapa possível.
hint-could-be-safe = { $cell } pode ser segura. As minas esmaecidas batem com todos os números, e nenhuma fica ali.
hint-must-be-safe = { $cell } não pode ser mina. As minas esmaecidas batem com todos os números, e nenhuma fica ali.

hint-mark-clue = com círculo
hint-mark-mine = sinal de mina
hint-mark-safe = sinal de casa segura
hint-mark-guess = sinal de melhor chute
hint-mark-played = círculo da jogada feita
hint-mark-supposed = mina hipotética
hint-marked-cells = { $cells }: { $mark }.
hint-marked-many = { $count } casas: { $mark }.

pattern-counting = É simples contagem.
pattern-satisfied = É um número completo.
pattern-along-a-wall =
    { $reduced ->
        [yes] É um { $numbers }, descontadas as minas conhecidas.
       *[no] É um { $numbers }.
    }
pattern-overlap = É uma sobreposição.
pattern-chain = É uma cadeia de pistas.
pattern-mine-count = A chave é o total de minas.
pattern-fifty-fifty = É um 50/50.

advice-safe = { $cell } é segura.
advice-safe-exact = { $cell } é segura, e o jogo perfeito vence { $win }% das vezes.
advice-guess = { $cell } parece o melhor chute, com { $risk }% de chance de mina.
advice-guess-exact = { $cell } é o melhor chute: { $risk }% de chance de mina e { $win }% de vitória.

advice-wins-more =
    { $standing ->
        [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e vence { $win }% das partidas, contra { $other_win }%.
        [as-safe] { $cell } é tão segura quanto { $other } e vence { $win }% das partidas, contra { $other_win }%.
       *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas vence { $win }% das partidas, contra { $other_win }%.
    }
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%).
               *[as-safe] { $cell } é um pouquinho mais segura que { $other }.
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%), mas não vence mais vezes.
                [as-safe] { $cell } é tão segura quanto { $other } e vence com a mesma frequência.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas vence com a mesma frequência.
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e vence um pouquinho mais.
                [as-safe] { $cell } é tão segura quanto { $other } e vence um pouquinho mais.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas vence um pouquinho mais.
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e dá a melhor chance de vitória no final.
                [as-safe] { $cell } é tão segura quanto { $other } e dá a melhor chance de vitória no final.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas dá a melhor chance de vitória no final.
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e terá de ser chutada mais cedo ou mais tarde.
                [as-safe] { $cell } é tão segura quanto { $other } e terá de ser chutada mais cedo ou mais tarde.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas terá de ser chutada mais cedo ou mais tarde.
            }
        [tells-more]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e tem mais chance de revelar algo útil.
                [as-safe] { $cell } é tão segura quanto { $other } e tem mais chance de revelar algo útil.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas tem mais chance de revelar algo útil.
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e pode livrar você de um 50/50.
                [as-safe] { $cell } é tão segura quanto { $other } e pode livrar você de um 50/50.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas pode livrar você de um 50/50.
            }
        [safer-next]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%) e deve deixar o chute seguinte mais seguro.
                [as-safe] { $cell } é tão segura quanto { $other } e deve deixar o chute seguinte mais seguro.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas deve deixar o chute seguinte mais seguro.
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell } é mais segura que { $other } ({ $risk }% contra { $other_risk }%), mas não parece melhor.
                [as-safe] { $cell } é tão segura quanto { $other } e parece no mínimo igualmente boa.
               *[riskier] { $cell } é mais arriscada que { $other } ({ $risk }% contra { $other_risk }%), mas parece no mínimo igualmente boa.
            }
    }

analysis-won = Todas as casas fechadas são minas, então a partida está ganha.
analysis-total-alone =
    { $mines ->
        [1] Impossível. As casas fechadas e as minas à vista não podem dar um total de { $mines } mina.
       *[other] Impossível. As casas fechadas e as minas à vista não podem dar um total de { $mines } minas.
    }
analysis-number = Impossível. O número em { $at } não bate com as casas ao redor.
analysis-number-and-total =
    { $mines ->
        [1] Impossível. O número em { $at } não bate com um total de { $mines } mina.
       *[other] Impossível. O número em { $at } não bate com um total de { $mines } minas.
    }
analysis-numbers = Impossível. Os números em { $cells } se contradizem.
analysis-numbers-and-total =
    { $mines ->
        [1] Impossível. Os números em { $cells } não batem com um total de { $mines } mina.
       *[other] Impossível. Os números em { $cells } não batem com um total de { $mines } minas.
    }
analysis-many-numbers = Impossível. Os { $count } números circulados se contradizem.
analysis-many-numbers-and-total =
    { $mines ->
        [1] Impossível. Os { $count } números circulados não batem com um total de { $mines } mina.
       *[other] Impossível. Os { $count } números circulados não batem com um total de { $mines } minas.
    }
