### Which way the language runs, and how it joins things.

language-direction = ltr
list-and = { $most }和{ $last }
list-or = { $most }或{ $last }
list-and-between = 、
list-or-between = 、
list-comma = 、
list-semicolon = ；
list-between-sentences = { "" }
