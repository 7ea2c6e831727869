### A player’s game, as others see it.

account-a-guest = 游客
account-replay-title =
    { $outcome ->
        [won] { $who }的{ $board }对局：胜利，用时{ $time }
        [stopped] { $who }的{ $board }对局：中止，用时{ $time }
       *[lost] { $who }的{ $board }对局：失败，用时{ $time }
    }
