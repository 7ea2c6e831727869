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
