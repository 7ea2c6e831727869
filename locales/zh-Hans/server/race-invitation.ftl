### The page that a link to a race shows in a chat's preview.

race-invitation-title = 来比一场扫雷：{ $board }
