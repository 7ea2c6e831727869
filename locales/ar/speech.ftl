### The board in words, and the solver's verdicts on moves.

cell-covered = { $cell }، مغطاة
cell-flagged = { $cell }، علم
cell-empty = { $cell }، فارغة
cell-number = { $cell }، { $number }
cell-found = { $cell }، لغم، كشفته خانة كاشفة
cell-mine = { $cell }، لغم
cell-exploded = { $cell }، لغم منفجر
cell-wrong-flag = { $cell }، علم خاطئ
cell-run = { $first } إلى { $last }
cell-hint-tile = خانة كاشفة
cell-hinted = كشفتها خانة كاشفة
cell-start = ابدأ هنا
cell-question = علامة استفهام
cell-overflagged = أعلام زائدة
cell-risk = الخطر { $risk }%
speech-row = الصف { $row }: { $cells }.
speech-neighbours = حول { $cell }: { $cells }.
speech-mines-left = الألغام المتبقية: { $count }.
speech-time =
    { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }.
speech-safest = الأكثر أمانًا: { $cells }.
speech-risk = { $cell }، { $risk }%
speech-safest-needs-odds = فعّل «النِّسب» لتسمع الخانات الأكثر أمانًا.
speech-lost = لغم في { $cell }. انتهت اللعبة: خسارة.
speech-won = فوز. فُتحت كل الخانات الآمنة.
speech-nothing-changed = { $cell }: لم يتغير شيء.
speech-cell = { $label }.
speech-flagged = { $label }. المتبقي { $count }.
speech-opened =
    { $label }. فُتحت { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    }.
speech-too-few-flags =
    الرقم عند { $cell } ينقصه { $count ->
        [one] علم واحد
        [two] علمان
        [few] { $count } أعلام
        [many] { $count } علمًا
       *[other] { $count } علم
    } ليفتح ما حوله.
speech-too-many-flags =
    حول { $cell } { $count ->
        [one] علم واحد
        [two] علمان
        [few] { $count } أعلام
        [many] { $count } علمًا
       *[other] { $count } علم
    } فوق المطلوب.
speech-undone = تم التراجع عن الحركة.
speech-nothing-to-undo = لا حركة للتراجع عنها.
speech-new-game = لعبة جديدة.
speech-question = { $cell }، علامة استفهام.
speech-paused = توقفت اللعبة مؤقتًا.
speech-resumed = استؤنفت اللعبة.
speech-cannot-pause = الإيقاف المؤقت متاح في لعبة تدريب جارية فقط.
verdict-start = الخانة الأولى آمنة دائمًا.
verdict-proven = آمنة بالبرهان.
verdict-forced =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%.
verdict-forced-best =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%، وكان أفضل المتاح.
verdict-forced-looks-best =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%، ولا يبدو أن هناك أفضل منه.
verdict-forced-worse =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%، لكن { $best } كانت أفضل.
verdict-forced-looks-worse =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%، لكن { $best } تبدو أفضل.
verdict-forced-riskier =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%، لكن خطر { $best } كان { $least }% فقط.
verdict-forced-unproven =
    { $lost ->
        [yes] حظ سيئ: تخمين اضطراري
       *[no] تخمين اضطراري
    } بخطر { $risk }%، إذ لم يثبت أمان أي خانة.
verdict-certain-mine = خطأ: كان اللغم هناك مؤكدًا، بينما كانت { $safe } آمنة.
verdict-avoidable =
    { $lost ->
        [yes] خطأ: تخمين
       *[no] تخمين
    } غير ضروري بخطر { $risk }%، بينما كانت { $safe } آمنة.
verdict-proven-mine =
    { $lost ->
        [yes] خطأ: تخمين
       *[no] تخمين
    } غير ضروري، فقد أثبتت الأرقام وجود لغم هناك.
verdict-unknown = عجز المحلّل عن تقييم الحركة عند { $cell }.
