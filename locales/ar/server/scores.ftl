### The leaderboards and a player's profile.

leaderboard-page-title = النتائج: { $board }
leaderboard-daily-title = اللوحة اليومية، { $date }
leaderboard-title-no-guess = بلا{ "\u00A0" }تخمين
leaderboard-change-board = تغيير اللوحة
leaderboard-mines = الألغام
leaderboard-ordinary = عادية
leaderboard-no-guess = بلا تخمين
leaderboard-all-time = كل الأوقات
leaderboard-this-week = هذا الأسبوع
leaderboard-time = الوقت
leaderboard-moves = الحركات
leaderboard-efficiency = الكفاءة
leaderboard-speed = 3BV/s
leaderboard-no-flags = بلا أعلام
leaderboard-rank = #
leaderboard-player = اللاعب
leaderboard-bbbv = 3BV
leaderboard-bbbv-meaning = أقل عدد من نقرات الفتح يُكمل اللوحة
leaderboard-speed-meaning = مقدار { "\u2066" }3BV{ "\u2069" } في الثانية
leaderboard-efficiency-short = كفاءة
leaderboard-efficiency-meaning = الكفاءة: { "\u2066" }3BV{ "\u2069" } لكل حركة
leaderboard-replay = الإعادة
leaderboard-replay-of = إعادة لعبة { $player }
leaderboard-empty = لا نتائج هنا بعد. فُز بلعبة مصنّفة لتكون الأول.
leaderboard-empty-pick-name = لا نتائج هنا بعد. فُز بلعبة مصنّفة واختر اسمًا لتكون الأول.
leaderboard-empty-sign-in = لا نتائج هنا بعد. فُز بلعبة مصنّفة وسجّل الدخول لتكون الأول.
leaderboard-first-page = الصفحة الأولى
leaderboard-next-page = الصفحة التالية
leaderboard-play = العب هذه اللوحة للتصنيف
profile-guest = ضيف
profile-ranked-only = هذه الأرقام للألعاب المصنّفة فقط، ولا تشمل التدريب.
profile-private = لا يرى هذه الصفحة غيرك.
profile-manage = إدارة هذا اللاعب
profile-games = الألعاب
profile-win-rate = نسبة الفوز
profile-streak = السلسلة
profile-best-streak = أطول سلسلة
profile-unfinished-games =
    { $count ->
        [one] هناك لعبة غير منتهية، وتُحتسب بلا فوز حتى تنتهي.
        [two] هناك لعبتان غير منتهيتين، وتُحتسبان بلا فوز حتى تنتهيا.
        [few] هناك { $count } ألعاب غير منتهية، وتُحتسب بلا فوز حتى تنتهي.
       *[other] هناك { $count } لعبة غير منتهية، وتُحتسب بلا فوز حتى تنتهي.
    }
profile-classic-board = { $board } { $mines }
profile-kind-no-guess = بلا تخمين
profile-kind-daily = يومية
profile-kind-race = سباق
profile-bests = الأرقام القياسية
profile-board = اللوحة
profile-wins = الفوز
profile-best-time = أفضل وقت
profile-fewest-moves = أقل حركات
profile-chart = أوقات الفوز: { $board }
profile-chart-description =
    أوقات آخر { $count ->
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }، بدءًا بالأقدم
profile-history = السجل
profile-no-games = لا ألعاب مصنّفة بعد. اضغط اسم اللوحة فوق اللعبة، واختر «مصنّف».
profile-result = النتيجة
profile-won = فوز
profile-lost = خسارة
profile-unfinished = غير منتهية
profile-abandoned = انسحاب
profile-no-score = بلا نتيجة
profile-restarts =
    { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    } { $count ->
        [two] أُعيد بدؤهما مبكرًا، وتُحتسبان
       *[other] أُعيد بدؤها مبكرًا، وتُحتسب
    } بلا فوز
profile-newer = الأحدث
profile-older = الأقدم
