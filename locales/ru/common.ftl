### Words that many screens share.

cancel = Отмена
close = Закрыть
try-again = Повторить
reload = Обновить
play = Играть
play-a-game = Сыграть
play-a-normal-game = К обычной игре
loading = Загрузка…

percent = { $value }%
seconds-short = { $seconds } с
moves-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
mines-count =
    { $count ->
        [one] { $count } мина
        [few] { $count } мины
       *[many] { $count } мин
    }

place-daily = Сегодня
place-learn = Учёба
place-friends = Друзья
place-scores = Топ
place-me = Я
place-settings = Опции

unloaded-page = Не удалось загрузить страницу. Ваша игра цела.
unloaded-solver = Не удалось загрузить решатель. Ваша игра цела.
unloaded-part = Не удалось загрузить эту часть. Ваша игра цела.

board-classic = Классика
board-beginner = Новичок
board-intermediate = Любитель
board-expert = Профи
board-dense = Плотное
board-hex-easy = Лёгкие соты
board-hex-medium = Средние соты
board-hex-hard = Сложные соты
