### What is around every page: the header, the titles of pages, and the language picker.

site-navigation = Сайт
site-choose-board-label = Выбрать поле:
site-choose-board = Выберите поле
site-board-ranked = рейтинг
site-board-ranked-no-guess = рейтинг, без угад.
site-board-no-guess = без угадывания
site-board-no-guess-hard = без угад., сложно
site-daily-waiting = ждёт
site-daily-done = сыграно
site-guest = гость

site-title-replay = Запись
site-title-tutorial = Обучение
site-title-drills = Отработка
site-title-puzzles = Задачи
site-title-analyse = Анализ
site-title-race = Гонка
site-title-offline = Нет сети

site-tab-progress = Прогресс
site-tab-account = Аккаунт
site-tab-sign-in = Вход
site-tab-admin = Админ

site-links = О сайте
site-link-rules = Правила
site-link-contact = Контакты
site-link-privacy = Конфиденциальность

site-offline-heading = Нужна сеть
site-offline = Этой странице нужна связь с сервером. Тренировка работает и без неё.
site-unloaded-start = Не удалось загрузить выбор поля. Ваша игра цела.
site-unloaded-settings = Не удалось загрузить настройки. Ваша игра цела.
site-unloaded-file-reader = Не удалось загрузить модуль чтения файлов. Ваша игра цела.
site-open-file = Открыть файл

language = Язык
language-unreachable = Сервер недоступен, поэтому язык остался прежним. Ваша игра цела.
