### Words that many screens share.

cancel = إلغاء
close = إغلاق
try-again = حاول مجددًا
reload = إعادة التحميل
play = العب
play-a-game = ابدأ لعبة
play-a-normal-game = ابدأ لعبة عادية
loading = جارٍ التحميل…
percent = { $value }%
seconds-short = { $seconds } ث
moves-count =
    { $count ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
       *[other] { $count } حركة
    }
mines-count =
    { $count ->
        [one] لغم واحد
        [two] لغمان
        [few] { $count } ألغام
        [many] { $count } لغمًا
       *[other] { $count } لغم
    }
place-daily = اليومية
place-learn = تعلّم
place-friends = الأصدقاء
place-scores = النتائج
place-me = صفحتي
place-settings = الإعدادات
unloaded-page = تعذّر تحميل هذه الصفحة. لعبتك محفوظة.
unloaded-solver = تعذّر تحميل المحلّل. لعبتك محفوظة.
unloaded-part = تعذّر تحميل هذا الجزء. لعبتك محفوظة.
board-classic = كلاسيكي
board-beginner = مبتدئ
board-intermediate = متوسط
board-expert = خبير
board-dense = كثيف
board-hex-easy = سداسي سهل
board-hex-medium = سداسي متوسط
board-hex-hard = سداسي صعب
