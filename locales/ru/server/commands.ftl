### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = Введите клетку, чтобы открыть её (C4 или 3,4), f C4 — флаг, c C4 — аккорд, hint — совет, help — справка, quit — выход.
command-not-a-move = Это не ход.
command-move-too-long = Это не ход: строка длиннее предела в { $mebibytes } МиБ.
command-open-any = Откройте любую клетку: первая всегда безопасна.
command-counters = Мины: { $mines }  Ходы: { $moves }  { $status }
command-figures = Время { $seconds } с, ходов { $moves }, 3BV { $cleared }/{ $bbbv }, 3BV/s { $rate }, эффективность { $efficiency }%.

command-standard-input = стандартный ввод
command-endless-line = строка тянется больше чем на { $mebibytes } МиБ
command-line-error = строка { $line }: { $error }
command-lines-failed = строк с ошибками: { $count }; первая — { $first }
command-line-too-long = она длиннее предела в { $mebibytes } МиБ
command-line-not-utf8 = это не текст в UTF-8: возможно, файл сохранён в ANSI (Windows-1252) или в UTF-16 без метки порядка байтов; сохраните его заново в кодировке UTF-8
command-line-is-comment = комментарии в строках JSON не допускаются
command-line-not-object = каждая строка должна быть одним объектом JSON в фигурных скобках
command-line-bad-json =
    { $comment ->
        [yes] недопустимый JSON: { $detail }; комментарии в строках JSON не допускаются
       *[no] недопустимый JSON: { $detail }
    }
