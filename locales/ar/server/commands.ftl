### What `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = اكتب خانة لفتحها (C4 أو 3,4)، أو f C4 لوضع علم، أو c C4 للفتح الجماعي، أو hint أو help أو quit.
command-not-a-move = هذه ليست حركة.
command-move-too-long = هذه ليست حركة: السطر أطول من الحد، وهو { $mebibytes } ميبيبايت.
command-open-any = افتح أي خانة: الأولى آمنة دائمًا.
command-counters = الألغام: { $mines }  الحركات: { $moves }  { $status }
command-figures = الوقت { $seconds } ث، الحركات { $moves }، قيمة 3BV هي { $cleared }/{ $bbbv }، معدل 3BV/s هو { $rate }، الكفاءة { $efficiency }%.
command-standard-input = الإدخال القياسي
command-endless-line = أحد الأسطر يتجاوز { $mebibytes } ميبيبايت
command-line-error = السطر { $line }: { $error }
command-lines-failed = عدد الأسطر الخاطئة { $count }؛ وأولها { $first }
command-line-too-long = السطر أطول من الحد، وهو { $mebibytes } ميبيبايت
command-line-not-utf8 = ليس نصًا بترميز UTF-8، ربما لأنه حُفظ بترميز ANSI (أي Windows-1252) أو UTF-16 بلا علامة ترتيب البايتات؛ احفظه مجددًا بترميز UTF-8
command-line-is-comment = التعليقات غير مسموح بها في أسطر JSON
command-line-not-object = يجب أن يكون كل سطر كائن JSON واحدًا بين قوسين معقوفين
command-line-bad-json =
    صيغة JSON غير صالحة: { $comment ->
        [yes] { $detail }؛ التعليقات غير مسموح بها في أسطر JSON
       *[no] { $detail }
    }
