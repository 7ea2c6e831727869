### A player’s game, as others see it.

account-a-guest = ゲスト
account-replay-title =
    { $outcome ->
        [won] { $who }の{ $board }：{ $time }でクリア
        [stopped] { $who }の{ $board }：{ $time }で途中終了
       *[lost] { $who }の{ $board }：{ $time }でゲームオーバー
    }
