### Which way the language runs, and how it joins things.

language-direction = ltr
list-and = { $most }、{ $last }
list-or = { $most }または{ $last }
list-comma = 、
list-semicolon = ；
list-between-sentences = { "" }
