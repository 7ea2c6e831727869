### A player’s game, as others see it.

# In place of the name of a player who has none: by itself, or as $who below.
account-a-guest = A guest
# The title of a replay, also in link previews. $board is such as “Expert”, and $time such as “12.34 s”.
# A stopped game was left unfinished in a race.
account-replay-title =
    { $outcome ->
        [won] { $who } on { $board }: Victory in { $time }
        [stopped] { $who } on { $board }: Stopped in { $time }
       *[lost] { $who } on { $board }: Game Over: Loss in { $time }
    }
