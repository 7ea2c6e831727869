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
