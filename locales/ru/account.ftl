### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-no-name-needed = Чтобы играть на этом сайте, имя не нужно.
account-sign-up-closed = Создать аккаунт может только владелец сайта.
account-sign-up-heading = Я здесь впервые
account-sign-up-button = Создать аккаунт
account-sign-in-heading = У меня есть аккаунт
account-sign-in-button = Войти
account-name = Имя
account-password = Пароль
account-join-code = Код приглашения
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
account-current-password = Текущий пароль
account-new-password = Новый пароль
account-change-password = Сменить пароль
account-delete-heading = Удалить аккаунт
account-delete-button = Удалить всё
account-device = Это устройство
account-sign-out = Выйти
account-password-changed = Пароль изменён. На других ваших устройствах выполнен выход.
account-deleted = Ваш аккаунт и его игры удалены.
account-guest-deleted = Ваши игры удалены.
account-already-deleted = Вы не вошли в аккаунт. Если вы только что удалили его, то его больше нет.
account-guest-already-deleted = Гостевых игр этого браузера на сайте не осталось.
account-no-longer-guest = Вы уже вошли в аккаунт, поэтому ничего не удалено.
account-browser-untouched = Данные в браузере не затронуты: прогресс, рекорды, уроки, незаконченные игры и настройки.
account-erase-button = Стереть и их
