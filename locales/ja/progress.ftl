### The Progress page, and the line under a win.

progress-empty = ゲームを終えると、タイム、連勝、リプレイがここに表示されます。このブラウザに保存され、アカウントは不要です。
progress-games-played = プレイ数
progress-games-won = 勝利数
progress-days-in-a-row = 連続日数
progress-drills-due = 自分のゲームからドリル{ $count }問
progress-board = 盤面
progress-option-daily = デイリー
progress-option-no-guess = 運ゲーなし
progress-option-no-guess-up-to =
    { $logic ->
        [basic] 運ゲーなし（数字1つまで）
       *[pairs] 運ゲーなし（数字2つまで）
    }
progress-option-needs =
    { $logic ->
        [basic] 数字1つの推理が必須
        [pairs] 数字2つの推理が必須
       *[deep] 深読みが必須
    }
progress-option-hint-tiles = ヒントマスあり
progress-board-played = プレイ数
progress-board-won = 勝利数
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = 連勝
progress-most-wins-in-a-row = 最多連勝
progress-average-of = 直近{ $count }勝の平均
progress-time = タイム
progress-time-in-seconds = タイム（秒）
progress-speed = スピード
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = 効率
progress-efficiency-short = 効率
progress-no-flags = 旗なし
progress-date = 日付
progress-no-charts = 手助けなしで2回クリアすると、タイムとスピードのグラフが表示されます。
progress-chart-seconds = 秒
progress-chart-wins = { $count }勝
progress-trend-level = { $count }勝の傾向：横ばい
progress-trend-up = { $count }勝の傾向：{ $amount }増加
progress-trend-down = { $count }勝の傾向：{ $amount }減少
progress-chart-of-time = クリアごとのタイム（秒）。{ $trend }。
progress-chart-of-speed = クリアごとのスピード（3BV/s）。{ $trend }。
progress-as-a-table = 表で見る
progress-value = 値
progress-best-ten = ベスト10
progress-best-by = 順位の基準
progress-place = #
progress-earlier = 以前
progress-no-such-win = 該当するクリアはまだありません。
progress-replay-of = { $date }のリプレイ
progress-losses = 敗因
progress-loss-mistake = ミス
progress-loss-mistake-note = 数字から地雷と確定していた
progress-loss-avoidable-guess = 不要な運ゲー
progress-loss-avoidable-guess-note = ほかに安全なマスがあった
progress-loss-bad-luck = 不運
progress-loss-bad-luck-note = 安全なマスがなかった
progress-loss-given-up = リタイア
progress-missed-most = 最も多い見落とし（{ $count }回）：{ $lesson }
progress-games = ゲーム一覧
progress-sort-by = 並べ替え
progress-newest = 新しい順
progress-show-only = 絞り込み
progress-only-won = 勝ち
progress-only-ranked = ランク戦
progress-only-no-guess = 運ゲーなし
progress-result = 結果
progress-result-won = 勝ち
progress-result-lost = 負け
progress-result-given-up = リタイア
progress-no-such-game = この盤面に該当するゲームはありません。
progress-games-note = オプションを問わず、サイズと地雷数が同じゲームの一覧です。日付を押すとリプレイが開きます。手助けありや既知の配置のゲームは、記録の対象外です。
progress-more-games = さらに表示
progress-note-mistake = ミス
progress-note-avoidable-guess = 不要な運ゲー
progress-note-bad-luck = 不運
progress-note-ranked = ランク戦
progress-note-too-easy = 易しすぎて記録対象外
progress-note-helped = 手助けあり
progress-note-known-layout = 既知の配置
progress-days-played = プレイした日
progress-days-lately = 過去{ $weeks }週間にプレイした日：{ $count }日。
progress-days-this-year = 今年の日数
progress-most-days-in-a-row = 最長連続日数
progress-daily-streak = デイリー連続日数
progress-data = データ
progress-data-limits = ゲーム、自己ベスト、レッスン、ドリルの記録は、このブラウザにだけ保存されます。リプレイは最新{ $replays }件、{ $megabytes } MBまでで、消えた後も通算成績は残ります。
progress-may-be-cleared = このブラウザは保存を保証していません。容量が足りないときや、しばらく使わないと消えることがあります。ときどき書き出しておきましょう。
progress-export = 書き出し
progress-import = 読み込み
progress-csv = CSV
progress-erase = 消去
progress-working = 処理中…
progress-downloaded = { $file }をダウンロードしました。
progress-imported = 新しいゲームを{ $added }件読み込みました。{ $known }件は保存済みでした。
progress-erase-title = 戦績をすべて消去しますか？
progress-erase-warning = このブラウザのゲーム、リプレイ、自己ベスト、レッスン、ドリルの記録がすべて消え、元に戻せません。ランキングは残ります。
progress-erase-everything = 中断中のゲーム、設定、ニックネームも消去
progress-erase-cancel = キャンセル
progress-erase-confirm = すべて消去
progress-erased = すべて消去しました。
progress-storage-full = 保存領域が満杯のため、新しいゲームは戦績への保存待ちになります。
progress-storage-blocked = 保存領域が使えないため、ゲームを戦績に記録できません。
progress-storage-damaged = このブラウザの保存データは壊れているか、より新しいバージョンのものです。再読み込みし、直らなければ消去してください。
progress-unloaded = 戦績を読み込めませんでした。ゲームの記録は無事です。
progress-nothing-changed = 何も変更していません。
progress-file-too-large = ファイルが{ $megabytes } MBを超えています。
progress-file-unreadable = ファイルを読み取れませんでした。
progress-file-empty = ファイルが空です。
progress-file-foreign = 戦績のファイルではありません。「書き出し」で作った.jsonファイル（UTF-8）を選んでください。
progress-file-cut-short = ファイルが途中で切れています。
progress-file-later-version = このファイルはバージョン{ $version }で、このサイトより新しい版で作られています。
progress-file-too-many-kinds = ファイル内の盤面が{ $count }種類を超えています。
progress-file-damaged = ファイルが壊れています：JSONの{ $line }行目、{ $column }文字目に誤りがあります。
progress-file-bad-game = ファイルが壊れています：{ $number }件目のゲームのIDか日付が正しくありません。
progress-file-bad-replay = ファイルが壊れています：{ $number }件目のゲームがリプレイと一致しません。
progress-file-too-many-lessons = ファイルが壊れています：レッスンが多すぎます。
progress-file-bad-drills = ファイルが壊れています：ドリルが局面になっていません。
progress-win-first = この盤面で初クリア
progress-win-under-best = 自己ベストを{ $seconds }秒短縮
progress-win-under-average = 平均より{ $seconds }秒速いタイム
progress-win-nth-best =
    { $place ->
        [2] 自己2位のタイム
        [3] 自己3位のタイム
        [4] 自己4位のタイム
        [5] 自己5位のタイム
        [6] 自己6位のタイム
        [7] 自己7位のタイム
        [8] 自己8位のタイム
        [9] 自己9位のタイム
       *[10] 自己10位のタイム
    }
progress-win-streak = { $count }連勝
progress-win-tally = この盤面で{ $played }戦{ $won }勝
