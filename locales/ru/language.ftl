### Which way the language runs, and how it joins things.

language-direction = ltr

list-and = { $most } и { $last }
list-or = { $most } или { $last }
list-and-between = { ", " }
list-or-between = { ", " }
list-comma = { ", " }
list-semicolon = { "; " }
list-between-sentences = { " " }
