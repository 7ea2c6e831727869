### Sync: with an account, a player’s progress follows them to each of their devices.

sync-offer = 把对局同步到每台设备
sync-offer-dismiss = 暂时不用
sync-status-syncing = 同步中…
sync-status-synced = 已与账号同步
sync-status-waiting = 没有网络连接。对局已存在本机，稍后会同步。
sync-status-off = 同步已关闭，战绩只保存在此设备上。
sync-status-full = 账号空间已满，新对局只保存在此设备上。请联系站长增加空间。
sync-status-failed = 同步暂时中断。
sync-claim-heading = 此浏览器中的对局是你的吗？
sync-claim = 此浏览器中有不属于任何账号的对局或课程进度。如果不并入账号，它们会留在这里，供未登录的玩家使用。
sync-claim-lost = 此浏览器中有一个同名旧账号的进度，该账号在本站已不存在。
sync-claim-yes = 是，并入我的账号
sync-claim-no = 不是，留在这里
sync-ask-heading = 把战绩同步到每台设备？
sync-ask-no = 不用了
sync-heading = 同步
sync-what-is-kept = 开启同步后，本站会保存你的对局、录像、纪录、课程、错题、未完成的对局和设置。这些内容不公开，只有排位对局才会上榜。
sync-usage = 已用{ $used } MB，共{ $quota } MB
sync-turn-on = 开启同步
sync-turn-off = 关闭同步
sync-off-title = 关闭同步？
sync-off-warning = 这将删除本站保存的副本。各设备上已有的数据和你的排位对局都会保留。
sync-unreachable = 无法连接服务器。请检查网络后重试。
sync-progress-empty = 玩完一局，你的用时、连胜和录像就会显示在这里，每台设备上都能看到。
sync-data-limits = 你的对局、纪录、课程和错题保存在账号中。录像也会保留最近{ $replays }个，最多{ $megabytes } MB；旧录像清理后，累计数据仍在。
sync-erase-warning = 你的账号和每台设备上的所有对局、录像、纪录、课程进度和错题都将被清除，且无法恢复。排行榜不受影响。
