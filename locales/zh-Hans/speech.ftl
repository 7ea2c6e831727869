### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }，未开
cell-flagged = { $cell }，已标雷
cell-empty = { $cell }，空白
cell-number = { $cell }，{ $number }
cell-found = { $cell }，雷，由透视格显示
cell-mine = { $cell }，雷
cell-exploded = { $cell }，踩中的雷
cell-wrong-flag = { $cell }，标错的旗
cell-run = { $first }到{ $last }
cell-hint-tile = 透视格
cell-hinted = 由透视格显示
cell-start = 从这里开始
cell-question = 问号
cell-overflagged = 旗数过多
cell-risk = 风险{ $risk }%
speech-row = 第{ $row }行：{ $cells }。
speech-neighbours = { $cell }周围：{ $cells }。
speech-mines-left = 还剩{ $count }颗雷。
speech-time = { $seconds }秒。
speech-safest = 最安全：{ $cells }。
speech-risk = { $cell }，{ $risk }%
speech-safest-needs-odds = 开启“概率”后才能朗读最安全的格子。
speech-lost = { $cell }是雷。游戏结束：失败。
speech-won = 胜利。所有安全格都已翻开。
speech-nothing-changed = { $cell }：没有变化。
speech-cell = { $label }。
speech-flagged = { $label }。还剩{ $count }颗。
speech-opened = { $label }。翻开了{ $count }格。
speech-too-few-flags = { $cell }还差{ $count }面旗才能翻开周围。
speech-too-many-flags = { $cell }周围多了{ $count }面旗。
speech-undone = 已撤销一步。
speech-nothing-to-undo = 没有可撤销的操作。
speech-new-game = 新游戏。
speech-question = { $cell }，问号。
speech-paused = 已暂停。
speech-resumed = 游戏继续。
speech-cannot-pause = 只有进行中的练习对局才能暂停。
verdict-start = 第一格总是安全的。
verdict-proven = 可推出安全。
verdict-forced =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%。
       *[no] 被迫猜雷，风险{ $risk }%。
    }
verdict-forced-best =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%，已是最佳选择。
       *[no] 被迫猜雷，风险{ $risk }%，已是最佳选择。
    }
verdict-forced-looks-best =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%，看起来不比别处差。
       *[no] 被迫猜雷，风险{ $risk }%，看起来不比别处差。
    }
verdict-forced-worse =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%，不过猜{ $best }更好。
       *[no] 被迫猜雷，风险{ $risk }%，不过猜{ $best }更好。
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%，不过看起来猜{ $best }更好。
       *[no] 被迫猜雷，风险{ $risk }%，不过看起来猜{ $best }更好。
    }
verdict-forced-riskier =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%，不过{ $best }只有{ $least }%。
       *[no] 被迫猜雷，风险{ $risk }%，不过{ $best }只有{ $least }%。
    }
verdict-forced-unproven =
    { $lost ->
        [yes] 运气不好：被迫猜雷，风险{ $risk }%，当时未能推出安全格。
       *[no] 被迫猜雷，风险{ $risk }%，当时未能推出安全格。
    }
verdict-certain-mine = 失误：那格必定是雷，而{ $safe }是安全的。
verdict-avoidable =
    { $lost ->
        [yes] 失误：本可不猜，却冒了{ $risk }%的风险，而{ $safe }是安全的。
       *[no] 本可不猜，却冒了{ $risk }%的风险，而{ $safe }是安全的。
    }
verdict-proven-mine =
    { $lost ->
        [yes] 失误：本可不猜，由数字可推出那格是雷。
       *[no] 本可不猜，由数字可推出那格是雷。
    }
verdict-unknown = 求解器未能判定{ $cell }这一步。
