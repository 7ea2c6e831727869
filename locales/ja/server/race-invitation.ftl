### The page that a link to a race shows in a chat's preview.

race-invitation-title = { $board }のレースに参加しましょう
