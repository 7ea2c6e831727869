### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $count ->
        [one]
            { $last ->
                [yes] У цифры { $number } на { $at } только { $count } закрытая клетка для последней мины, поэтому { $cells } — мина.
               *[no] У цифры { $number } на { $at } только { $count } закрытая клетка для её мины, поэтому { $cells } — мина.
            }
        [few]
            { $last ->
                [yes] У цифры { $number } на { $at } только { $count } закрытые клетки для { $count } оставшихся мин, поэтому { $cells } — мины.
               *[no] У цифры { $number } на { $at } только { $count } закрытые клетки для { $count } мин, поэтому { $cells } — мины.
            }
       *[many]
            { $last ->
                [yes] У цифры { $number } на { $at } только { $count } закрытых клеток для { $count } оставшихся мин, поэтому { $cells } — мины.
               *[no] У цифры { $number } на { $at } только { $count } закрытых клеток для { $count } мин, поэтому { $cells } — мины.
            }
    }
proof-zero =
    Цифра 0 на { $at } не касается мин, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.
proof-showing =
    { $number ->
        [1] Мина цифры { $number } на { $at } уже видна
       *[other] Все мины цифры { $number } на { $at } уже видны
    }, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.
proof-flagged =
    { $number ->
        [1] Мина цифры { $number } на { $at } уже под флагом
       *[other] Все мины цифры { $number } на { $at } уже под флагами
    }, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.
proof-satisfied =
    { $known_count ->
        [one]
            { $last ->
                [yes] Последняя мина
               *[no] Мина
            }
        [2]
            { $last ->
                [yes] Две последние мины
               *[no] Обе мины
            }
        [few]
            { $last ->
                [yes] Последние { $known_count } мины
               *[no] Все { $known_count } мины
            }
       *[many]
            { $last ->
                [yes] Последние { $known_count } мин
               *[no] Все { $known_count } мин
            }
    } цифры { $number } на { $at } — это { $known }, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.

proof-has-one =
    { $last ->
        [yes] Последняя мина
       *[no] Мина
    } цифры { $number } на { $at } — в { $shared }.
proof-has-several =
    { $last ->
        [yes] Последние { $mines } мины цифры { $number } на { $at } — среди { $shared }.
       *[no]
            { $mines ->
                [2] Обе мины
               *[other] Все { $mines } мины
            } цифры { $number } на { $at } — среди { $shared }.
    }
proof-at-least-one =
    У цифры { $number } на { $at } может быть не больше { $own_count ->
        [1] { $own_count } мины
       *[other] { $own_count } мин
    } в { $own }, поэтому хотя бы 1 её мина — в { $shared }.
proof-at-least-several =
    У цифры { $number } на { $at } может быть не больше { $own_count ->
        [1] { $own_count } мины
       *[other] { $own_count } мин
    } в { $own }, поэтому хотя бы { $mines } её мины — среди { $shared }.
proof-touch =
    { $shared_count ->
        [2] Обе эти клетки
       *[other] Все эти клетки
    } касаются цифры { $number } на { $at }, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.
proof-touch-known =
    { $shared_count ->
        [2] Обе эти клетки
       *[other] Все эти клетки
    } касаются цифры { $number } на { $at }, у которой уже есть { $known_count ->
        [1] мина
       *[other] мины
    } в { $known }, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.

proof-at-most-one = Цифра { $number } на { $at } допускает не больше 1 мины в { $shared }.
proof-at-most-several = Цифра { $number } на { $at } допускает не больше { $mines } мин среди { $shared }.
proof-at-most-one-known =
    Цифра { $number } на { $at }, у которой уже есть { $known_count ->
        [1] мина
       *[other] мины
    } в { $known }, допускает не больше 1 мины в { $shared }.
proof-at-most-several-known =
    Цифра { $number } на { $at }, у которой уже есть { $known_count ->
        [1] мина
       *[other] мины
    } в { $known }, допускает не больше { $mines } мин среди { $shared }.
proof-needs-more =
    { $count ->
        [1] Цифре { $number } на { $at } нужна ещё { $count }, поэтому { $cells } — мина.
       *[other] Цифре { $number } на { $at } нужно ещё { $count }, поэтому { $cells } — мины.
    }

proof-suppose-mine = Допустим, { $cell } — мина.
proof-suppose-safe = Допустим, { $cell } безопасна.
proof-then-safe =
    Тогда цифре { $number } на { $at } мин уже хватает, поэтому { $count ->
        [1] { $cells } безопасна
       *[other] { $cells } безопасны
    }.
proof-then-mines =
    Тогда цифре { $number } на { $at } { $count ->
        [1] нужна мина
       *[other] нужны мины
    } в { $cells }.
