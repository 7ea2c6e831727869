### Which way the language runs, and how it joins things.

language-direction = ltr
list-and = { $most } und { $last }
list-or = { $most } oder { $last }
list-and-between = { ", " }
list-or-between = { ", " }
list-comma = { ", " }
list-semicolon = { "; " }
list-between-sentences = { " " }
