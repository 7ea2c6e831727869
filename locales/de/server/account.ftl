### A player’s game, as others see it.

account-a-guest = Gast
account-replay-title =
    { $outcome ->
        [won] { $who } auf { $board }: Gewonnen in { $time }
        [stopped] { $who } auf { $board }: Gestoppt nach { $time }
       *[lost] { $who } auf { $board }: Verloren nach { $time }
    }
