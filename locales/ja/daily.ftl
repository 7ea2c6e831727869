### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = 四角
daily-hexagons = 六角
daily-cells = { $count }マス
daily-play =
    { $shape ->
        [hex] 六角をプレイ
       *[square] 四角をプレイ
    }
daily-continue =
    { $shape ->
        [hex] 六角を再開
       *[square] 四角を再開
    }
daily-see-game =
    { $shape ->
        [hex] 六角の結果
       *[square] 四角の結果
    }
daily-cleared = { $time }でクリアしました。
daily-lost = 地雷を踏みました。
daily-given-up = リタイアしました。
daily-nobody = 登録者のクリアはまだありません。
daily-how-it-works = 毎日、運ゲーなしの盤面が2つ登場します。挑戦は各1回で、配置は人ごとに違いますが、難しさは同じです。どちらかをクリアすれば連続日数が続きます。盤面は、お住まいの地域の0時に更新されます。
daily-unreachable = デイリーには接続が必要です。
daily-whole-ranking = ランキングをすべて見る
daily-missed = この盤面は未挑戦です。
daily-unfinished = 挑戦はまだ途中です。
daily-practise =
    { $shape ->
        [hex] 六角を練習
       *[square] 四角を練習
    }
daily-practice-note = 過去の盤面は練習扱いです。スコアは付かず、連続日数にも数えません。
daily-go-to-today = 今日の盤面
daily-previous-month = 前の月
daily-next-month = 次の月
daily-mark-cleared = クリア
daily-mark-hit-mine = 地雷を踏んだ
daily-mark-unfinished = 未完了
daily-day-result =
    { $shape ->
        [hex] 六角：{ $result }
       *[square] 四角：{ $result }
    }
