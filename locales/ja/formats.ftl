### Why a file, a link or pasted text cannot be read or written.

file-empty = 中身が空です。
file-too-large = 上限の{ $megabytes } MBを超えています。
file-too-long = リプレイのクリック数が上限の{ $count }回を超えています。
file-foreign = ここで読み込める形式のリプレイ、盤面、局面、リンクではありません。
file-cut-short = データが途中で切れています。
file-unplayable-board = 盤面が{ $board }のため、ここではプレイできません。
file-other-tiling = このゲームIDのマスの形は{ $tiling }です。ここで読み込めるのは通常の四角だけです。
file-bad-json = データが壊れています：JSONの{ $line }行目、{ $column }文字目に誤りがあります。
file-utf-16 = 文字コードがUTF-16です。UTF-8で保存してください。
file-several-boards = 複数の盤面が含まれています。1つずつ指定してください。
file-no-total = 局面には地雷の総数が必要です。「10 mines」のような行を追加してください。
file-link-has-seed = シード付きのリンクからは、地雷の位置がわかりません。
file-link-has-no-board = このリンクには盤面の指定がありません。
file-id-has-no-mines = このゲームIDにはまだ地雷がありません。Minesでマスを1つ開いてから、「Specific」のIDをコピーしてください。
file-replay-set = 複数のリプレイをまとめたファイル（EVFS）です。1つをEVFで保存し、それを開いてください。
file-later-rmv = バージョン2より新しいRMVリプレイです。
file-other-rules = 別のルールでプレイされたゲームです：{ $which }。
file-rules-spreading = コーディングや旗が自動で広がります
file-rules-marathon = マラソンモードです
file-rules-cheat = チートが有効でした
file-damaged = データが壊れています：{ $how }。
file-doubled-mine = { $cell }に地雷が2個あります
file-number-over-8 = { $cell }の数字が8を超えています
file-wrong-total = 地雷は{ $said }個とありますが、実際は{ $found }個です
file-wrong-size = サイズは{ $said }とありますが、実際は{ $found }です
file-too-many-rows = 記載の{ $count }行より多くの行があります
file-missing-number =
    { $of ->
        [columns] 列数の記載がありません
        [rows] 行数の記載がありません
       *[mines] 地雷数の記載がありません
    }
file-bad-row = { $line }行目が{ $count }マスの行になっていません
file-bad-event = { $line }行目が「{ $example }」のようなイベントになっていません
file-unknown-event = 不明な種類（{ $code }）のイベントがあります
file-not-whole-number = { $keyword }が整数ではありません
file-mine-off-board = 盤面の外に地雷があります
file-too-many-cells = マスの数が盤面のサイズを超えています
file-two-totals = 地雷の総数が2つ書かれています
file-bad-start = 開始位置がマスを指していません
file-bad-position-character = 局面に無効な文字があります
file-bad-link-character = 英数字以外の文字があります
file-bad-pttacg-size = bが盤面のサイズになっていません
file-bad-pttacg-mines = mに0～9、a～v以外の文字があります
file-bad-unplaced-mines = +の後ろが地雷数になっていません
file-bad-hexadecimal = 地雷のデータが16進数ではありません
file-mixed-array = 配置を表す-1と、局面を表す9以上の数が混在しています
file-no-cell-size = マスの大きさがありません
file-unknown-mvf = Minesweeper Cloneのどの既知のバージョンにも一致しません
file-no-size = WidthとHeightがそろっていません
file-game-has-no-mines = このゲームにはまだ地雷がありません。
file-board-is-no-replay = 盤面には手順がないため、リプレイにはできません。
file-position-has-no-mines = 局面には地雷の位置が含まれていません。
file-no-hexagons = ほかのソフトは六角に対応していません。
