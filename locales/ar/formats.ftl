### Why a file, a link or pasted text cannot be read or written.

file-empty = المحتوى فارغ.
file-too-large = الحجم أكبر من الحد، وهو { $megabytes } ميغابايت.
file-too-long = عدد النقرات في الإعادة أكبر من الحد، وهو { $count }.
file-foreign = هذه ليست إعادة ولا لوحة ولا وضعية ولا رابطًا لكانسة الألغام بصيغة تُقرأ هنا.
file-cut-short = المحتوى ناقص من آخره.
file-unplayable-board = اللوحة هي { $board }، ولا يمكن لعبها هنا.
file-other-tiling = معرّف اللعبة هذا لشبكة من نوع { $tiling }، ولا تُقرأ هنا إلا المربعات العادية.
file-bad-json = المحتوى تالف: خطأ JSON في السطر { $line }، العمود { $column }.
file-utf-16 = الترميز هو { "\u2066" }UTF-16{ "\u2069" }. احفظ الملف بترميز { "\u2066" }UTF-8{ "\u2069" }.
file-several-boards = في المحتوى عدة لوحات. أدخل لوحة واحدة كل مرة.
file-no-total = تحتاج الوضعية إلى مجموع ألغامها. أضف سطرًا مثل: { "\u2066" }10 mines{ "\u2069" }
file-link-has-seed = الرابط الذي يحمل بذرة لا يحدد أماكن الألغام.
file-link-has-no-board = هذا الرابط لا يحدد اللوحة.
file-id-has-no-mines = لا ألغام في معرّف اللعبة هذا بعد. افتح خانة في Mines، ثم انسخ المعرّف من Specific.
file-replay-set = هذه مجموعة إعادات (EVFS). احفظ إحداها بصيغة EVF ثم افتحها.
file-later-rmv = هذه إعادة RMV بإصدار أحدث من 2.
file-other-rules = لُعبت هذه اللعبة بقواعد أخرى: { $which }.
file-rules-spreading = الفتح الجماعي أو الأعلام تنتشر فيها تلقائيًا
file-rules-marathon = إنها ماراثون
file-rules-cheat = كان الغش مفعّلًا
file-damaged = المحتوى تالف: { $how }.
file-doubled-mine = فيه لغمان في { $cell }
file-number-over-8 = الرقم عند { $cell } أكبر من 8
file-wrong-total = يذكر أن عدد ألغامه { $said }، والموجود { $found }
file-wrong-size = يذكر أن حجمه { $said }، وحجم صفوفه { $found }
file-too-many-rows = صفوفه أكثر من العدد الذي يذكره، وهو { $count }
file-missing-number =
    لا يذكر عدد { $of ->
        [columns] الأعمدة
        [rows] الصفوف
       *[mines] الألغام
    }
file-bad-row =
    السطر { $line } ليس صفًا من { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
       *[other] { $count } خانة
    }
file-bad-event = السطر { $line } ليس حدثًا مثل { $example }
file-unknown-event = فيه حدث من نوع مجهول هو { $code }
file-not-whole-number = قيمة { $keyword } ليست عددًا صحيحًا
file-mine-off-board = أحد الألغام خارج اللوحة
file-too-many-cells = خاناته أكثر من خانات لوحته
file-two-totals = يذكر مجموعين للألغام
file-bad-start = نقطة البداية فيه ليست خانة
file-bad-position-character = في وضعيته رمز لا معنى له
file-bad-link-character = فيه رمز ليس حرفًا ولا رقمًا
file-bad-pttacg-size = قيمة b ليست حجم لوحة
file-bad-pttacg-mines = في قيمة m رمز ليس من 0 إلى 9 ولا من a إلى v
file-bad-unplaced-mines = ما بعد علامة + ليس عدد ألغام
file-bad-hexadecimal = ألغامه ليست بالنظام الست عشري
file-mixed-array = يجمع بين القيمة { "\u2066" }-1{ "\u2069" } الخاصة بالتوزيعات وأرقام فوق 8 خاصة بالوضعيات
file-no-cell-size = لا حجم لخاناته
file-unknown-mvf = ليس من أي إصدار معروف من Minesweeper Clone
file-no-size = لا يذكر Width وHeight معًا
file-game-has-no-mines = لا ألغام في اللعبة بعد.
file-board-is-no-replay = لا حركات في اللوحة، فهي ليست إعادة.
file-position-has-no-mines = الوضعية لا تحدد أماكن ألغامها.
file-no-hexagons = البرامج الأخرى لا تدعم السداسيات.
