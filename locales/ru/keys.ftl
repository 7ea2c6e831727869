### The keyboard: the names of its keys, the board's commands, and what a screen reader is told of them.

key-space = Пробел
key-enter = Enter
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-arrow-up = Стрелка вверх
key-arrow-down = Стрелка вниз
key-arrow-left = Стрелка влево
key-arrow-right = Стрелка вправо
key-menu = Меню

key-command-open = Открыть
key-command-flag = Флаг
key-command-chord = Аккорд
key-command-hint = Совет
key-command-neighbours = Озвучить соседей
key-command-next-clue = К следующей нерешённой цифре
key-command-up = Вверх
key-command-down = Вниз
key-command-left = Влево
key-command-right = Вправо
key-command-restart = Новая игра
key-command-zoom-reset = Сбросить масштаб
key-command-zoom-in = Приблизить
key-command-zoom-out = Отдалить
key-command-undo = Отмена
key-command-pause = Пауза
key-command-level-1 = Новичок или Лёгкие соты
key-command-level-2 = Любитель или Средние соты
key-command-level-3 = Профи или Сложные соты
key-command-read-row = Озвучить строку
key-command-read-counters = Озвучить мины и время
key-command-next-mark = К клетке из совета
key-command-read-safest = Озвучить самые безопасные клетки

key-introduction = Стрелки — перемещение. { $open } — открыть. { $flag } — флаг. { $chord } — открыть вокруг цифры. { $neighbours } — озвучить соседей. { $row } — озвучить строку. { $counters } — мины и время. { $clue } — к следующей цифре. { $mark } — к клетке из совета. { $safest } — самые безопасные клетки, если включён «Риск».
key-introduction-practice = { $hint } — совет. { $pause } — пауза.
key-no-mark = Отмеченных клеток нет.
key-no-clue = Нерешённых цифр нет.
