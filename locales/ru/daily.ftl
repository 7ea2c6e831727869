### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = Квадраты
daily-hexagons = Соты
daily-cells =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
daily-play =
    { $shape ->
        [hex] Играть на сотах
       *[square] Играть на квадратах
    }
daily-continue =
    { $shape ->
        [hex] Доиграть на сотах
       *[square] Доиграть на квадратах
    }
daily-see-game =
    { $shape ->
        [hex] Ваша игра на сотах
       *[square] Ваша игра на квадратах
    }
daily-cleared = Вы прошли поле за { $time }.
daily-lost = Вы попали на мину.
daily-given-up = Вы бросили свою попытку.
daily-nobody = Игроки с именем это поле пока не прошли.
daily-how-it-works = Каждый день — два поля без угадывания. На каждое у вас одна попытка и свой расклад, такой же по сложности, как у всех. Пройдите любое из них, чтобы продлить серию. Новые поля появляются в полночь по вашему времени.
daily-unreachable = Для полей дня нужна сеть.
daily-whole-ranking = Вся таблица
daily-missed = Вы не играли на этом поле.
daily-unfinished = Ваша попытка не закончена.
daily-practise =
    { $shape ->
        [hex] Тренировка на сотах
       *[square] Тренировка на квадратах
    }
daily-practice-note = Поля прошлых дней — это тренировка: они не идут ни в зачёт, ни в серию.
daily-go-to-today = Сегодняшние поля
daily-previous-month = Предыдущий месяц
daily-next-month = Следующий месяц
daily-mark-cleared = Пройдено
daily-mark-hit-mine = Подрыв
daily-mark-unfinished = Не закончено
daily-day-result =
    { $shape ->
        [hex] Соты: { $result }
       *[square] Квадраты: { $result }
    }
