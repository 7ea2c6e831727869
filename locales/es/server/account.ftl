### A player’s game, as others see it.

account-a-guest = Invitado
account-replay-title =
    { $outcome ->
        [won] { $who } en { $board }: victoria en { $time }
        [stopped] { $who } en { $board }: partida detenida a los { $time }
       *[lost] { $who } en { $board }: derrota en { $time }
    }
