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
