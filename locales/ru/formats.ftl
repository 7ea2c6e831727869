### Why a file, a link or pasted text of another Minesweeper program cannot be read or written.

file-empty = Внутри пусто.
file-too-large = Размер превышает предел в { $megabytes } МБ.
file-too-long = Кликов в записи больше предела: { $count }.
file-foreign = Это не похоже на запись, поле, позицию или ссылку «Сапёра» в известном здесь формате.
file-cut-short = Данные обрезаны.
file-unplayable-board = На поле { $board } здесь играть нельзя.
file-other-tiling = Этот ID игры — для сетки { $tiling }. Здесь читаются только обычные квадраты.
file-bad-json = Данные повреждены: ошибка в JSON, строка { $line }, столбец { $column }.
file-utf-16 = Это кодировка UTF-16. Сохраните файл в UTF-8.
file-several-boards = Здесь несколько полей. Открывайте их по одному.
file-no-total = Для позиции нужно общее число мин. Добавьте строку вида: 10 mines
file-link-has-seed = По ссылке с seed нельзя узнать, где мины.
file-link-has-no-board = В ссылке не указано поле.
file-id-has-no-mines = В этом ID игры ещё нет мин. Откройте клетку в Mines и скопируйте ID из пункта Specific.
file-replay-set = Это набор записей (EVFS). Сохраните одну из них в EVF и откройте её.
file-later-rmv = Это запись RMV версии новее 2.

file-other-rules = Игра шла по другим правилам: { $which }.
file-rules-spreading = аккорды или флаги распространялись сами
file-rules-marathon = это марафон
file-rules-cheat = был включён чит

file-damaged = Данные повреждены: { $how }.
file-doubled-mine = на { $cell } две мины
file-number-over-8 = цифра на { $cell } больше 8
file-wrong-total = мин указано { $said }, а на деле их { $found }
file-wrong-size = указан размер { $said }, а по строкам выходит { $found }
file-too-many-rows = строк больше, чем указано ({ $count })
file-missing-number =
    { $of ->
        [columns] не указано число столбцов
        [rows] не указано число строк
       *[mines] не указано число мин
    }
file-bad-row =
    строка { $line } — не ряд из { $count ->
        [one] { $count } клетки
       *[other] { $count } клеток
    }
file-bad-event = строка { $line } — не событие вида { $example }
file-unknown-event = есть событие неизвестного типа { $code }
file-not-whole-number = { $keyword } — не целое число
file-mine-off-board = мина лежит за пределами поля
file-too-many-cells = клеток больше, чем на поле
file-two-totals = общее число мин указано дважды
file-bad-start = старт — не клетка
file-bad-position-character = в позиции есть неизвестный символ
file-bad-link-character = есть символ, который не является ни буквой, ни цифрой
file-bad-pttacg-size = b — не размер поля
file-bad-pttacg-mines = в m есть символ не из диапазонов 0–9 и a–v
file-bad-unplaced-mines = после + стоит не число мин
file-bad-hexadecimal = мины записаны не в шестнадцатеричном виде
file-mixed-array = есть и -1, как в раскладе, и числа больше 8, как в позиции
file-no-cell-size = у клеток нет размера
file-unknown-mvf = неизвестная версия Minesweeper Clone
file-no-size = не хватает Width или Height

file-game-has-no-mines = В игре ещё нет мин.
file-board-is-no-replay = У поля нет ходов, так что это не запись.
file-position-has-no-mines = По позиции нельзя узнать, где мины.
file-no-hexagons = В других программах нет сот.
