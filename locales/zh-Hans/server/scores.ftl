### The leaderboards, the page of the daily boards, and a player's profile.

leaderboard-page-title = 排行：{ $board }
leaderboard-daily-title = 每日一局，{ $date }
leaderboard-title-no-guess = 无猜
leaderboard-change-board = 切换盘面
leaderboard-mines = 雷数
leaderboard-ordinary = 普通
leaderboard-no-guess = 无猜
leaderboard-all-time = 总榜
leaderboard-this-week = 周榜
leaderboard-time = 时间
leaderboard-moves = 步数
leaderboard-efficiency = 效率
leaderboard-speed = 3BV/s
leaderboard-no-flags = 盲扫
leaderboard-rank = #
leaderboard-player = 玩家
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = 只靠翻开来通关所需的最少点击数
leaderboard-speed-meaning = 每秒完成的3BV
leaderboard-efficiency-short = 效率
leaderboard-efficiency-meaning = 效率：每步完成的3BV
leaderboard-replay = 录像
leaderboard-replay-of = { $player }的录像
leaderboard-empty = 还没有成绩。赢一局排位，第一个上榜吧。
leaderboard-empty-pick-name = 还没有成绩。赢一局排位并取个用户名，第一个上榜吧。
leaderboard-empty-sign-in = 还没有成绩。赢一局排位并登录，第一个上榜吧。
leaderboard-first-page = 第一页
leaderboard-next-page = 下一页
leaderboard-play = 用这个盘面打排位
daily-next-in = { $wait }后更新
daily-own-layout = 你的布局独一无二，难度与别人的相当。
daily-secret-layouts = 今天的布局和录像在当天结束前保密。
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
daily-all-of-today = 今日完整榜单
daily-yesterday = 昨日榜单
daily-rules = 两个盘面都无猜，只计首次尝试。每天UTC零点更新。
profile-guest = 游客
profile-your-account = 你的账号
profile-manage = 管理此玩家
profile-games = 局数
profile-win-rate = 胜率
profile-streak = 当前连胜
profile-best-streak = 最高连胜
profile-unfinished-games = 有{ $count }局未完成，结束前按未获胜计算。
profile-classic-board = { $board }{ $mines }雷
profile-kind-no-guess = 无猜
profile-kind-daily = 每日
profile-kind-race = 比赛
profile-bests = 个人纪录
profile-board = 盘面
profile-wins = 胜局
profile-best-time = 最快
profile-fewest-moves = 最少步数
profile-chart = 胜局用时：{ $board }
profile-chart-description = 最近{ $count }个胜局的用时，从早到晚排列
profile-history = 历史对局
profile-no-games = 还没有排位对局。点游戏上方的盘面名称，再选“排位”。
profile-result = 结果
profile-won = 胜利
profile-lost = 失败
profile-unfinished = 未完成
profile-abandoned = 放弃
profile-no-score = 不计成绩
profile-restarts = { $count }局开局不久即重开，按未获胜计算
profile-newer = 较新
profile-older = 较早
