### The review of a finished game: stepping through its moves, its timeline and figures, and replays.

review-title = 复盘
review-scrubber = 步数
review-previous-move = 上一步
review-next-move = 下一步
review-watch = 播放
review-speed = 速度
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = 详情
review-try-from-here = 从这里试扫
review-why = 为什么
review-done = 完成
review-lesson = 课程
review-next-step = 继续推理
review-judging = 正在逐步评判…
review-before-first-move = 第一步之前。
review-after-move =
    { $action ->
        [flag] 第{ $step }步（共{ $last }步）：在{ $cell }标雷。
        [unflag] 第{ $step }步（共{ $last }步）：取消{ $cell }的旗。
        [failed-flag] 第{ $step }步（共{ $last }步）：尝试在{ $cell }标雷。
        [chord] 第{ $step }步（共{ $last }步）：双击{ $cell }。
       *[open] 第{ $step }步（共{ $last }步）：翻开{ $cell }。
    }
review-just-before-move =
    { $action ->
        [flag] 第{ $step }步（共{ $last }步）：即将在{ $cell }标雷。
        [unflag] 第{ $step }步（共{ $last }步）：即将取消{ $cell }的旗。
        [failed-flag] 第{ $step }步（共{ $last }步）：即将尝试在{ $cell }标雷。
        [chord] 第{ $step }步（共{ $last }步）：即将双击{ $cell }。
       *[open] 第{ $step }步（共{ $last }步）：即将翻开{ $cell }。
    }
review-analyse-position = 分析此局面
review-played-by = 玩家：{ $player }
review-save-as = 保存为{ $format }
review-save-board = 保存盘面
review-chart = { $seconds }秒内完成的3BV为{ $cleared }，总数为{ $total }
review-chart-top = { $total } 3BV
review-row-pauses = 停顿
review-row-wasted = 废操作
review-row-guesses = 猜雷
review-pause = 第{ $step }步后停顿{ $seconds }秒
review-wasted-moves =
    { $count ->
        [1] 第{ $step }步是废操作
       *[other] 从第{ $step }步起有{ $count }次废操作
    }
review-guesses =
    { $count ->
        [1] 第{ $step }步是猜雷
       *[other] 从第{ $step }步起有{ $count }次猜雷
    }
review-figure-bbbv = 3BV
review-figure-bbbv-meaning = 只靠翻开来通关所需的最少点击数。失败时显示完成了多少。
review-figure-rate = 3BV/s
review-figure-rate-meaning = 每秒完成的3BV。
review-figure-left = 左键
review-figure-left-meaning = 用于翻开格子的点击数。
review-figure-right = 右键
review-figure-right-meaning = 用于标雷或取消标雷的点击数。
review-figure-chords = 双击
review-figure-chords-meaning = 点数字来翻开周围的次数。
review-figure-openings = 空（Op）
review-figure-openings-meaning = 连成一片的空白格，点一下就全部翻开。
review-figure-zini = ZiNi
review-figure-zini-meaning = 配合标雷和双击，通关大约最少要点几次。
review-figure-ioe = IOE
review-figure-ioe-meaning = 每次点击完成的3BV，写成百分比就是效率。
review-figure-correctness = 正确率
review-figure-correctness-meaning = 翻开了格子或首次标出某颗雷的点击所占的比例。
review-figure-projected = 预估时间
review-figure-projected-meaning = 按这个速度扫完整盘所需的时间。
review-bbbv-part = { $cleared }/{ $total }
review-loading-replay = 正在加载录像…
review-no-replay = 没有录像
review-replay-not-kept = 此浏览器没有那局的录像。它只保存在这里玩过的最近一些对局。
review-replay-file-gone = 从文件打开的录像只保留在打开它的标签页里，特别长的录像刷新后即失效。请重新打开文件。
review-replay-offline = 观看录像需要联网。
review-replay-unfinished = 那局还在进行中。
review-guest = 游客
review-board-and-time = { $board } · { $seconds }秒
review-back-to-race = 回到比赛
review-remove-score = 移除成绩
review-restore-score = 恢复成绩
