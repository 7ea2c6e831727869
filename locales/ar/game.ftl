### The screen with the board, and the result of a game.

status-playing = اللعب جارٍ
status-won = فوز
status-lost = انتهت اللعبة: خسارة
game-replay-sealed = هذه الإعادة مخفية ما دام بوسع غيرك لعب توزيعها، أي حتى تنتهي جولة السباق أو يوم اللوحة اليومية.
game-no-races = لا سباقات في هذا الموقع.
game-no-ranked = لا لعب مصنّف في هذا الموقع.
game-wait-minutes = { $minutes } د
game-wait-hours = { $hours } س { $minutes } د
status-mines = الألغام
status-time = الوقت
status-label = الحالة
status-moves = الحركات
status-seconds-unit = ث
game-heading = كانسة الألغام
game-new = لعبة جديدة
game-minefield = حقل الألغام
game-daily-title = اليومية
game-leave-review = تم
game-paused = اللعبة متوقفة مؤقتًا
game-continue = متابعة
game-tutorial-offer = جديد؟ تعلّم اللعب
game-tutorial-dismiss = لا أريد الشرح، شكرًا
game-undo = تراجع
game-tap-switch = أثر اللمسة
game-open = فتح
game-flag = علم
game-hint = تلميح
game-why = لماذا؟
game-odds = النِّسب
game-pause = إيقاف
game-intro = افتح كل الخانات الآمنة. الرقم هو عدد الألغام التي تلامسه.
game-intro-mouse = انقر بالزر الأيمن لوضع علم.
game-intro-touch = اضغط مطولًا لوضع علم.
game-hint-has-more = اضغط «تلميح» مجددًا للمزيد.
game-hint-lesson = الدرس
game-slow-deal = جارٍ البحث عن لوحة بلا تخمين…
game-slow-hint = جارٍ البحث عن تلميح…
game-slow-odds = جارٍ حساب النِّسب…
game-challenge-waiting = التحدي بانتظارك.
game-left-unfinished = تركت لعبة غير منتهية.
game-deal-too-easy = لم نجد لهذه اللوحة توزيعًا يتطلب منطقًا بهذه الصعوبة. قد يوجد في لوحة أكبر.
game-deal-cancelled = أُلغي البحث.
game-next-is-ranked = هذه اللعبة للتدريب، والتالية مصنّفة.
game-next-is-practice = هذه اللعبة مصنّفة، والتالية للتدريب.
game-next-differs = يسري تغييرك على اللعبة التالية.
game-daily-late = انتهى يوم هذه اللوحة. الفوز يحفظ سلسلتك، لكنه لا يسجّل نتيجة.
game-unsaved = تخزين المتصفح ممتلئ أو محظور، وستضيع اللعبة إن أغلقت علامة التبويب.
game-daily-own-layout = لوحة اليوم، بتوزيع خاص بك. محاولتك الأولى هي المحتسبة.
game-daily-shared-layout = لوحة اليوم: ابدأ من الخانة المحددة. محاولتك الأولى هي المحتسبة.
game-known-layout = هذا توزيع محدد مسبقًا يُلعب للتدريب، ولا يسجّل رقمًا قياسيًا.
game-library-full =
    لديك { $games ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    } غير منتهية. أي حركة هنا تحذف أقصرها ({ $moves ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }).
