### The review of a finished game: stepping through its moves, its timeline and figures, and replays.

review-title = Разбор
review-scrubber = Ход
review-previous-move = Предыдущий ход
review-next-move = Следующий ход
review-watch = Пуск
review-speed = Скорость
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = Детали
review-try-from-here = Доиграть
review-why = Почему?
review-done = Готово
review-lesson = Урок
review-next-step = Дальше
review-judging = Оцениваем ходы…

review-before-first-move = До первого хода.
review-after-move =
    Ход { $step } из { $last }: { $action ->
        [flag] флаг на { $cell }.
        [unflag] снят флаг с { $cell }.
        [failed-flag] попытка поставить флаг на { $cell }.
        [chord] аккорд на { $cell }.
       *[open] открыта { $cell }.
    }
review-just-before-move =
    Перед ходом { $step } из { $last } ({ $action ->
        [flag] флаг на { $cell }
        [unflag] снять флаг с { $cell }
        [failed-flag] попытка поставить флаг на { $cell }
        [chord] аккорд на { $cell }
       *[open] открыть { $cell }
    }).

review-analyse-position = Анализ этой позиции
review-played-by = Игрок: { $player }
review-save-as = Сохранить в { $format }
review-save-board = Сохранить поле

review-chart = Пройдено { $cleared } из { $total } 3BV за { $seconds } с
review-chart-top = { $total } 3BV
review-row-pauses = Паузы
review-row-wasted = Лишние
review-row-guesses = Наугад
review-pause = Пауза { $seconds } с после хода { $step }
review-wasted-moves =
    { $count ->
        [1] Лишний ход: ход { $step }
        [one] { $count } лишний ход, начиная с хода { $step }
        [few] { $count } лишних хода, начиная с хода { $step }
       *[many] { $count } лишних ходов, начиная с хода { $step }
    }
review-guesses =
    { $count ->
        [1] Наугад: ход { $step }
        [one] { $count } ход наугад, начиная с хода { $step }
        [few] { $count } хода наугад, начиная с хода { $step }
       *[many] { $count } ходов наугад, начиная с хода { $step }
    }

review-figure-bbbv = 3BV
review-figure-bbbv-meaning = Минимум открытий, чтобы пройти поле. При поражении видно, сколько из них сделано.
review-figure-rate = 3BV/s
review-figure-rate-meaning = Пройдено 3BV в секунду.
review-figure-left = Левые клики
review-figure-left-meaning = Клики или касания, чтобы открыть клетку.
review-figure-right = Правые клики
review-figure-right-meaning = Клики или касания, чтобы поставить или снять флаг.
review-figure-chords = Аккорды
review-figure-chords-meaning = Нажатия на цифру, чтобы открыть клетки вокруг.
review-figure-openings = Пустые области
review-figure-openings-meaning = Участки пустых клеток, которые открываются одним кликом.
review-figure-zini = ZiNi
review-figure-zini-meaning = Примерный минимум кликов, чтобы пройти поле с флагами и аккордами.
review-figure-ioe = IOE
review-figure-ioe-meaning = Пройдено 3BV на клик. В процентах это эффективность (Эфф.).
review-figure-correctness = Точность
review-figure-correctness-meaning = Доля кликов, которые что-то открыли или впервые пометили мину.
review-figure-projected = Прогноз времени
review-figure-projected-meaning = Сколько заняло бы всё поле в таком темпе.
review-bbbv-part = { $cleared }/{ $total }

review-loading-replay = Загружаем запись…
review-no-replay = Записи нет
review-replay-not-kept = В этом браузере нет записи той игры. Он хранит только свои записи, и только последние.
review-replay-file-gone = Запись из файла хранится только во вкладке, где её открыли, а очень длинная — лишь до обновления страницы. Откройте файл снова.
review-replay-offline = Для записей нужна сеть.
review-replay-unfinished = Эта игра ещё идёт.
review-guest = Гость
review-board-and-time = { $board } · { $seconds } с
review-back-to-race = К гонке
review-remove-score = Снять
review-restore-score = Вернуть
