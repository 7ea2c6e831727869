### The review of a finished game, and replays.

review-title = المراجعة
review-scrubber = الحركة
review-previous-move = الحركة السابقة
review-next-move = الحركة التالية
review-watch = تشغيل
review-speed = السرعة
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = التفاصيل
review-try-from-here = جرّب من هنا
review-why = لماذا؟
review-done = تم
review-lesson = الدرس
review-next-step = الخطوة التالية
review-judging = جارٍ تقييم الحركات…
review-before-first-move = قبل الحركة الأولى.
review-after-move =
    الحركة { $step } من { $last }: { $action ->
        [flag] وضع علم على
        [unflag] إزالة العلم عن
        [failed-flag] محاولة وضع علم على
        [chord] فتح جماعي عند
       *[open] فتح
    } { $cell }.
review-just-before-move =
    قبيل الحركة { $step } من { $last }: { $action ->
        [flag] وضع علم على
        [unflag] إزالة العلم عن
        [failed-flag] محاولة وضع علم على
        [chord] فتح جماعي عند
       *[open] فتح
    } { $cell }.
review-analyse-position = حلّل هذه الوضعية
review-played-by = لعبة { $player }
review-save-as = حفظ بصيغة { $format }
review-save-board = حفظ اللوحة
review-chart = أُنجز { $cleared } من أصل { $total } { "\u2066" }3BV{ "\u2069" } في { $seconds } ث
review-chart-top = { $total } 3BV
review-row-pauses = وقفات
review-row-wasted = هدر
review-row-guesses = تخمينات
review-pause = وقفة { $seconds } ث بعد الحركة { $step }
review-wasted-moves =
    { $count ->
        [1] حركة مهدورة، الحركة { $step }
        [two] حركتان مهدورتان، بدءًا من الحركة { $step }
        [few] { $count } حركات مهدورة، بدءًا من الحركة { $step }
       *[other] { $count } حركة مهدورة، بدءًا من الحركة { $step }
    }
review-guesses =
    { $count ->
        [1] تخمين، الحركة { $step }
        [two] تخمينان، بدءًا من الحركة { $step }
        [few] { $count } تخمينات، بدءًا من الحركة { $step }
        [many] { $count } تخمينًا، بدءًا من الحركة { $step }
       *[other] { $count } تخمين، بدءًا من الحركة { $step }
    }
review-figure-bbbv = 3BV
review-figure-bbbv-meaning = أقل عدد من نقرات الفتح يُكمل اللوحة. عند الخسارة يظهر ما أُنجز منها.
review-figure-rate = 3BV/s
review-figure-rate-meaning = المُنجز من { "\u2066" }3BV{ "\u2069" } في الثانية.
review-figure-left = الزر الأيسر
review-figure-left-meaning = النقرات أو اللمسات لفتح خانة.
review-figure-right = الزر الأيمن
review-figure-right-meaning = ما كان منها لوضع علم أو إزالته.
review-figure-chords = الفتح الجماعي
review-figure-chords-meaning = ما كان منها على رقم لفتح ما حوله.
review-figure-openings = الفراغات
review-figure-openings-meaning = مناطق من خانات فارغة تُفتح بنقرة واحدة.
review-figure-zini = ZiNi
review-figure-zini-meaning = أقل عدد تقريبي من النقرات يُكمل اللوحة بالأعلام والفتح الجماعي.
review-figure-ioe = IOE
review-figure-ioe-meaning = المُنجز من { "\u2066" }3BV{ "\u2069" } لكل نقرة، ونسبته المئوية هي الكفاءة.
review-figure-correctness = الدقة
review-figure-correctness-meaning = نسبة النقرات التي فتحت شيئًا أو وضعت علمًا على لغم أول مرة.
review-figure-projected = الوقت المتوقع
review-figure-projected-meaning = ما كانت ستستغرقه اللوحة كلها بهذه الوتيرة.
review-bbbv-part = { $cleared }/{ $total }
review-loading-replay = جارٍ تحميل الإعادة…
review-no-replay = لا توجد إعادة
review-replay-not-kept = لا إعادة لتلك اللعبة في هذا المتصفح. فهو لا يحتفظ إلا بأحدث ما لُعب فيه.
review-replay-file-gone = تبقى الإعادة المفتوحة من ملف في علامة تبويبها فقط، وتزول الطويلة جدًا عند إعادة التحميل. افتح الملف مجددًا.
review-replay-offline = تحتاج الإعادات إلى اتصال.
review-replay-unfinished = تلك اللعبة ما زالت جارية.
review-guest = ضيف
review-board-and-time = { $board } · { $seconds } ث
review-back-to-race = عودة إلى السباق
review-remove-score = إزالة النتيجة
review-restore-score = استعادة النتيجة