game-challenge = تحدٍّ: أكمل هذه اللوحة في أقل من { $seconds } ث.
game-why-choose = اختر خانة مغطاة لتعرف لماذا هي آمنة أو ملغومة أو فيها خطر.
game-hint-first = افتح أي خانة: الأولى آمنة دائمًا.
game-hint-start = ابدأ من الخانة المحددة { $cell }، فهي آمنة.
game-daily-new-day = بدأ يوم جديد، وهذه لوحته. ابدأ من الخانة المحددة.
game-go-back-to-it = عودة
game-go-back = عودة إلى اللعبة غير المنتهية
game-start-next = ابدأ التالية
game-switch-to-practice = انتقل إلى التدريب
game-allow-guesses = اسمح بالتخمين
game-allow-easier = اسمح بلوحة أسهل
game-next-step = الخطوة التالية
unloaded-review = تعذّر تحميل المراجعة. لعبتك محفوظة.
unloaded-result = تعذّر تحميل النتيجة. لعبتك محفوظة.
unloaded-speed-panel = تعذّر تحميل مؤشرات السرعة. لعبتك محفوظة.
unloaded-ranked = تعذّر تحميل اللعب المصنّف. لعبتك محفوظة.
unloaded-history = تعذّر تحميل «التقدّم».
ranked-gone = انتهت صلاحية تلك اللعبة المصنّفة، أو انسحبت منها، أو سجّلت خروجك. إليك لعبة جديدة.
ranked-overtaken = تقدّمت اللعبة في علامة تبويب أخرى أو على جهاز آخر، فلم تُنفَّذ إحدى حركاتك.
ranked-too-early = لم يكن الخادم قد أرسل حالة اللعبة بعد، فلم تُنفَّذ إحدى حركاتك.
ranked-reconnecting = جارٍ إعادة الاتصال…
ranked-needs-connection = الألعاب المصنّفة تحتاج إلى اتصال.
ranked-sign-up-for-rank = اختر اسمًا لتنال المركز { $rank }
ranked-sign-in-for-rank = سجّل الدخول لتنال المركز { $rank }
ranked-sign-up = اختر اسمًا لتدخل التصنيف
ranked-sign-in = سجّل الدخول لتدخل التصنيف
ranked-rank = المركز { $rank } في «النتائج»
ranked-would-rank = تعادل المركز { $rank } في «النتائج»
ranked-replay = الإعادة
result-label = النتيجة
result-ranked-win = فوز مصنّف!
result-won = أكملت اللوحة!
result-lost = أصبت لغمًا.
result-sealed-everywhere = تظهر بقية الألغام حين ينتهي هذا اليوم في العالم كله.
result-new-bests = رقم قياسي جديد
result-new-best-time = رقم قياسي في الوقت
result-new-fewest-moves = رقم قياسي في قلة الحركات
result-best = رقمك القياسي: { $best }
result-best-too-easy = رقمك القياسي: { $best } (هذا التوزيع أسهل من أن يُحتسب)
result-best-not-set = رقمك القياسي: { $best } (هذه اللعبة لا تُحتسب)
result-best-figures =
    { $seconds } ث، { $moves ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }
result-no-best = لا يوجد بعد
result-challenge-ahead = تفوقت على { $target } ث بفارق { $gap } ث.
result-challenge-behind = وقت التحدي: { $target } ث. تأخرت عنه { $gap } ث.
result-challenge-tie = تعادل تام عند { $target } ث.
result-challenge-lost = وقت التحدي: { $target } ث.
result-long-backlog = كثرت الألعاب التي تنتظر الحفظ، وسيُحذف أقدمها قريبًا.
result-cleared = المُنجز
result-bbbv = 3BV
result-rate = 3BV/s
result-efficiency = الكفاءة
result-bbbv-part = { $cleared }/{ $total }
result-more-figures = مزيد من الإحصاءات ومعانيها
result-figures = الإحصاءات
result-review = مراجعة
result-retry = تكرار
result-share = مشاركة
result-play-again = لعبة أخرى
result-go-back = عودة إلى لعبتي
result-copied = تم النسخ
result-copy-this = انسخ هذا
result-share-field = نص المشاركة
result-daily-title = يومية { $site } · { $date }
result-daily-won =
    { $shape ->
        [hex] أكملتُ السداسيات في { $seconds } ث
       *[square] أكملتُ المربعات في { $seconds } ث
    }
result-daily-lost =
    { $shape ->
        [hex] السداسيات: أصبتُ لغمًا بعد إكمال { $cleared }%
       *[square] المربعات: أصبتُ لغمًا بعد إكمال { $cleared }%
    }
result-daily-streak =
    🔥 سلسلة من { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
speed-label = السرعة
speed-clicks = النقرات
speed-projected = المتوقع
speed-estimate = ≈{ $figure }
speed-tally = هذه الجلسة: فزت في { $won } من { $played }
speed-sitting = هذه الجلسة
speed-board = اللوحة
speed-efficiency = كفاءة
speed-won = فوز
speed-lost = خسارة
custom-label = لوحة مخصصة
custom-shape = الشكل
custom-squares = مربعات
custom-hexagons = سداسيات
custom-radius = نصف القطر
custom-columns = الأعمدة
custom-rows = الصفوف
custom-mines = الألغام
custom-density =
    { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }، { $percent }% منها ألغام.
custom-needs-numbers = أدخل عددًا صحيحًا في كل حقل.
custom-fit-easy = سهل
custom-fit-medium = متوسط
custom-fit-hard = صعب
link-broken = هذا الرابط لا يعمل
link-bad-switch = يجب أن تكون قيمة { $name } إما 1 أو 0.
link-bad-daily = اللوحة اليومية إما square أو hex.
link-no-board = هذا الرابط لا يحدد اللوحة.
link-no-mines = هذا الرابط لا يحدد أماكن الألغام.
link-bad-time = يجب أن يكون وقت التحدي عددًا صحيحًا بالمللي ثانية.
link-bad-levels = لا يمكن أن يكون مستوى min_logic أعلى من مستوى no_guess.
link-bad-seed = يجب أن تكون البذرة (seed) عددًا صحيحًا.
link-not-rankable = التصنيف للّوحات الجاهزة فقط، ومن دون seed أو min_logic.
