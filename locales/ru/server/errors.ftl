### Why the server refuses a request, or cannot answer it. These show on pages, and in the replies of the API.

error-title-not-found = Здесь ничего нет
error-title-rate-limited = Минутку
error-title-sealed = Ещё рано
error-title-other = Не получилось

error-no-page = По этому адресу нет страницы.
error-no-route = Такого маршрута нет. Их список — в /api/v1/openapi.json.
error-too-large = Запрос слишком велик.
error-cross-site = Запросы с других сайтов не принимаются.
error-method = Этот метод здесь не разрешён.
error-timeout = Запрос занял слишком много времени.
error-rate-limited = Слишком много запросов. Повторите через { $seconds } с.
error-unavailable = База данных сервера сейчас недоступна. Тренировка по-прежнему работает.
error-bad-json = Недопустимый JSON: { $cause }
error-no-action = В форме не указано действие.

error-signed-out = Сначала войдите.
error-wrong-password = Неверное имя или пароль.
error-wrong-recovery-code = Неверное имя или код восстановления. Код действует один раз и только до смены пароля.
error-no-device = Это не id устройства.
error-renamed = Владелец сайта переименовал ваш аккаунт. Войдите как «{ $name }» с прежним паролем.
error-name-taken = Это имя занято.
error-name-invisible = В имени не может быть управляющих или невидимых символов.
error-name-length =
    Длина имени — от 1 до { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }.
error-password-length =
    Длина пароля — от { $least } до { $most ->
        [one] { $most } символа
       *[other] { $most } символов
    }.
error-no-guests = На этом сайте нет рейтинговых игр и гонок.
error-wrong-join-code = Неверный код приглашения. Узнайте его у владельца сайта.
error-banned = Этот аккаунт заблокирован.

error-no-game = Такой игры нет, или она чужая и ещё идёт.
error-still-playing = Эта игра ещё идёт.
error-out-of-turn = Игра ушла вперёд, возможно, в другой вкладке: номер следующего хода — { $number }.
error-game-over = Игра окончена.
error-daily-was-given-up = Вы бросили сегодняшнее поле. Следующее появится в полночь.
error-no-layout = Для этой клетки не найден расклад без угадывания. Повторите или начните с другой.
error-not-a-preset = { $board } нет среди стандартных полей сервера, поэтому оно не подходит для рейтинга и гонок.
error-too-many-moves =
    В рейтинговой игре на этом поле может быть не больше { $most ->
        [one] { $most } хода
       *[other] { $most } ходов
    }.
error-marked-start = Это поле начинают с отмеченной клетки { $cell }.

error-unscored-untimed = Победа не попадёт в таблицу: сервер перезапустился или его часы сбились, и время ненадёжно.
error-unscored-day-over = Победа продлит серию, но не попадёт в таблицу: день этого поля закончился в полночь.
error-unscored-extra-attempt = Победа не попадёт в таблицу: у вашего аккаунта уже была попытка на этом поле.

error-race-time-up = Время гонки вышло.
error-race-not-started = Гонка ещё не началась.
error-no-race = Такой гонки нет. Гонка хранится сутки после последнего раунда.
error-not-race-host = Это может только ведущий гонки.
error-nickname-taken = В этой гонке такой ник уже занят.
error-race-full = Мест в гонке нет. Можно смотреть и вступить, если кто-то выйдет.
error-race-under-way = Гонка уже идёт.
error-too-few-racers = Для гонки нужны хотя бы два игрока.
error-removed-from-race = Вас исключили из этой гонки.
error-host-not-removable = Ведущего нельзя исключить, но ведущий может выйти.
error-no-nickname = В этой гонке нет игрока с таким ником.

error-no-profile = Такого игрока нет, или профиль закрыт.
error-bad-history-page = В истории нет такой страницы.
error-bad-after = В after нужно передать значение next с одной из предыдущих страниц.
error-bad-daily = Значение daily должно быть датой вида 2026-12-25.
error-day-not-today = Значение day должно быть датой, которая сейчас идёт хоть где-то на Земле.
error-day-not-at-offset = Значение day должно быть сегодняшней датой в часовом поясе, заданном в offset_minutes.
error-day-not-past = Значение day должно быть датой раньше сегодняшней.
error-bad-offset = Значение offset_minutes должно быть от -720 до 840.
error-no-scoring-win = У вас нет зачётной победы с таким id.

error-no-player = Такого игрока нет.
error-locks-out = Так вы потеряете доступ.
error-command-line-only = Это можно сделать только из командной строки.
error-no-game-with-id = Игры с таким id нет.
error-sets-no-score = Эта игра не идёт в зачёт: это гонка, запоздалая или вторая попытка на поле дня либо игра без замера времени.
error-account-changed = Аккаунт за это время изменился. Попробуйте ещё раз.
error-no-subject = В форме не указаны ни игрок, ни игра.
error-bad-list-page = В списке нет такой страницы.
error-no-sync = На этом сайте нет синхронизации.
error-sync-off = В этом аккаунте синхронизация выключена.
error-other-account = В этом браузере уже выполнен вход в другой аккаунт.
error-bad-sync-items =
    Отправляйте не больше { $count ->
        [one] { $count } элемента
       *[other] { $count } элементов
    }: у каждого короткие «key» и «rank» в ASCII и до { $kilobytes } КБ JSON в «content».
error-too-many-accounts =
    Запрашивайте не больше { $count ->
        [one] { $count } аккаунта
       *[other] { $count } аккаунтов
    } за раз.
