### A player’s game, as others see it.

account-a-guest = Гость
account-replay-title =
    { $outcome ->
        [won] { $who }, { $board }: победа за { $time }
        [stopped] { $who }, { $board }: игра остановлена через { $time }
       *[lost] { $who }, { $board }: поражение через { $time }
    }
