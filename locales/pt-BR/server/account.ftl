### A player’s game, as others see it.

account-a-guest = Visitante
account-replay-title =
    { $outcome ->
        [won] { $who } no { $board }: vitória em { $time }
        [stopped] { $who } no { $board }: parou em { $time }
       *[lost] { $who } no { $board }: derrota em { $time }
    }