proof-too-few = Но тогда цифре { $number } на { $at } не хватит мин.
proof-too-many = Но тогда у цифры { $number } на { $at } слишком много мин.
proof-so-safe = Значит, { $cell } безопасна.
proof-so-mine = Значит, { $cell } — мина.

proof-number-to-satisfy = { $number } на { $at }
proof-every-way-mine = В каждом раскладе, где одновременно сходятся цифры { $numbers }, клетка { $cell } занята, поэтому { $cell } — мина.
proof-every-way-safe = В каждом раскладе, где одновременно сходятся цифры { $numbers }, клетка { $cell } пуста, поэтому { $cell } безопасна.

proof-count-no-room =
    Осталось найти { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }, а другого места нет, поэтому { $cell } — мина.
proof-count-none-left = По счётчику других мин нет, поэтому { $cell } безопасна.
proof-count-mine-one-number =
    Осталось найти ровно { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }. В каждом таком раскладе, где сходится цифра { $number } на { $at }, клетка { $cell } занята, поэтому { $cell } — мина.
proof-count-mine =
    Осталось найти ровно { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }. В каждом таком раскладе, где сходятся цифры { $numbers }, клетка { $cell } занята, поэтому { $cell } — мина.
proof-count-safe =
    Осталось найти ровно { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }. В каждом таком раскладе, где сходятся цифры { $numbers }, клетка { $cell } пуста, поэтому { $cell } безопасна.
proof-count-needed-one-number =
    Осталось найти только { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }, и { $left ->
        [1] она нужна
       *[other] все они нужны
    } цифре { $number } на { $at }, поэтому { $cell } безопасна.
proof-count-needed =
    Осталось найти только { $left ->
        [one] { $left } мину
        [few] { $left } мины
       *[many] { $left } мин
    }, и { $left ->
        [1] её
       *[other] их все
    } забирают цифры { $numbers }, поэтому { $cell } безопасна.
proof-number-that-needs = { $number } на { $at }

proof-summary =
    По цифрам уже { $count ->
        [one] доказана { $count } мина
        [few] доказаны { $count } мины
       *[many] доказано { $count } мин
    }: { $cells }.
proof-more-cells = ещё { $count }
proof-more-numbers =
    ещё { $count ->
        [one] { $count } цифра
        [few] { $count } цифры
       *[many] { $count } цифр
    }
hint-cell-is-safe = { $cell } безопасна.
hint-cell-is-mine = { $cell } — мина.
hint-step = Шаг { $index } из { $count }. { $step }

hint-nudge-safe =
    { $region ->
        [top-left] Вверху слева есть безопасная клетка.
        [top] Вверху есть безопасная клетка.
        [top-right] Вверху справа есть безопасная клетка.
        [left] Слева есть безопасная клетка.
        [right] Справа есть безопасная клетка.
        [bottom-left] Внизу слева есть безопасная клетка.
        [bottom] Внизу есть безопасная клетка.
        [bottom-right] Внизу справа есть безопасная клетка.
       *[middle] В центре есть безопасная клетка.
    }
hint-nudge-wrong-flag =
    { $region ->
        [top-left] Один из ваших флагов вверху слева стоит неверно.
        [top] Один из ваших флагов вверху стоит неверно.
        [top-right] Один из ваших флагов вверху справа стоит неверно.
        [left] Один из ваших флагов слева стоит неверно.
        [right] Один из ваших флагов справа стоит неверно.
        [bottom-left] Один из ваших флагов внизу слева стоит неверно.
        [bottom] Один из ваших флагов внизу стоит неверно.
        [bottom-right] Один из ваших флагов внизу справа стоит неверно.
       *[middle] Один из ваших флагов в центре стоит неверно.
    }
hint-nudge-guess = Точно безопасных клеток нет, придётся угадывать.
hint-nothing-safe = Точно безопасных клеток нет.
hint-least-risky = Наименьший риск у { $cell }: вероятность мины { $risk }%.
hint-flag-is-wrong = Ваш флаг на { $cell } стоит неверно.

hint-look-at-number = Посмотрите на цифру { $number } на { $at }.
hint-look-at-mine-count = Посмотрите на счётчик мин.
hint-look-at-several = Вам помогут { $clues }.
hint-number-to-look-at = цифра { $number } на { $at }
hint-mine-count-to-look-at = счётчик мин

