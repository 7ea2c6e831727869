### The page of the daily boards. Each day there is one of squares and one of hexagons.

daily-squares = مربعات
daily-hexagons = سداسيات
daily-cells =
    { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    }
daily-play =
    العب اللوحة { $shape ->
        [hex] السداسية
       *[square] المربعة
    }
daily-continue =
    تابع اللوحة { $shape ->
        [hex] السداسية
       *[square] المربعة
    }
daily-see-game =
    شاهد لعبتك على { $shape ->
        [hex] السداسيات
       *[square] المربعات
    }
daily-cleared = أكملتها في { $time }.
daily-lost = انتهت محاولتك بلغم.
daily-given-up = انسحبت من محاولتك.
daily-nobody = لم يُكملها بعد أي لاعب له اسم.
daily-how-it-works = في كل يوم لوحتان بلا تخمين. لك محاولة واحدة في كل منهما، بتوزيع خاص بك يساوي توزيعات الآخرين صعوبةً. أكمل إحداهما لتحافظ على سلسلتك. تتجدد اللوحتان عند منتصف الليل بتوقيتك.
daily-unreachable = تحتاج اللوحات اليومية إلى اتصال.
daily-whole-ranking = الترتيب الكامل
daily-missed = لم تلعب هذه اللوحة.
daily-unfinished = لم تُنهِ محاولتك.
daily-practise =
    تدرّب على اللوحة { $shape ->
        [hex] السداسية
       *[square] المربعة
    }
daily-practice-note = لوحات الأيام الماضية للتدريب: لا تسجّل نتيجة ولا تُحتسب في سلسلتك.
daily-go-to-today = لوحتا اليوم
daily-previous-month = الشهر السابق
daily-next-month = الشهر التالي
daily-mark-cleared = مكتملة
daily-mark-hit-mine = انتهت بلغم
daily-mark-unfinished = غير منتهية
daily-day-result =
    { $shape ->
        [hex] السداسيات: { $result }
       *[square] المربعات: { $result }
    }
