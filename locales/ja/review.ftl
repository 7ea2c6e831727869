### The review of a finished game, its timeline and figures, and replays.

review-title = 検討
review-scrubber = 手順
review-previous-move = 前の手
review-next-move = 次の手
review-watch = 再生
review-speed = 再生速度
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = 詳細
review-try-from-here = ここからプレイ
review-why = なぜ？
review-done = 終了
review-lesson = レッスン
review-next-step = 次へ
review-judging = 手を判定しています…
review-before-first-move = 初手の前です。
review-after-move =
    { $step }/{ $last }手目：{ $action ->
        [flag] { $cell }に旗を立てました。
        [unflag] { $cell }の旗を外しました。
        [failed-flag] { $cell }に旗を立てようとしました。
        [chord] { $cell }でコーディングしました。
       *[open] { $cell }を開きました。
    }
review-just-before-move =
    { $step }/{ $last }手目：{ $action ->
        [flag] { $cell }に旗を立てる直前です。
        [unflag] { $cell }の旗を外す直前です。
        [failed-flag] { $cell }に旗を立てようとする直前です。
        [chord] { $cell }でコーディングする直前です。
       *[open] { $cell }を開く直前です。
    }
review-analyse-position = この局面を解析
review-played-by = プレイヤー：{ $player }
review-save-as = { $format }で保存
review-save-board = 盤面を保存
review-chart = { $seconds }秒で、3BV { $total }のうち{ $cleared }を消化
review-chart-top = { $total } 3BV
review-row-pauses = 長考
review-row-wasted = 無駄手
review-row-guesses = 運ゲー
review-pause = { $step }手目の後に{ $seconds }秒の長考
review-wasted-moves =
    { $count ->
        [1] { $step }手目に無駄手
       *[other] { $step }手目から無駄手{ $count }回
    }
review-guesses =
    { $count ->
        [1] { $step }手目に運ゲー
       *[other] { $step }手目から運ゲー{ $count }回
    }
review-figure-bbbv = 3BV
review-figure-bbbv-meaning = クリアに必要な「開く」の最少回数です。負けたときは消化した数も表示します。
review-figure-rate = 3BV/s
review-figure-rate-meaning = 1秒あたりに消化した3BVです。
review-figure-left = 左クリック
review-figure-left-meaning = マスを開くためのクリックやタップの回数です。
review-figure-right = 右クリック
review-figure-right-meaning = 旗を立てたり外したりした回数です。
review-figure-chords = コーディング
review-figure-chords-meaning = 周りを開くために数字を押した回数です。
review-figure-openings = オープニング
review-figure-openings-meaning = 1クリックでまとめて開く、空白の領域の数です。
review-figure-zini = ZiNi
review-figure-zini-meaning = 旗とコーディングを使ってクリアする、おおよその最少クリック数です。
review-figure-ioe = IOE
review-figure-ioe-meaning = 1クリックあたりに消化した3BVです。百分率にしたものが効率です。
review-figure-correctness = 正確さ
review-figure-correctness-meaning = マスを開いたか、地雷に初めて旗を立てたクリックの割合です。
review-figure-projected = 予想タイム
review-figure-projected-meaning = このペースで最後まで進めた場合のタイムです。
review-bbbv-part = { $cleared }/{ $total }
review-loading-replay = リプレイを読み込み中…
review-no-replay = リプレイがありません
review-replay-not-kept = このブラウザにそのゲームのリプレイはありません。残るのは、このブラウザでの最近のゲームだけです。
review-replay-file-gone = ファイルのリプレイは開いたタブにだけ残り、とても長いものは再読み込みで消えます。もう一度ファイルを開いてください。
review-replay-offline = リプレイには接続が必要です。
review-replay-unfinished = そのゲームはまだプレイ中です。
review-guest = ゲスト
review-board-and-time = { $board } · { $seconds }秒
review-back-to-race = レースに戻る
review-remove-score = スコア削除
review-restore-score = スコア復元