hint-could-be-mine = На { $cell } может быть мина: риск { $risk }%. Бледные мины — один из раскладов, где сходятся все цифры.
hint-must-be-mine = На { $cell } точно мина, открывать её нельзя. Бледные мины — один из подходящих раскладов.
hint-could-be-safe = { $cell } может быть безопасна. С бледными минами сходятся все цифры, а она пуста.
hint-must-be-safe = На { $cell } не может быть мины. С бледными минами сходятся все цифры, а она пуста.

hint-mark-clue = обведено
hint-mark-mine = отмечено как мина
hint-mark-safe = отмечено как безопасное место
hint-mark-guess = отмечено как лучший ход наугад
hint-mark-played = обведено как ваш ход
hint-mark-supposed = предполагаемая мина
hint-marked-cells = { $cells }: { $mark }.
hint-marked-many =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }: { $mark }.

pattern-counting = Это простой подсчёт.
pattern-satisfied = Это насыщенная цифра.
pattern-along-a-wall =
    { $reduced ->
        [yes] Это паттерн { $numbers }, если вычесть известные мины.
       *[no] Это паттерн { $numbers }.
    }
pattern-overlap = Это пересечение.
pattern-chain = Это цепочка цифр.
pattern-mine-count = Это вывод по счётчику мин.
pattern-fifty-fifty = Это 50/50.

advice-safe = { $cell } безопасна.
advice-safe-exact = { $cell } безопасна, а шанс победы при лучшей игре — { $win }%.
advice-guess = Похоже, лучший ход наугад — { $cell }: вероятность мины { $risk }%.
advice-guess-exact = Лучший ход наугад — { $cell }: вероятность мины { $risk }%, победы — { $win }%.

advice-wins-more =
    { $standing ->
        [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%) и ведёт к победе в { $win }% игр против { $other_win }%.
        [as-safe] { $cell } так же безопасна, как { $other }, и ведёт к победе в { $win }% игр против { $other_win }%.
       *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но ведёт к победе в { $win }% игр против { $other_win }%.
    }
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%).
               *[as-safe] { $cell } чуть безопаснее { $other }.
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%), но ведёт к победе не чаще.
                [as-safe] { $cell } так же безопасна, как { $other }, и ведёт к победе так же часто.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но ведёт к победе так же часто.
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%) и ведёт к победе чуть чаще.
                [as-safe] { $cell } так же безопасна, как { $other }, и ведёт к победе чуть чаще.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но ведёт к победе чуть чаще.
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%) и в итоге даёт лучший шанс на победу.
                [as-safe] { $cell } так же безопасна, как { $other }, и в итоге даёт лучший шанс на победу.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но в итоге даёт лучший шанс на победу.
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%), и рано или поздно там придётся угадывать.
                [as-safe] { $cell } так же безопасна, как { $other }, и рано или поздно там придётся угадывать.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но рано или поздно там придётся угадывать.
            }
        [tells-more]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%) и с большей вероятностью что-то прояснит.
                [as-safe] { $cell } так же безопасна, как { $other }, и с большей вероятностью что-то прояснит.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но с большей вероятностью что-то прояснит.
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%) и может избавить от 50/50.
                [as-safe] { $cell } так же безопасна, как { $other }, и может избавить от 50/50.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но может избавить от 50/50.
            }
        [safer-next]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%), и следующий ход наугад, вероятно, будет безопаснее.
                [as-safe] { $cell } так же безопасна, как { $other }, и следующий ход наугад после неё, вероятно, будет безопаснее.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но следующий ход наугад после неё, вероятно, будет безопаснее.
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell } безопаснее { $other } ({ $risk }% против { $other_risk }%), но выглядит не лучше.
                [as-safe] { $cell } так же безопасна, как { $other }, и выглядит не хуже.
               *[riskier] { $cell } опаснее { $other } ({ $risk }% против { $other_risk }%), но выглядит не хуже.
            }
    }

analysis-won = Во всех закрытых клетках мины, так что игра выиграна.
analysis-total-alone =
    Так не бывает. Закрытые клетки и видимые мины не могут дать в сумме { $mines ->
        [one] { $mines } мину
        [few] { $mines } мины
       *[many] { $mines } мин
    }.
analysis-number = Так не бывает. Цифра на { $at } не сходится с клетками вокруг неё.
analysis-number-and-total =
    Так не бывает. Цифра на { $at } не сходится, если на поле { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }.
analysis-numbers = Так не бывает. Цифры на { $cells } противоречат друг другу.
analysis-numbers-and-total =
    Так не бывает. Цифры на { $cells } не сходятся, если на поле { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }.
analysis-many-numbers = Так не бывает. Обведённые цифры (их { $count }) противоречат друг другу.
analysis-many-numbers-and-total =
    Так не бывает. Обведённые цифры (их { $count }) не сходятся, если на поле { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }.
