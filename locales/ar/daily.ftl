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
