### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = Гонка с друзьями
race-introduction = От { $fewest } до { $most } игроков стартуют одновременно. Расклад у каждого свой, равной сложности и без угадывания. Вы получите ссылку и QR-код для друзей. Аккаунт никому не нужен.
race-nickname = Ваш ник
race-board = Поле
race-board-option = { $board } (мин: { $mines })
race-one-layout = Один расклад на всех
race-one-layout-note = Мины у всех одинаковые, так что можно подсмотреть у соседа.
race-open = Создать гонку
race-join = Участвовать
race-join-next = В следующий раунд
race-none-heading = Здесь ничего нет
race-gone-heading = Гонка не найдена
race-title = Гонка
race-loading = Загружаем гонку…
race-offline = Для гонки нужна сеть.
race-offline-retry = Для гонки нужна сеть. Попробуйте ещё раз.
race-reconnecting = Восстанавливаем связь…

race-invite = Пригласить друзей
race-qr-code = QR-код со ссылкой на гонку
race-link = Ссылка на гонку
race-copy = Копировать
race-link-copied = Ссылка скопирована.
race-link-selected = Скопируйте выделенную ссылку.
race-link-local = Этот адрес работает только на этом компьютере. Откройте сайт по его адресу в вашей сети, и ссылка заработает и на телефонах.

race-lobby-heading = Кто участвует?
race-invited-heading = Вас зовут в гонку
race-watching-heading = Идёт раунд
race-about = { $board } (мин: { $mines }), без угадывания.
race-about-round = Раунд { $round } · { $board } (мин: { $mines }), без угадывания.
race-layouts-same = Расклад у всех один.
race-layouts-matched = Расклад у каждого свой, равной сложности.
race-rules =
    Раунд длится не дольше { $minutes ->
        [one] { $minutes } минуты
       *[other] { $minutes } минут
    }. Очко даётся за пройденное поле и ещё по одному — за каждого обойдённого соперника.
race-waiting-for-players = Ждём других игроков.
race-players-here =
    Здесь { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }.
race-host-away = { $host } не на связи. Начните гонку, и вести её будете вы.
race-waiting-for-start = Ждём, когда { $host } даст старт.
race-waiting-for-rematch = Ждём, когда { $host } начнёт реванш.
race-start = Начать гонку
race-rematch = Реванш
race-in-next-round = Вы участвуете в следующем раунде.
race-unseated = Вы больше не участвуете в гонке, но можете смотреть.

race-leave = Выйти из гонки
race-end = Завершить раунд для всех
race-end-warning = Всех, кто ещё играет, остановят на месте.
race-end-cancel = Продолжить
race-end-confirm = Да, завершить

race-ready = На старт
race-first-cell = Все начинают с отмеченной клетки { $cell }.
race-go-spoken = Марш! Откройте { $cell }, чтобы начать.
race-own-go = Марш! Начните с отмеченной клетки { $cell }.
race-own-place = { $place } место из { $racers }
race-own-cleared = Пройдено: { $place } место из { $racers }.
race-own-lost = Вы попали на мину.
race-own-lost-early = Вы попали на мину. Гонка продолжается.
race-reconnecting-moves = Ждём связи… Ваши ходы будут отправлены.
race-review = Разбор
race-standings = Таблица

race-players = Игроки
race-nearby = Ближайшие соперники
race-place = { $place }-е
race-former-player = Бывший игрок
race-tag-you = вы
race-tag-host = ведущий
race-tag-left = вне гонки
race-result-waiting = ждёт раунда
race-result-lost = мина на { $percent }%
race-result-stopped = сход на { $percent }%
race-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
race-replay-of = Запись игры: { $name }
race-remove-player = Исключить: { $name }
race-remove-warning = Вернуться в гонку будет нельзя.
race-remove-confirm = Исключить

race-podium = Пьедестал
race-verdict-you = Вы победили!
race-verdict-winner = Побеждает { $name }
race-verdict-tie = Ничья
race-verdict-nobody = Никто не прошёл поле
race-score-you =
    После { $rounds }-го раунда лидируете вы: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
race-score-leader =
    После { $rounds }-го раунда лидирует { $name }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
race-score-shared =
    После { $rounds }-го раунда первое место { $leaders ->
        [one] делит { $leaders } игрок
        [few] делят { $leaders } игрока
       *[many] делят { $leaders } игроков
    }: у каждого { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.

race-news-joined =
    { $you ->
        [yes] Вы в гонке.
       *[no] { $name } вступает в гонку.
    }
race-news-left =
    { $you ->
        [yes] Вы вышли из гонки.
       *[no] { $name } выходит из гонки.
    }
race-news-cleared =
    { $you ->
        [yes] Вы прошли поле за { $time }.
       *[no] { $name } проходит поле за { $time }.
    }
race-news-lost =
    { $you ->
        [yes] Вы попали на мину.
       *[no] { $name } попадает на мину.
    }
race-news-others =
    В таблице есть новости ещё о { $count ->
        [one] { $count } игроке
       *[other] { $count } игроках
    }.

race-notice-racing = Ваш раунд уже идёт.
race-notice-seated = Вы участвуете в гонке.
race-back = К гонке
race-stop-following = Не следить за гонкой
