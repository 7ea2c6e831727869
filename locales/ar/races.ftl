### Races between friends.

race-heading = سابِق أصدقاءك
race-introduction =
    ينطلق من { $fewest } إلى { $most ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    } في اللحظة نفسها، لكلٍّ توزيعه وبالصعوبة نفسها، وكلها بلا تخمين. تحصل على رابط ورمز QR لدعوتهم، ولا يحتاج أحد إلى حساب.
race-nickname = لقبك
race-board = اللوحة
race-board-option =
    { $board }، { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }
race-one-layout = توزيع واحد للجميع
race-one-layout-note = الألغام نفسها للجميع، فيمكن لأي لاعب أن ينقل من شاشة جاره.
race-open = أنشئ سباقًا
race-join = انضم إلى السباق
race-join-next = انضم إلى الجولة التالية
race-none-heading = لا شيء هنا
race-gone-heading = لا يوجد سباق
race-title = السباق
race-loading = جارٍ تحميل السباق…
race-offline = يحتاج السباق إلى اتصال.
race-offline-retry = يحتاج السباق إلى اتصال. حاول مجددًا.
race-reconnecting = جارٍ إعادة الاتصال…
race-invite = ادعُ الآخرين
race-qr-code = رمز QR لرابط السباق
race-link = رابط السباق
race-copy = نسخ
race-link-copied = نُسخ الرابط.
race-link-selected = انسخ الرابط المحدد.
race-link-local = هذا العنوان لا يعمل إلا على هذا الحاسوب. افتح الموقع بعنوانه على شبكتك ليعمل الرابط على الهواتف أيضًا.
race-lobby-heading = من سيتسابق؟
race-invited-heading = لديك دعوة إلى سباق
race-watching-heading = هناك جولة جارية
race-about =
    { $board }، { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }، بلا تخمين.
race-about-round =
    الجولة { $round } · { $board }، { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }، بلا تخمين.
race-layouts-same = التوزيع نفسه للجميع.
race-layouts-matched = لكل لاعب توزيعه، بالصعوبة نفسها.
race-rules =
    تدوم الجولة { $minutes ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    } على الأكثر. لك نقطة لإكمال اللوحة، ونقطة عن كل منافس تتفوق عليه.
race-waiting-for-players = بانتظار انضمام لاعب آخر.
race-players-here =
    هنا { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
race-host-away = طال غياب { $host }. ابدأ لتصبح المضيف.
race-waiting-for-start = بانتظار إشارة البدء من { $host }.
race-waiting-for-rematch = بانتظار إشارة { $host } لبدء جولة أخرى.
race-start = ابدأ السباق
race-rematch = جولة أخرى
race-in-next-round = ستشارك في الجولة التالية.
race-unseated = لم تعد في هذا السباق، لكن يمكنك مشاهدته.
race-leave = غادر السباق
race-end = أنهِ الجولة للجميع
race-end-warning = من لا يزال يلعب سيتوقف حيث وصل.
race-end-cancel = واصل السباق
race-end-confirm = نعم، أنهِها
race-ready = استعد
race-first-cell = يبدأ الجميع من الخانة المحددة { $cell }.
race-go-spoken = انطلق. افتح { $cell } لتبدأ.
race-own-go = انطلق! ابدأ من الخانة المحددة { $cell }.
race-own-place = { $place } من { $racers }
race-own-cleared = أكملتها: { $place } من { $racers }.
race-own-lost = أصبت لغمًا.
race-own-lost-early = أصبت لغمًا. يواصل الآخرون السباق.
race-reconnecting-moves = جارٍ إعادة الاتصال… ستُرسل حركاتك.
race-review = مراجعة
race-standings = الترتيب
race-players = اللاعبون
race-nearby = المتسابقون القريبون منك
race-place = المركز { $place }
race-former-player = لاعب سابق
race-tag-you = أنت
race-tag-host = المضيف
race-tag-left = خارج السباق
race-result-waiting = الجولة التالية
race-result-lost = لغم عند { "\u2066" }{ $percent }%{ "\u2069" }
race-result-stopped = خروج عند { "\u2066" }{ $percent }%{ "\u2069" }
race-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
race-replay-of = إعادة لعبة { $name }
race-remove-player = إخراج { $name }
race-remove-warning = لن يمكنه الانضمام مجددًا.
race-remove-confirm = إخراج
race-podium = منصة التتويج
race-verdict-you = لقد فزت!
race-verdict-winner = الفوز من نصيب { $name }
race-verdict-tie = تعادل تام
race-verdict-nobody = لم يُكمل أحد اللوحة
race-score-you =
    بعد { $rounds ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }، الصدارة لك برصيد { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
race-score-leader =
    بعد { $rounds ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }، { $name } في الصدارة برصيد { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
race-score-shared =
    بعد { $rounds ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }، يتقاسم الصدارة { $leaders ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $leaders } لاعبين
        [many] { $leaders } لاعبًا
       *[other] { $leaders } لاعب
    } برصيد { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
race-news-joined =
    { $you ->
        [yes] انضممت إلى السباق.
       *[no] انضمام { $name }.
    }
race-news-left =
    { $you ->
        [yes] غادرت السباق.
       *[no] مغادرة { $name }.
    }
race-news-cleared =
    { $you ->
        [yes] أكملت اللوحة في { $time }.
       *[no] اكتملت لوحة { $name } في { $time }.
    }
race-news-lost =
    { $you ->
        [yes] أصبت لغمًا.
       *[no] انفجر لغم في لوحة { $name }.
    }
race-news-others =
    في الترتيب أخبار عن { $count ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } غير هؤلاء.
race-notice-racing = جولتك جارية.
race-notice-seated = أنت في سباق.
race-back = عودة إلى السباق
race-stop-following = إيقاف متابعة السباق
