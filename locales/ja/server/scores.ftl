### The leaderboards, the page of the daily boards, and a player's profile.

leaderboard-page-title = スコア：{ $board }
leaderboard-daily-title = デイリー（{ $date }）
leaderboard-title-no-guess = 運{ "\u2060" }ゲ{ "\u2060" }ー{ "\u2060" }な{ "\u2060" }し
leaderboard-change-board = 盤面を変更
leaderboard-mines = 地雷数
leaderboard-ordinary = 通常
leaderboard-no-guess = 運ゲーなし
leaderboard-all-time = 歴代
leaderboard-this-week = 今週
leaderboard-time = タイム
leaderboard-moves = 手{ "\u2060" }数
leaderboard-efficiency = 効率
leaderboard-speed = 3BV/s
leaderboard-no-flags = 旗なし
leaderboard-rank = #
leaderboard-player = プレイヤー
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = クリアに必要な「開く」の最少回数
leaderboard-speed-meaning = 1秒あたりの3BV
leaderboard-efficiency-short = 効率
leaderboard-efficiency-meaning = 効率：1手あたりの3BV
leaderboard-replay = リプレイ
leaderboard-replay-of = { $player }さんのリプレイ
leaderboard-empty = まだスコアがありません。ランク戦をクリアして、一番乗りしましょう。
leaderboard-empty-pick-name = まだスコアがありません。ランク戦をクリアして名前を決めれば、一番乗りです。
leaderboard-empty-sign-in = まだスコアがありません。ランク戦をクリアしてログインすれば、一番乗りです。
leaderboard-first-page = 最初のページ
leaderboard-next-page = 次のページ
leaderboard-play = この盤面でランク戦
daily-next-in = 更新まで{ $wait }
daily-own-layout = 配置は専用で、難しさは全員同じです。
daily-secret-layouts = 今日の配置とリプレイは、その日が終わるまで非公開です。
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
daily-all-of-today = 今日の全順位
daily-yesterday = 昨日
daily-rules = どちらの盤面も運ゲーなしです。最初の挑戦が記録されます。盤面はUTCの0時（日本時間9時）に更新されます。
profile-guest = ゲスト
profile-your-account = アカウント
profile-manage = このプレイヤーを管理
profile-games = プレイ数
profile-win-rate = 勝率
profile-streak = 連勝
profile-best-streak = 最多連勝
profile-unfinished-games = 中断中のゲームが{ $count }件あります。終了するまでは未クリアとして数えます。
profile-classic-board = { $board } { $mines }
profile-kind-no-guess = 運ゲーなし
profile-kind-daily = デイリー
profile-kind-race = レース
profile-bests = 自己ベスト
profile-board = 盤面
profile-wins = 勝利数
profile-best-time = 最速
profile-fewest-moves = 最少手数
profile-chart = クリアタイム：{ $board }
profile-chart-description = 直近{ $count }勝のタイム（古い順）
profile-history = 履歴
profile-no-games = ランク戦の記録はまだありません。ゲーム画面の上の盤面名を押して、「ランク戦」を選んでください。
profile-result = 結果
profile-won = 勝ち
profile-lost = 負け
profile-unfinished = 中断中
profile-abandoned = リタイア
profile-no-score = スコアなし
profile-restarts = 序盤でやり直したゲーム{ $count }件（未クリア扱い）
profile-newer = 新しい記録
profile-older = 古い記録
