### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = 友だちとレース
race-introduction = { $fewest }～{ $most }人が同時にスタートし、同じ難しさの別々の配置で競います。運ゲーはありません。リンクやQRコードで招待でき、アカウントは不要です。
race-nickname = ニックネーム
race-board = 盤面
race-board-option = { $board }（地雷{ $mines }個）
race-one-layout = 全員同じ配置
race-one-layout-note = 地雷の位置が全員同じなので、隣の画面を見てまねできてしまいます。
race-open = レースを作成
race-join = レースに参加
race-join-next = 次のラウンドに参加
race-none-heading = ページがありません
race-gone-heading = レースがありません
race-title = レース
race-loading = レースを読み込み中…
race-offline = レースには接続が必要です。
race-offline-retry = レースには接続が必要です。もう一度お試しください。
race-reconnecting = 再接続中…
race-invite = 友だちを招待
race-qr-code = レースのリンクのQRコード
race-link = レースのリンク
race-copy = コピー
race-link-copied = リンクをコピーしました。
race-link-selected = 選択中のリンクをコピーしてください。
race-link-local = このアドレスは、このパソコンでしか使えません。ネットワーク上のアドレスでサイトを開くと、スマホでも使えるリンクになります。
race-lobby-heading = 参加者募集中
race-invited-heading = レースに招待されました
race-watching-heading = ラウンド進行中
race-about = { $board }、地雷{ $mines }個、運ゲーなし。
race-about-round = ラウンド{ $round } · { $board }、地雷{ $mines }個、運ゲーなし。
race-layouts-same = 配置は全員同じです。
race-layouts-matched = 配置は別々で、難しさは同じです。
race-rules = 1ラウンドは最長{ $minutes }分です。クリアで1点、勝った相手1人につき1点が入ります。
race-waiting-for-players = ほかの人の参加を待っています。
race-players-here = { $count }人が参加しています。
race-host-away = { $host }さんは離席中です。開始すると、あなたがホストになります。
race-waiting-for-start = { $host }さんが開始するのを待っています。
race-waiting-for-rematch = { $host }さんが再戦を始めるのを待っています。
race-start = レース開始
race-rematch = 再戦
race-in-next-round = 次のラウンドから参加します。
race-unseated = このレースからは外れています。観戦はできます。
race-leave = レースから退出
race-end = 全員のラウンドを終了
race-end-warning = プレイ中の人は、その時点で終了になります。
race-end-cancel = 続行
race-end-confirm = 終了
race-ready = よーい
race-first-cell = 全員、印のマス{ $cell }から始めます。
race-go-spoken = スタート。{ $cell }を開いて始めてください。
race-own-go = スタート！印のマス{ $cell }から始めます。
race-own-place = { $racers }人中{ $place }
race-own-cleared = クリア！{ $racers }人中{ $place }です。
race-own-lost = 地雷を踏みました。
race-own-lost-early = 地雷を踏みました。レースは続きます。
race-reconnecting-moves = 再接続中…操作は後で送信されます。
race-review = 検討
race-standings = 順位表
race-players = プレイヤー
race-nearby = 順位が近いプレイヤー
race-place = { $place }位
race-former-player = 元参加者
race-tag-you = あなた
race-tag-host = ホスト
race-tag-left = 退出
race-result-waiting = 次から参加
race-result-lost = { $percent }%で地雷
race-result-stopped = { $percent }%で終了
race-points = { $points }点
race-replay-of = { $name }さんのリプレイ
race-remove-player = { $name }さんを除外
race-remove-warning = この人は再参加できなくなります。
race-remove-confirm = 除外
race-podium = 表彰台
race-verdict-you = あなたの勝ち！
race-verdict-winner = { $name }さんの勝ち
race-verdict-tie = 同着
race-verdict-nobody = クリア者なし
race-score-you = { $rounds }ラウンドを終えて、あなたが{ $points }点でトップです。
race-score-leader = { $rounds }ラウンドを終えて、{ $name }さんが{ $points }点でトップです。
race-score-shared = { $rounds }ラウンドを終えて、{ $leaders }人が{ $points }点で同点トップです。
race-news-joined =
    { $you ->
        [yes] レースに参加しました。
       *[no] { $name }さんが参加しました。
    }
race-news-left =
    { $you ->
        [yes] レースから退出しました。
       *[no] { $name }さんが退出しました。
    }
race-news-cleared =
    { $you ->
        [yes] { $time }でクリアしました。
       *[no] { $name }さんが{ $time }でクリアしました。
    }
race-news-lost =
    { $you ->
        [yes] 地雷を踏みました。
       *[no] { $name }さんが地雷を踏みました。
    }
race-news-others = ほか{ $count }人の状況は順位表で確認できます。
race-notice-racing = ラウンドが進行中です。
race-notice-seated = レースに参加中です。
race-back = レースに戻る
race-stop-following = レースの通知を閉じる
