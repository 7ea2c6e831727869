### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = 输入格子即可翻开（C4 或 3,4），f C4 标雷，c C4 双击，hint 提示，help 帮助，quit 退出。
command-not-a-move = 这不是有效的操作。
command-move-too-long = 这不是有效的操作：长度超过了{ $mebibytes } MiB的上限。
command-open-any = 随便翻开一格：第一格总是安全的。
command-counters = 雷数：{ $mines }  步数：{ $moves }  { $status }
command-figures = 时间 { $seconds }秒，步数 { $moves }，3BV { $cleared }/{ $bbbv }，3BV/s { $rate }，效率 { $efficiency }%。
command-standard-input = 标准输入
command-endless-line = 有一行超过了{ $mebibytes } MiB
command-line-error = 第{ $line }行：{ $error }
command-lines-failed = 共{ $count }行出错，最早的是{ $first }
command-line-too-long = 长度超过了{ $mebibytes } MiB的上限
command-line-not-utf8 = 不是UTF-8文本，可能保存成了ANSI（如GBK、Windows-1252）或不带字节顺序标记的UTF-16；请用UTF-8编码重新保存
command-line-is-comment = JSON行中不允许有注释
command-line-not-object = 每行必须是一个用花括号括起的JSON对象
command-line-bad-json =
    { $comment ->
        [yes] JSON无效：{ $detail }；JSON行中不允许有注释
       *[no] JSON无效：{ $detail }
    }
