### The preview of a link to a race.

race-invitation-title = انضم إلى سباق على لوحة { $board }
