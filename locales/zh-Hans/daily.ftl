### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = 方格
daily-hexagons = 六边形
daily-cells = { $count }格
daily-play =
    { $shape ->
        [hex] 开始六边形对局
       *[square] 开始方格对局
    }
daily-continue =
    { $shape ->
        [hex] 继续六边形对局
       *[square] 继续方格对局
    }
daily-see-game =
    { $shape ->
        [hex] 查看你的六边形对局
       *[square] 查看你的方格对局
    }
daily-cleared = 你已通关，用时{ $time }。
daily-lost = 你这次踩雷了。
daily-given-up = 你放弃了这次机会。
daily-nobody = 还没有注册玩家通关。
daily-how-it-works = 每天有两个无猜盘面，各有一次机会。你的布局独一无二，难度与其他人相同。通关任意一个即可保持连续天数。盘面在你当地的零点更新。
daily-unreachable = 每日一局需要联网。
daily-whole-ranking = 完整榜单
daily-missed = 你没玩过这一局。
daily-unfinished = 你还没完成这一局。
daily-practise =
    { $shape ->
        [hex] 练习六边形盘面
       *[square] 练习方格盘面
    }
daily-practice-note = 往日的盘面只作练习：不计成绩，也不计入连续天数。
daily-go-to-today = 今日盘面
daily-previous-month = 上个月
daily-next-month = 下个月
daily-mark-cleared = 已通关
daily-mark-hit-mine = 踩雷
daily-mark-unfinished = 未完成
daily-day-result =
    { $shape ->
        [hex] 六边形：{ $result }
       *[square] 方格：{ $result }
    }
