### Why a file, a link or pasted text of another Minesweeper program cannot be read or written.

file-empty = 内容是空的。
file-too-large = 大小超过了{ $megabytes } MB的上限。
file-too-long = 录像的点击数超过了{ $count }次的上限。
file-foreign = 这不是本站能读取的扫雷录像、盘面、局面或链接。
file-cut-short = 内容不完整。
file-unplayable-board = 它的盘面是{ $board }，本站无法游玩。
file-other-tiling = 这个游戏ID使用{ $tiling }网格。本站只能读取普通方格。
file-bad-json = 内容已损坏：JSON第{ $line }行第{ $column }列有错。
file-utf-16 = 它是UTF-16编码，请另存为UTF-8。
file-several-boards = 其中有多个盘面，请一次只提供一个。
file-no-total = 局面需要注明总雷数。请加上一行，例如：10 mines
file-link-has-seed = 带种子的链接没有指明雷的位置。
file-link-has-no-board = 链接没有指明盘面。
file-id-has-no-mines = 这个游戏ID还没有布雷。请先在Mines中翻开一格，再复制“Specific”里的ID。
file-replay-set = 这是录像集（EVFS）。请把其中一个另存为EVF再打开。
file-later-rmv = 这个RMV录像的版本高于2。
file-other-rules = 这局使用了其他规则：{ $which }。
file-rules-spreading = 双击或标雷会自动连锁
file-rules-marathon = 马拉松模式
file-rules-cheat = 开启了作弊
file-damaged = 内容已损坏：{ $how }。
file-doubled-mine = { $cell }有两颗雷
file-number-over-8 = { $cell }的数字大于8
file-wrong-total = 声明有{ $said }颗雷，实际有{ $found }颗
file-wrong-size = 声明的尺寸是{ $said }，实际是{ $found }
file-too-many-rows = 行数超过了声明的{ $count }行
file-missing-number =
    { $of ->
        [columns] 没有给出列数
        [rows] 没有给出行数
       *[mines] 没有给出雷数
    }
file-bad-row = 文本第{ $line }行不是由{ $count }个格子组成的一行
file-bad-event = 第{ $line }行不是形如“{ $example }”的事件
file-unknown-event = 含有未知类型{ $code }的事件
file-not-whole-number = { $keyword }不是整数
file-mine-off-board = 有雷位于盘面之外
file-too-many-cells = 格子数超出了盘面
file-two-totals = 给出了两个总雷数
file-bad-start = 起点不是有效的格子
file-bad-position-character = 局面中有无法识别的字符
file-bad-link-character = 含有字母和数字以外的字符
file-bad-pttacg-size = 参数b不是盘面尺寸
file-bad-pttacg-mines = 参数m含有0到9、a到v以外的字符
file-bad-unplaced-mines = “+”后面不是雷数
file-bad-hexadecimal = 雷的数据不是十六进制
file-mixed-array = 既有布局用的-1，又有局面用的大于8的数字
file-no-cell-size = 格子没有大小
file-unknown-mvf = 不属于任何已知版本的Minesweeper Clone
file-no-size = 没有同时给出Width和Height
file-game-has-no-mines = 本局还没有布雷。
file-board-is-no-replay = 盘面不含操作，不能作为录像。
file-position-has-no-mines = 局面不包含雷的位置。
file-no-hexagons = 其他软件不支持六边形。
