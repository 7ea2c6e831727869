### The start screen.

start-mode = الوضع
start-practice = تدريب
start-ranked = مصنّف
start-ranked-note = يقيس الخادم وقت اللعبة المصنّفة لقوائم الصدارة. لا تلميح فيها ولا تراجع.
start-no-guessing = بلا تخمين
start-hardest-logic = أصعب منطق
start-logic-basic = رقم واحد
start-logic-pairs = رقمان
start-logic-deep = عميق
start-needs-logic = هذا المنطق لازم دائمًا (تدريب)
start-hint-tiles = الخانات الكاشفة
start-hint-tiles-note = (تكشف ما حولها)
start-hint-tiles-hex = في السداسي
start-hint-tiles-always = دائمًا
start-hint-tiles-never = مطلقًا
start-squares = مربعات
start-hexagons = سداسيات
start-fit = بحجم الشاشة
start-fit-practice = بحجم الشاشة، للتدريب
start-card-square =
    { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }، { $columns }x{ $rows }
start-card-hex =
    { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
       *[other] { $cells } خانة
    }، { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }
start-more = لوحة مخصصة والخانات الكاشفة
start-custom = لوحة مخصصة
start-custom-practice = لوحة مخصصة، للتدريب
start-play-custom = العب المخصصة
start-same-board = اللوحة نفسها بهذه الخيارات
start-daily-squares = مربعات اليوم
start-daily-hexagons = سداسيات اليوم
start-daily-next = التالية بعد { $wait }
start-daily-streak =
    سلسلة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } · التالية بعد { $wait }
start-daily-unreachable = تحتاجان إلى اتصال.
start-daily-offline = لا اتصال
start-daily-unplayed = لم تُلعب بعد
start-daily-playing = جارية
start-daily-won = أكملتها في { $seconds } ث
start-daily-lost = أصبت لغمًا
start-daily-abandoned = انسحبت منها
start-unfinished = ألعاب غير منتهية
start-unfinished-limit =
    بعد { $games ->
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    }، تُحذف الألعاب التي فيها أقل من { $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[other] { $moves } حركة
    } لتفسح المجال للجديدة.
start-unfinished-ranked-note = حذف لعبة مصنّفة يُحتسب خسارة، وكذلك تركها يومًا كاملًا.
start-unfinished-daily-square = اليومية المربعة
start-unfinished-daily-hex = اليومية السداسية
start-continue = متابعة
start-discard = حذف
start-undo-discard = تراجع
start-progress = { $moves } · { $time }
start-progress-opened = { $percent }% · { $moves } · { $time }
start-progress-ranked = مصنّفة
start-progress-challenge = تحدٍّ · تفوّق على { $seconds } ث
start-progress-refused = انتهت صلاحيتها أو سجّلت خروجك
start-discarded = حُذفت
start-giving-up = جارٍ الانسحاب…
start-no-answer = لا رد: حاول مجددًا
start-given-up = انسحبت: تُحتسب خسارة
start-discarded-unopened = حُذفت: لم تُفتح أي خانة، فلا تُحتسب
start-discarded-ended = حُذفت: كانت قد انتهت
start-discarded-here = حُذفت هنا فقط: انتهت صلاحيتها أو سجّلت خروجك
