### The Progress page, and the line under a win.

progress-empty = أنهِ لعبة لتظهر هنا أوقاتك وسلاسلك وإعاداتك. تبقى في هذا المتصفح، ولا تحتاج إلى حساب.
progress-games-played = عدد الألعاب
progress-games-won = مرات الفوز
progress-days-in-a-row = أيام متتالية
progress-drills-due =
    { $count ->
        [one] تمرين واحد
        [two] تمرينان
        [few] { $count } تمارين
        [many] { $count } تمرينًا
       *[other] { $count } تمرين
    } من ألعابك
progress-board = اللوحة
progress-option-daily = يومية
progress-option-no-guess = بلا تخمين
progress-option-no-guess-up-to =
    بلا تخمين حتى منطق { $logic ->
        [basic] الرقم الواحد
       *[pairs] الرقمين
    }
progress-option-needs =
    تتطلب { $logic ->
        [basic] منطق الرقم الواحد
        [pairs] منطق الرقمين
       *[deep] منطقًا عميقًا
    }
progress-option-hint-tiles = خانات كاشفة
progress-board-played = الألعاب
progress-board-won = الفوز
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = فوز متتالٍ
progress-most-wins-in-a-row = أطول سلسلة
progress-average-of = متوسط آخر { $count }
progress-time = الوقت
progress-time-in-seconds = الوقت (ث)
progress-speed = السرعة
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } { "\u2066" }3BV/s{ "\u2069" }
progress-efficiency = الكفاءة
progress-efficiency-short = كفاءة
progress-no-flags = بلا أعلام
progress-date = التاريخ
progress-no-charts = فُز مرتين بلا مساعدة ليظهر مخططا وقتك وسرعتك.
progress-chart-seconds = ث
progress-chart-wins =
    { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
progress-trend-level =
    الاتجاه خلال { $count ->
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }: ثابت
progress-trend-up =
    الاتجاه خلال { $count ->
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }: ارتفاع { $amount }
progress-trend-down =
    الاتجاه خلال { $count ->
        [one] فوز واحد
        [two] فوزين
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }: انخفاض { $amount }
progress-chart-of-time = وقت كل فوز بالثواني. { $trend }.
progress-chart-of-speed = سرعة كل فوز بوحدة { "\u2066" }3BV/s{ "\u2069" }. { $trend }.
progress-as-a-table = عرض في جدول
progress-value = القيمة
progress-best-ten = أفضل عشر نتائج
progress-best-by = الأفضل حسب
progress-place = #
progress-earlier = سابقًا
progress-no-such-win = لا فوز من هذا النوع بعد.
progress-replay-of = إعادة لعبة { $date }
progress-losses = أسباب الخسارة
progress-loss-mistake = خطأ
progress-loss-mistake-note = دلّت الأرقام على اللغم
progress-loss-avoidable-guess = تخمين غير ضروري
progress-loss-avoidable-guess-note = كانت هناك خانة آمنة
progress-loss-bad-luck = حظ سيئ
progress-loss-bad-luck-note = لم تكن أي خانة مضمونة
progress-loss-given-up = انسحاب
progress-missed-most =
    أكثر ما فاتك ({ $count ->
        [one] مرة واحدة
        [two] مرتان
        [few] { $count } مرات
       *[other] { $count } مرة
    }): { $lesson }
progress-games = الألعاب
progress-sort-by = الترتيب حسب
progress-newest = الأحدث
progress-show-only = عرض فقط
progress-only-won = فوز
progress-only-ranked = مصنّفة
progress-only-no-guess = بلا تخمين
progress-result = النتيجة
progress-result-won = فوز
progress-result-lost = خسارة
progress-result-given-up = انسحاب
progress-no-such-game = لا لعبة من هذا النوع على هذه اللوحة.
progress-games-note = هذه ألعابك بهذا الحجم وعدد الألغام، أيًا كانت الخيارات. اضغط التاريخ لمشاهدة الإعادة. لا تدخل الأرقامَ القياسية لعبةٌ بمساعدة أو بتوزيع معروف.
progress-more-games = مزيد من الألعاب
progress-note-mistake = خطأ
progress-note-avoidable-guess = تخمين غير ضروري
progress-note-bad-luck = حظ سيئ
progress-note-ranked = مصنّفة
progress-note-too-easy = أسهل من أن تُحتسب
progress-note-helped = بمساعدة
progress-note-known-layout = توزيع معروف
progress-days-played = أيام اللعب
progress-days-lately =
    أيام اللعب في آخر { $weeks ->
        [one] أسبوع
        [two] أسبوعين
        [few] { $weeks } أسابيع
        [many] { $weeks } أسبوعًا
       *[other] { $weeks } أسبوع
    }: { $count }.
progress-days-this-year = أيام هذا العام
progress-most-days-in-a-row = أطول سلسلة
progress-daily-streak = سلسلة اليومية
progress-data = بياناتك
progress-data-limits = ألعابك وأرقامك القياسية ودروسك وتمارينك في هذا المتصفح وحده. يحتفظ بآخر { $replays } إعادة، حتى { $megabytes } ميغابايت، وتبقى المجاميع بعد حذفها.
progress-may-be-cleared = لا يضمن هذا المتصفح الاحتفاظ بها: قد يمسحها إذا ضاقت المساحة أو طال غيابك. صدّر نسخة من حين لآخر.
progress-export = تصدير
progress-import = استيراد
progress-csv = CSV
progress-erase = مسح
progress-working = جارٍ التنفيذ…
progress-downloaded = الملف المنزَّل: { $file }.
progress-imported = الألعاب الجديدة المستوردة: { $added }؛ والموجودة من قبل: { $known }.
progress-erase-title = مسح كل التقدّم؟
progress-erase-warning = ستُمسح كل الألعاب والإعادات والأرقام القياسية والدروس والتمارين من هذا المتصفح، ولا يمكن استعادتها. قوائم الصدارة لا تتأثر.
progress-erase-everything = وكذلك ألعابي غير المنتهية وإعداداتي ولقبي
progress-erase-cancel = احتفظ به
progress-erase-confirm = امسح الكل
progress-erased = مُسح كل شيء.
progress-storage-full = التخزين ممتلئ، فالألعاب الجديدة تنتظر إضافتها إلى «التقدّم».
progress-storage-blocked = التخزين محظور، فلا يمكن إضافة الألعاب إلى «التقدّم».
progress-storage-damaged = ما خزّنه هذا المتصفح تالف أو من إصدار أحدث. أعد التحميل، وإلا فامسحه.
progress-unloaded = تعذّر تحميل «التقدّم». ألعابك محفوظة.
progress-nothing-changed = لم يتغير شيء.
progress-file-too-large = الملف أكبر من { $megabytes } ميغابايت.
progress-file-unreadable = تعذّرت قراءة الملف.
progress-file-empty = الملف فارغ.
progress-file-foreign = هذا ليس ملف تقدّم: اختر ملف { "\u2066" }.json{ "\u2069" } الذي أنشأه زر «تصدير»، بترميز { "\u2066" }UTF-8{ "\u2069" }.
progress-file-cut-short = الملف ناقص من آخره.
progress-file-later-version = إصدار الملف { $version }، وهو أحدث من إصدار هذا الموقع.
progress-file-too-many-kinds = عدد أنواع اللوحات في الملف أكبر من { $count }.
progress-file-damaged = الملف تالف: خطأ JSON في السطر { $line }، العمود { $column }.
progress-file-bad-game = الملف تالف: معرّف اللعبة { $number } أو تاريخها غير صالح.
progress-file-bad-replay = الملف تالف: اللعبة { $number } لا تطابق إعادتها.
progress-file-too-many-lessons = الملف تالف: فيه دروس أكثر من اللازم.
progress-file-bad-drills = الملف تالف: تمارينه ليست وضعيات.
progress-win-first = أول فوز لك على هذه اللوحة
progress-win-under-best = أسرع من رقمك السابق بفارق { $seconds } ث
progress-win-under-average = أسرع من متوسطك بفارق { $seconds } ث
progress-win-nth-best =
    { $place ->
        [2] ثاني
        [3] ثالث
        [4] رابع
        [5] خامس
        [6] سادس
        [7] سابع
        [8] ثامن
        [9] تاسع
       *[10] عاشر
    } أفضل وقت لك
progress-win-streak =
    { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    } على التوالي
progress-win-tally = فزت في { $won } من { $played } على هذه اللوحة
