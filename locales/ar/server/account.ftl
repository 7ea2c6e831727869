### A player’s game, as others see it.

account-a-guest = ضيف
account-replay-title =
    لعبة { $who } على لوحة { $board }: { $outcome ->
        [won] فوز في
        [stopped] توقف بعد
       *[lost] خسارة بعد
    } { $time }
