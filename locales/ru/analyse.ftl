### The analysis board, where a player draws or opens a position and sees its odds, proofs and best guess.

analyse-title = Анализ
analyse-size-label = Размер и мины:
analyse-open-file = Из файла
analyse-undo = Отмена
analyse-copy-link = Ссылка
analyse-link-copied = Ссылка скопирована.
analyse-link-is-address = Ссылка — это адрес этой страницы.

analyse-working = Считаем…
analyse-brushes = Действие при нажатии на клетку
analyse-brush-cover = Закрыть
analyse-brush-flag = Флаг

analyse-size = Размер и мины
analyse-set-size = Применить
analyse-cover-all = Закрыть все клетки

analyse-file-kinds = Запись (EVF, AVF, RMV, MVF, RAWVF), поле (MBF, ссылка PTTACG, ID игры из Tatham’s Mines) или позиция из JSMinesweeper либо с этого сайта. Файл останется на устройстве. Его можно также перетащить или вставить на страницу.
analyse-choose-file = Выбрать файл
analyse-paste = Или вставьте ссылку, ID игры либо строки поля
analyse-open-text = Открыть текст
analyse-not-opened = Не удалось открыть.
analyse-unreadable = Не удалось прочитать. Выберите один файл, а не папку.
