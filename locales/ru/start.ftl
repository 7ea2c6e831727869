### The start screen: the dialog in which the player chooses a new game or continues an old one.

start-mode = Режим
start-practice = Тренировка
start-ranked = Рейтинг
start-ranked-note = Время для таблицы лидеров засекает сервер. Советов и отмены нет.
start-no-guessing = Без угадывания
start-hardest-logic = Предел логики
start-logic-basic = 1 цифра
start-logic-pairs = 2 цифры
start-logic-deep = Глубокая
start-needs-logic = Такая логика нужна всегда (тренировка)
start-hint-tiles = Радары
start-hint-tiles-note = (показывают соседние клетки)
start-hint-tiles-hex = На сотах
start-hint-tiles-always = Всегда
start-hint-tiles-never = Никогда

start-squares = Квадраты
start-hexagons = Соты
start-fit = На весь экран
start-fit-practice = На весь экран (тренировка)
start-card-square =
    { $columns }×{ $rows }, { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }
start-card-hex =
    { $cells } кл., { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }
start-more = Своё поле и радары
start-custom = Своё поле
start-custom-practice = Своё поле (тренировка)
start-play-custom = Играть на своём поле
start-same-board = То же поле с этими настройками

start-daily-squares = Квадраты дня
start-daily-hexagons = Соты дня
start-daily-next = Новые через { $wait }
start-daily-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд · Новые через { $wait }
start-daily-unreachable = Для них нужна сеть.
start-daily-offline = Нет сети
start-daily-unplayed = Ещё не сыграно
start-daily-playing = Идёт игра
start-daily-won = Пройдено за { $seconds } с
start-daily-lost = Поражение
start-daily-abandoned = Брошено

start-unfinished = Незаконченные игры
start-unfinished-limit = Когда игр больше { $games }, те, где ходов меньше { $moves }, уступают место новым.
start-unfinished-ranked-note = Если удалить рейтинговую игру или оставить её на сутки, это поражение.
start-unfinished-daily-square = Квадраты дня
start-unfinished-daily-hex = Соты дня
start-continue = Доиграть
start-discard = Удалить
start-undo-discard = Вернуть

start-progress = { $moves } · { $time }
start-progress-opened = { $percent }% · { $moves } · { $time }
start-progress-ranked = рейтинг
start-progress-challenge = Вызов · цель { $seconds } с
start-progress-refused = Истекла, или вы вышли из аккаунта
start-discarded = Удалена
start-giving-up = Завершаем…
start-no-answer = Нет ответа: повторите
start-given-up = Брошена: засчитано поражение
start-discarded-unopened = Удалена и не в счёт: открытых клеток не было
start-discarded-ended = Удалена: она уже закончилась
start-discarded-here = Удалена только здесь: она истекла, или вы вышли из аккаунта
