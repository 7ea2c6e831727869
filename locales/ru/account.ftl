### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-guest = Гость
account-why-sync = С аккаунтом ваши игры и прогресс будут с вами на любом устройстве. Играть можно и без него.
account-why-leaderboards = Имя нужно только для таблиц лидеров.
account-no-name-needed = Чтобы играть на этом сайте, имя не нужно.
account-sign-up-closed = Создать аккаунт может только владелец сайта.
account-sign-up-heading = Я здесь впервые
account-sign-up-kept = Аккаунт хранит ваши игры, записи, рекорды, уроки, отработку, незаконченные игры и настройки на сервере этого сайта. Они закрыты от других: в таблицы лидеров попадают только рейтинговые игры.
account-sign-up-button = Создать аккаунт
account-sign-in-heading = У меня есть аккаунт
account-sign-in-kept = Ваши игры, прогресс и настройки хранятся на сервере этого сайта и закрыты от других.
account-sign-in-button = Войти
account-name = Имя
account-password = Пароль
account-password-length =
    Не меньше { $least ->
        [one] { $least } символа
       *[other] { $least } символов
    }.
account-join-code = Код приглашения
account-whose-games = Игры на этом устройстве ваши?
account-whose-games-note = Здесь кто-то играл как гость. Если это были вы, эти игры и прогресс перейдут в ваш аккаунт.
account-games-mine = Да, мои
account-games-not-mine = Нет, оставить их здесь
account-forgot = Забыли пароль?
account-recover-note = Введите сохранённый код восстановления. Если его нет, попросите новый пароль у владельца сайта.
account-code = Код восстановления
account-recover-button = Задать новый пароль
account-recovered = Пароль изменён. На других ваших устройствах выполнен выход. Использованный код восстановления больше не действует.
account-has-no-code = У вас нет кода восстановления. Создайте его сейчас, чтобы вернуть доступ, если забудете пароль.
account-make-code = Создать код восстановления
account-has-code = Потеряли код восстановления? Создайте новый, и старый перестанет действовать.
account-code-unsaved = Вы не подтвердили, что сохранили код восстановления. Если его у вас нет, создайте новый сейчас.
account-replace-code = Создать новый код
account-code-heading = Ваш код восстановления
account-code-purpose = Если забудете пароль, этот код вернёт вам доступ. Он сработает один раз — у любого, кто его знает.
account-code-once = Сохраните его в надёжном месте. Больше он показан не будет.
account-code-copy = Копировать
account-code-copied = Скопировано.
account-code-not-copied = Браузер не дал скопировать код. Выделите его или скачайте.
account-code-download = Скачать
account-code-file = Это код восстановления аккаунта «{ $name }». Чтобы им воспользоваться, нажмите «Забыли пароль?» на этой странице:
account-code-saved = Код сохранён
account-guest-heading = Ваши гостевые игры
account-guest-terms =
    Рейтинговые игры и гонки гостя хранятся, пока в браузере есть cookie: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } с последней игры, если его не удалить. С именем они останутся навсегда.
account-export = Скачать свои данные в JSON
account-guest-delete-summary = Удалить их сейчас
account-guest-delete-caution = Они будут удалены с сайта навсегда.
account-guest-delete-button = Удалить мои игры
account-what-stays = Прогресс, рекорды, уроки, незаконченные игры и настройки хранятся в этом браузере и останутся, если не { $link }.
account-what-stays-link = стереть и их
account-leaderboards = Таблицы лидеров
account-listed = Ваши лучшие игры видны в таблицах лидеров.
account-hide-button = Скрыть меня из таблиц
account-hidden = Вас нет в таблицах лидеров, а ваш профиль закрыт.
account-show-button = Показывать меня в таблицах
account-hidden-by-host = Владелец сайта убрал вас из таблиц лидеров и закрыл ваш профиль.
account-public-profile = Ваш открытый профиль
account-private-profile = Ваши рейтинговые игры
account-data = Ваши данные
account-current-password = Текущий пароль
account-new-password = Новый пароль
account-change-password = Сменить пароль
account-delete-heading = Удалить аккаунт
account-delete-everywhere = Ваше имя, игры и результаты будут удалены навсегда, а прогресс — стёрт на всех устройствах. В резервных копиях, уже сделанных владельцем сайта, они останутся, пока эти копии не удалят.
account-delete-button = Удалить всё
account-devices = Ваши устройства
account-browser-on-system = { $browser } на { $system }
account-unknown-device = Неизвестное устройство
account-device = Это устройство
account-device-used = Последняя активность: { $date }
account-device-since = Вход: { $date }
account-sign-out = Выйти
account-device-signed-out = Выход выполнен
account-password-changed = Пароль изменён. На других ваших устройствах выполнен выход.
account-code-ended = Ваш код восстановления больше не действует, создайте новый.
account-deleted = Ваш аккаунт и его игры удалены.
account-guest-deleted = Ваши игры удалены.
account-already-deleted = Вы не вошли в аккаунт. Если вы только что удалили его, то его больше нет.
account-guest-already-deleted = Гостевых игр этого браузера на сайте не осталось.
account-no-longer-guest = Вы уже вошли в аккаунт, поэтому ничего не удалено.
account-browser-untouched = Данные в браузере не затронуты: прогресс, рекорды, уроки, незаконченные игры и настройки.
account-erase-button = Стереть и их
