### The leaderboards and a player's profile.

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


profile-guest = Гость
profile-ranked-only = Здесь учтены только рейтинговые игры, без тренировок.
profile-private = Эту страницу видите только вы.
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
