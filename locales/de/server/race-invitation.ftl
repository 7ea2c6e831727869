### The page that a link to a race shows in a chat's preview.

race-invitation-title = Mach mit beim Rennen: { $board }
