### Which way the language runs, and how it joins things.

# ltr or rtl. This is not translated.
language-direction = ltr

## Lists. $most is every item but the last, already joined by list-and-between or list-or-between.

list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-and-between = { ", " }
list-or-between = { ", " }
list-comma = { ", " }
list-semicolon = { "; " }
list-between-sentences = { " " }
