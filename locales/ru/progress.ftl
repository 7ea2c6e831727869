### The Progress page, which holds the history of the games played in this browser, and the line under a win.

progress-empty = Закончите игру, и здесь появятся ваши результаты, серии и записи. Они хранятся в этом браузере, аккаунт не нужен.
progress-games-played = Всего игр
progress-games-won = Всего побед
progress-days-in-a-row = Дней подряд
progress-drills-due =
    Отработать { $count ->
        [one] { $count } позицию
        [few] { $count } позиции
       *[many] { $count } позиций
    }
progress-board = Поле

progress-option-daily = поле дня
progress-option-no-guess = без угадывания
progress-option-no-guess-up-to =
    { $logic ->
        [basic] без угадывания (одна цифра)
       *[pairs] без угадывания (до двух цифр)
    }
progress-option-needs =
    { $logic ->
        [basic] нужна логика одной цифры
        [pairs] нужна логика двух цифр
       *[deep] нужна глубокая логика
    }
progress-option-hint-tiles = радары

progress-board-played = Игр
progress-board-won = Побед
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = Побед подряд
progress-most-wins-in-a-row = Лучшая серия
progress-average-of = Среднее из { $count }

progress-time = Время
progress-time-in-seconds = Время, с
progress-speed = Скорость
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = Эфф.
progress-efficiency-short = Эфф.
progress-no-flags = Без флагов
progress-date = Дата

progress-no-charts = Графики времени и скорости появятся после двух побед без помощи.
progress-chart-seconds = с
progress-chart-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
progress-trend-level =
    Тренд за { $count ->
        [one] { $count } победу
        [few] { $count } победы
       *[many] { $count } побед
    }: без изменений
progress-trend-up =
    Тренд за { $count ->
        [one] { $count } победу
        [few] { $count } победы
       *[many] { $count } побед
    }: рост на { $amount }
progress-trend-down =
    Тренд за { $count ->
        [one] { $count } победу
        [few] { $count } победы
       *[many] { $count } побед
    }: снижение на { $amount }
progress-chart-of-time = Время каждой победы в секундах. { $trend }.
progress-chart-of-speed = Скорость каждой победы в 3BV/s. { $trend }.
progress-as-a-table = В виде таблицы
progress-value = Значение

progress-best-ten = Десять лучших
progress-best-by = Лучшие по показателю
progress-place = №
progress-earlier = Ранее
progress-no-such-win = Таких побед пока нет.
progress-replay-of = Запись от { $date }

progress-losses = Причины поражений
progress-loss-mistake = Ошибка
progress-loss-mistake-note = цифры указывали на эту мину
progress-loss-avoidable-guess = Необязательный ход наугад
progress-loss-avoidable-guess-note = была безопасная клетка
progress-loss-bad-luck = Не повезло
progress-loss-bad-luck-note = безопасных клеток не было
progress-loss-given-up = Игра брошена
progress-missed-most =
    Чаще всего упускаете ({ $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }): { $lesson }

progress-games = Игры
progress-sort-by = Сортировка
progress-newest = Новые
progress-show-only = Показывать только
progress-only-won = Победы
progress-only-ranked = Рейтинг
progress-only-no-guess = Без угадывания
progress-result = Итог
progress-result-won = Победа
progress-result-lost = Поражение
progress-result-given-up = Брошена
progress-no-such-game = На этом поле таких игр нет.
progress-games-note = Здесь игры с этим размером поля и числом мин, при любых настройках. Дата ведёт к записи. Игры с помощью или с известным раскладом в рекорды не идут.
progress-more-games = Ещё игры

progress-note-mistake = ошибка
progress-note-avoidable-guess = необязательный ход наугад
progress-note-bad-luck = не повезло
progress-note-ranked = рейтинг
progress-note-too-easy = слишком просто для рекорда
progress-note-helped = с помощью
progress-note-known-layout = известный расклад

progress-days-played = Игровые дни
progress-days-lately =
    Игровых дней за { $weeks ->
        [one] последнюю { $weeks } неделю
        [few] последние { $weeks } недели
       *[many] последние { $weeks } недель
    }: { $count }.
progress-days-this-year = Дней в этом году
progress-most-days-in-a-row = Лучшая серия
progress-daily-streak = Серия полей дня

progress-data = Ваши данные
progress-data-limits = Ваши игры, рекорды, уроки и отработка хранятся только в этом браузере. Он держит последние записи (до { $replays } шт. и { $megabytes } МБ), а статистика остаётся и без них.
progress-may-be-cleared = Браузер не обещал хранить эти данные и может стереть их, если мало места или вы долго не заходили. Время от времени делайте экспорт.
progress-export = Экспорт
progress-import = Импорт
progress-csv = CSV
progress-erase = Стереть
progress-working = Минутку…
progress-downloaded = Скачан файл { $file }.
progress-imported = Добавлено новых игр: { $added }; уже было: { $known }.
progress-erase-title = Стереть весь прогресс?
progress-erase-warning = Все игры, записи, рекорды, уроки и отработка в этом браузере исчезнут навсегда. Таблицы лидеров не изменятся.
progress-erase-everything = А также незаконченные игры, настройки и ник
progress-erase-cancel = Оставить
progress-erase-confirm = Стереть всё
progress-erased = Всё стёрто.

progress-storage-full = Хранилище заполнено, и новые игры пока не попадают в «Прогресс».
progress-storage-blocked = Хранилище недоступно, и игры не могут попасть в «Прогресс».
progress-storage-damaged = Данные в этом браузере повреждены или сохранены более новой версией. Обновите страницу или сотрите их.
progress-unloaded = Не удалось загрузить «Прогресс». Ваши игры целы.

progress-nothing-changed = Ничего не изменилось.
progress-file-too-large = Файл больше { $megabytes } МБ.
progress-file-unreadable = Не удалось прочитать файл.
progress-file-empty = Файл пуст.
progress-file-foreign = Это не файл прогресса: выберите .json в UTF-8, созданный кнопкой «Экспорт».
progress-file-cut-short = Файл обрезан.
progress-file-later-version = Версия файла — { $version }, она новее, чем у этого сайта.
progress-file-too-many-kinds = В файле слишком много видов полей: больше { $count }.
progress-file-damaged = Файл повреждён: ошибка в JSON, строка { $line }, столбец { $column }.
progress-file-bad-game = Файл повреждён: у игры № { $number } неверный id или дата.
progress-file-bad-replay = Файл повреждён: игра № { $number } не совпадает со своей записью.
progress-file-too-many-lessons = Файл повреждён: в нём слишком много уроков.
progress-file-bad-drills = Файл повреждён: позиции для отработки записаны неверно.

progress-win-first = Первая победа на этом поле
progress-win-under-best = На { $seconds } с быстрее прежнего рекорда
progress-win-under-average = На { $seconds } с быстрее вашего среднего
progress-win-nth-best =
    Ваше { $place ->
        [2] второе
        [3] третье
        [4] четвёртое
        [5] пятое
        [6] шестое
        [7] седьмое
        [8] восьмое
        [9] девятое
       *[10] десятое
    } время среди лучших
progress-win-streak =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    } подряд
progress-win-tally = Побед на этом поле: { $won } из { $played }
