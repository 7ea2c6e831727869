### The account page: signing up and in, a guest’s data, and managing an account. Also the title of a replay.

account-sign-in-title = 登录
account-pick-name = 取个用户名
account-why-name = 只有上排行榜才需要用户名。你以游客身份赢下的对局会一并转入。
account-no-name-needed = 在本站玩不需要用户名。
account-sign-up-heading = 初次来访
account-sign-up-button = 注册账号
account-sign-in-heading = 已有账号
account-sign-in-button = 登录
account-name = 用户名
account-password = 密码
account-password-note = 至少{ $least }个字符。无法通过邮箱找回，请妥善保管。
account-join-code = 邀请码
account-guest-heading = 你的游客对局
account-guest-terms = 只要此浏览器的Cookie还在，游客的排位和比赛记录就会保留。若不清除Cookie，期限为最近一局之后{ $days }天。有了用户名则可永久保留。
account-export = 下载你的数据（JSON）
account-guest-delete-summary = 立即删除这些对局
account-guest-delete-caution = 这些对局将从本站永久删除。
account-guest-delete-button = 删除我的对局
account-what-stays = 战绩、纪录、课程、未完成的对局和设置保存在此浏览器中，会继续保留，除非你{ $link }。
account-what-stays-link = 将它们一并清除
account-title = 账号
account-leaderboards = 排行榜
account-listed = 你的最好成绩会显示在排行榜上。
account-hide-button = 退出排行榜
account-hidden = 你已退出排行榜，主页不公开。
account-show-button = 加入排行榜
account-hidden-by-host = 站长已将你移出排行榜，并把你的主页设为不公开。
account-device = 此设备
account-sign-out = 退出登录
account-current-password = 当前密码
account-new-password = 新密码
account-change-password = 修改密码
account-delete-heading = 删除账号
account-delete-caution = 你的用户名、对局和成绩将被永久删除。站长已有的备份中仍会留存，直到备份被删除。
account-delete-button = 全部删除
account-password-changed = 密码已修改，其他设备已退出登录。
account-deleted = 你的账号及其对局已删除。
account-guest-deleted = 你的对局已删除。
account-already-deleted = 你尚未登录。如果你刚才删除了账号，那么删除已生效。
account-guest-already-deleted = 此浏览器在本站已没有游客对局。
account-browser-untouched = 此浏览器保存的战绩、纪录、课程、未完成的对局和设置不受影响。
account-erase-button = 一并清除
account-a-guest = 游客
account-replay-title =
    { $outcome ->
        [won] { $who }的{ $board }对局：胜利，用时{ $time }
        [stopped] { $who }的{ $board }对局：中止，用时{ $time }
       *[lost] { $who }的{ $board }对局：失败，用时{ $time }
    }
