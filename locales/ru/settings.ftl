### The Settings dialog. Most messages are the labels of checkboxes.

settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = День
settings-theme-dark = Ночь
settings-theme-classic = Ретро
settings-cell-size = Размер клеток
settings-size-auto = Авто
settings-size-small = S
settings-size-medium = M
settings-size-large = L
settings-exact-size = Точный размер
settings-exact-size-chosen = Точный размер: { $pixels } px
settings-sound = Звук
settings-motion = Анимация

settings-aids = Помощь
settings-dim-finished = Приглушать отработанные цифры
settings-mark-overflagged = Выделять цифры с лишними флагами
settings-question-marks = Знаки вопроса
settings-aids-note = Следующие две настройки ходят за вас. Они работают в тренировке, и игра с их помощью не даёт рекорда.
settings-flag-forced = Ставить очевидные флаги
settings-open-satisfied = Открывать вокруг цифры, у которой есть все флаги

settings-speed = Игра на скорость
settings-speed-panel = Панель скорости
settings-chord-feedback = Объяснять, почему не сработал аккорд
settings-no-flags = Тренировка без флагов
settings-tenths = Показывать десятые доли секунды
settings-hide-clock = Скрывать таймер до конца игры

settings-pointer = Касания и мышь
settings-click-to-chord = Нажатие на цифру открывает клетки вокруг
settings-vibration = Вибрация
settings-long-press = Долгое нажатие: { $milliseconds } мс

settings-keys = Клавиши
settings-press-a-key = Нажмите…
settings-keys-note = В раскладке без латиницы буква означает ту же клавишу, что в вашей латинской раскладке, а если её нет — в американской.
settings-reset-keys = Сбросить клавиши
