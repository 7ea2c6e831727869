### The page that a link to a race shows in a chat's preview.

# $board is such as "Expert".
race-invitation-title = Join a race on { $board }
