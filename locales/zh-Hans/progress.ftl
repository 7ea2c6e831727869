### The Progress page, which holds the history of the games played in this browser, and the line under a win.

progress-empty = 玩完一局，你的用时、连胜和录像就会显示在这里。它们保存在此浏览器中，不需要账号。
progress-games-played = 总局数
progress-games-won = 总胜局
progress-days-in-a-row = 连续天数
progress-drills-due = { $count }道实战错题待复习
progress-board = 盘面
progress-option-daily = 每日
progress-option-no-guess = 无猜
progress-option-no-guess-up-to =
    { $logic ->
        [basic] 无猜（最高单数字）
       *[pairs] 无猜（最高双数字）
    }
progress-option-needs =
    { $logic ->
        [basic] 需单数字推理
        [pairs] 需双数字推理
       *[deep] 需深度推理
    }
progress-option-hint-tiles = 透视格
progress-board-played = 局数
progress-board-won = 胜局
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = 当前连胜
progress-most-wins-in-a-row = 最高连胜
progress-average-of = 近{ $count }胜平均
progress-time = 时间
progress-time-in-seconds = 时间（秒）
progress-speed = 速度
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = 效率
progress-efficiency-short = 效率
progress-no-flags = 盲扫
progress-date = 日期
progress-no-charts = 不靠辅助赢下两局，就能看到时间和速度的图表。
progress-chart-seconds = 秒
progress-chart-wins = { $count }个胜局
progress-trend-level = 近{ $count }胜趋势：持平
progress-trend-up = 近{ $count }胜趋势：上升{ $amount }
progress-trend-down = 近{ $count }胜趋势：下降{ $amount }
progress-chart-of-time = 各胜局的时间，单位为秒。{ $trend }。
progress-chart-of-speed = 各胜局的速度，单位为3BV/s。{ $trend }。
progress-as-a-table = 以表格显示
progress-value = 数值
progress-best-ten = 十佳成绩
progress-best-by = 排名依据
progress-place = #
progress-earlier = 更早
progress-no-such-win = 还没有这类胜局。
progress-replay-of = { $date }的录像
progress-losses = 失败原因
progress-loss-mistake = 失误
progress-loss-mistake-note = 由数字可推出那是雷
progress-loss-avoidable-guess = 多余的猜雷
progress-loss-avoidable-guess-note = 别处有安全格
progress-loss-bad-luck = 运气不好
progress-loss-bad-luck-note = 没有确定的安全格
progress-loss-given-up = 放弃
progress-missed-most = 最常漏看（{ $count }次）：{ $lesson }
progress-games = 对局
progress-sort-by = 排序方式
progress-newest = 最新
progress-show-only = 只显示
progress-only-won = 胜局
progress-only-ranked = 排位
progress-only-no-guess = 无猜
progress-result = 结果
progress-result-won = 胜利
progress-result-lost = 失败
progress-result-given-up = 放弃
progress-no-such-game = 这个盘面没有这类对局。
progress-games-note = 这里列出此尺寸和雷数的所有对局，不区分选项。点日期可看录像。用了辅助或布局已知的对局不计纪录。
progress-more-games = 更多对局
progress-note-mistake = 失误
progress-note-avoidable-guess = 多余的猜雷
progress-note-bad-luck = 运气不好
progress-note-ranked = 排位
progress-note-too-easy = 太简单不计纪录
progress-note-helped = 用了辅助
progress-note-known-layout = 布局已知
progress-days-played = 游玩日历
progress-days-lately = 最近{ $weeks }周玩了{ $count }天。
progress-days-this-year = 今年天数
progress-most-days-in-a-row = 最长连续天数
progress-daily-streak = 每日一局连胜
progress-data = 你的数据
progress-data-limits = 你的对局、纪录、课程和错题只保存在此浏览器中。录像保留最近{ $replays }个，最多{ $megabytes } MB；旧录像清理后，累计数据仍在。
progress-may-be-cleared = 此浏览器未承诺长期保留这些数据，空间不足或久未访问时可能会清除。建议不时导出备份。
progress-export = 导出
progress-import = 导入
progress-csv = CSV
progress-erase = 清除
progress-working = 处理中…
progress-downloaded = 下载的文件是{ $file }。
progress-imported = 新导入{ $added }局，另有{ $known }局已存在。
progress-erase-title = 清除全部战绩？
progress-erase-warning = 此浏览器中的所有对局、录像、纪录、课程进度和错题都将被清除，且无法恢复。排行榜不受影响。
progress-erase-everything = 同时清除未完成的对局、设置和昵称
progress-erase-cancel = 保留
progress-erase-confirm = 全部清除
progress-erased = 已全部清除。
progress-storage-full = 存储已满，新对局正在等待记入战绩。
progress-storage-blocked = 存储被禁用，对局无法记入战绩。
progress-storage-damaged = 此浏览器保存的数据已损坏，或来自更新的版本。请刷新，不行再清除数据。
progress-unloaded = 战绩加载失败。你的对局不受影响。
progress-nothing-changed = 未做任何更改。
progress-file-too-large = 文件超过{ $megabytes } MB。
progress-file-unreadable = 无法读取文件。
progress-file-empty = 文件是空的。
progress-file-foreign = 这不是战绩文件。请选择“导出”生成的.json文件（UTF-8编码）。
progress-file-cut-short = 文件不完整。
progress-file-later-version = 文件版本为{ $version }，比本站的版本新。
progress-file-too-many-kinds = 文件中的盘面超过{ $count }种。
progress-file-damaged = 文件已损坏：JSON第{ $line }行第{ $column }列有错。
progress-file-bad-game = 文件已损坏：第{ $number }局的ID或日期有误。
progress-file-bad-replay = 文件已损坏：第{ $number }局与其录像不符。
progress-file-too-many-lessons = 文件已损坏：列出的课程过多。
progress-file-bad-drills = 文件已损坏：其中的错题不是有效局面。
progress-win-first = 这个盘面的首胜
progress-win-under-best = 比原纪录快{ $seconds }秒
progress-win-under-average = 比你的平均成绩快{ $seconds }秒
progress-win-nth-best =
    { $place ->
        [2] 个人第二好成绩
        [3] 个人第三好成绩
        [4] 个人第四好成绩
        [5] 个人第五好成绩
        [6] 个人第六好成绩
        [7] 个人第七好成绩
        [8] 个人第八好成绩
        [9] 个人第九好成绩
       *[10] 个人第十好成绩
    }
progress-win-streak = { $count }连胜
progress-win-tally = 这个盘面{ $played }局{ $won }胜
