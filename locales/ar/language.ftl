### Which way the language runs, and how it joins things.

language-direction = rtl
list-and = { $most } و{ $last }
list-or = { $most } أو { $last }
list-and-between = { " و" }
list-or-between = { " أو " }
list-comma = { "، " }
list-semicolon = { "؛ " }
list-between-sentences = { " " }
