### The leaderboards, the page of the daily boards, and a player's profile.

leaderboard-page-title = Топ: { $board }
leaderboard-daily-title = Поле дня, { $date }
leaderboard-title-no-guess = без{ "\u00A0" }угадывания

leaderboard-change-board = Сменить поле
leaderboard-mines = Мины
leaderboard-ordinary = Обычные
leaderboard-no-guess = Без угадывания
leaderboard-all-time = Всё время
leaderboard-this-week = Эта неделя

leaderboard-time = Время
leaderboard-moves = Ходы
leaderboard-efficiency = Эфф.
leaderboard-speed = 3BV/s
leaderboard-no-flags = NF

leaderboard-rank = №
leaderboard-player = Игрок
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = Минимум открытий, чтобы пройти поле
leaderboard-speed-meaning = 3BV в секунду
leaderboard-efficiency-short = Эфф.
leaderboard-efficiency-meaning = Эффективность: 3BV на ход
leaderboard-replay = Запись
leaderboard-replay-of = Запись игры: { $player }
leaderboard-empty = Результатов пока нет. Выиграйте рейтинговую игру — и первое место ваше.
leaderboard-empty-pick-name = Результатов пока нет. Выиграйте рейтинговую игру, выберите имя — и первое место ваше.
leaderboard-empty-sign-in = Результатов пока нет. Выиграйте рейтинговую игру, войдите — и первое место ваше.
leaderboard-first-page = В начало
leaderboard-next-page = Дальше
leaderboard-play = Сыграть это поле на рейтинг

daily-next-in = Новые через { $wait }
daily-own-layout = Расклад у вас свой, но той же сложности, что у всех.
daily-secret-layouts = Сегодняшние расклады и записи скрыты до конца дня.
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
daily-all-of-today = Все за сегодня
daily-yesterday = Вчера
daily-rules = Оба поля проходятся без угадывания. В зачёт идёт первая попытка. Новые поля появляются в полночь UTC.

profile-guest = Гость
profile-your-account = Ваш аккаунт
profile-manage = Управление игроком
profile-games = Игр
profile-win-rate = Побед
profile-streak = Серия
profile-best-streak = Лучшая серия
profile-unfinished-games =
    Незаконченных игр: { $count }. До завершения { $count ->
        [1] она считается невыигранной
       *[other] они считаются невыигранными
    }.

profile-classic-board = { $board } { $mines }
profile-kind-no-guess = без угадывания
profile-kind-daily = поле дня
profile-kind-race = гонка

profile-bests = Рекорды
profile-board = Поле
profile-wins = Побед
profile-best-time = Время
profile-fewest-moves = Ходы
profile-chart = Время побед: { $board }
profile-chart-description = Время последних побед (их { $count }), от старых к новым

profile-history = История
profile-no-games = Рейтинговых игр пока нет. Нажмите на название поля над игрой и выберите «Рейтинг».
profile-result = Итог
profile-won = победа
profile-lost = поражение
profile-unfinished = идёт
profile-abandoned = брошена
profile-no-score = вне зачёта
profile-restarts =
    { $count ->
        [one] { $count } быстрый перезапуск
        [few] { $count } быстрых перезапуска
       *[many] { $count } быстрых перезапусков
    }: эти игры считаются невыигранными
profile-newer = Новее
profile-older = Старее
