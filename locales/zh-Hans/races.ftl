### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = 和好友比一场
race-introduction = { $fewest }到{ $most }人同时开扫，布局各不相同、难度相当，全部无猜。把链接或二维码发给好友即可，都不需要账号。
race-nickname = 你的昵称
race-board = 盘面
race-board-option = { $board }，{ $mines }雷
race-one-layout = 所有人同一布局
race-one-layout-note = 每个人的雷都在相同位置，所以可能有人偷看旁边的屏幕。
race-open = 发起比赛
race-join = 加入比赛
race-join-next = 加入下一轮
race-none-heading = 这里没有内容
race-gone-heading = 比赛不存在
race-title = 比赛
race-loading = 正在加载比赛…
race-offline = 比赛需要联网。
race-offline-retry = 比赛需要联网，请重试。
race-reconnecting = 正在重新连接…
race-invite = 邀请好友
race-qr-code = 比赛链接的二维码
race-link = 比赛链接
race-copy = 复制
race-link-copied = 链接已复制。
race-link-selected = 请复制选中的链接。
race-link-local = 这个地址只能在本机打开。改用局域网地址访问本站，链接就能在手机上用了。
race-lobby-heading = 谁来参赛？
race-invited-heading = 有人邀你参加比赛
race-watching-heading = 本轮正在进行
race-about = { $board }，{ $mines }雷，无猜。
race-about-round = 第{ $round }轮 · { $board }，{ $mines }雷，无猜。
race-layouts-same = 所有人布局相同。
race-layouts-matched = 每人布局不同，难度相当。
race-rules = 每轮限时{ $minutes }分钟。通关得1分，每胜过一人得1分。
race-waiting-for-players = 等待其他人加入。
race-players-here = 已有{ $count }人到场。
race-host-away = { $host }暂时不在。由你开赛，你就成为房主。
race-waiting-for-start = 等待{ $host }开始比赛。
race-waiting-for-rematch = 等待{ $host }开始下一轮。
race-start = 开始比赛
race-rematch = 再来一轮
race-in-next-round = 你将参加下一轮。
race-unseated = 你已不在这场比赛中，但仍可观战。
race-leave = 退出比赛
race-end = 结束所有人的本轮
race-end-warning = 还在扫的玩家将就此停止。
race-end-cancel = 继续比赛
race-end-confirm = 确定结束
race-ready = 准备
race-first-cell = 所有人都从标出的{ $cell }开始。
race-go-spoken = 开始。请先翻开{ $cell }。
race-own-go = 开始！先翻开标出的{ $cell }。
race-own-place = { $place }，共{ $racers }人
race-own-cleared = 通关！{ $place }，共{ $racers }人。
race-own-lost = 你踩雷了。
race-own-lost-early = 你踩雷了，其他人还在继续。
race-reconnecting-moves = 正在重新连接…你的操作稍后会补发。
race-review = 复盘
race-standings = 名次
race-players = 玩家
race-nearby = 名次相近的玩家
race-place = 第{ $place }名
race-former-player = 已离开的玩家
race-tag-you = 你
race-tag-host = 房主
race-tag-left = 已退出
race-result-waiting = 下轮加入
race-result-lost = { $percent }%时踩雷
race-result-stopped = 止步{ $percent }%
race-points = { $points }分
race-replay-of = { $name }的录像
race-remove-player = 移出{ $name }
race-remove-warning = 对方将无法再次加入。
race-remove-confirm = 移出
race-podium = 领奖台
race-verdict-you = 你赢了！
race-verdict-winner = { $name }获胜
race-verdict-tie = 并列第一
race-verdict-nobody = 无人通关
race-score-you = { $rounds }轮过后，你以{ $points }分居首。
race-score-leader = { $rounds }轮过后，{ $name }以{ $points }分居首。
race-score-shared = { $rounds }轮过后，{ $leaders }人以{ $points }分并列第一。
race-news-joined =
    { $you ->
        [yes] 你加入了比赛。
       *[no] { $name }加入了比赛。
    }
race-news-left =
    { $you ->
        [yes] 你退出了比赛。
       *[no] { $name }退出了比赛。
    }
race-news-cleared =
    { $you ->
        [yes] 你通关了，用时{ $time }。
       *[no] { $name }通关了，用时{ $time }。
    }
race-news-lost =
    { $you ->
        [yes] 你踩雷了。
       *[no] { $name }踩雷了。
    }
race-news-others = 另有{ $count }人的动态，请查看“名次”。
race-notice-racing = 你的这一轮正在进行。
race-notice-seated = 你正在参加一场比赛。
race-back = 回到比赛
race-stop-following = 不再关注这场比赛
