### A player’s game, as others see it.

account-a-guest = Un invité
account-replay-title =
    { $outcome ->
        [won] { $who }, { $board } : victoire en { $time }
        [stopped] { $who }, { $board } : arrêt après { $time }
       *[lost] { $who }, { $board } : partie perdue en { $time }
    }
