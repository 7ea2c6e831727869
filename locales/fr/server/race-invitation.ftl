### The page that a link to a race shows in a chat's preview.

race-invitation-title = Rejoignez une course : { $board }
