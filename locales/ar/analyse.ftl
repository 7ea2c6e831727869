### The analysis board.

analyse-title = التحليل
analyse-size-label = الحجم والألغام:
analyse-open-file = فتح ملف
analyse-undo = تراجع
analyse-copy-link = نسخ الرابط
analyse-link-copied = نُسخ الرابط.
analyse-link-is-address = الرابط هو عنوان هذه الصفحة.
analyse-working = جارٍ الحساب…
analyse-brushes = أثر الضغط على خانة
analyse-brush-cover = تغطية
analyse-brush-flag = علم
analyse-size = الحجم والألغام
analyse-set-size = تطبيق
analyse-cover-all = تغطية كل الخانات
analyse-file-kinds = إعادة (EVF أو AVF أو RMV أو MVF أو RAWVF)، أو لوحة (MBF أو رابط PTTACG أو معرّف لعبة من { "\u2066" }Tatham’s Mines{ "\u2069" })، أو وضعية من JSMinesweeper أو من هنا. يبقى الملف على هذا الجهاز، ويمكنك أيضًا إفلاته أو لصقه في الصفحة.
analyse-choose-file = اختر ملفًا
analyse-paste = أو الصق رابطًا أو معرّف لعبة أو صفوفًا
analyse-open-text = فتح النص
analyse-not-opened = تعذّر الفتح.
analyse-unreadable = تعذّرت القراءة. اختر ملفًا واحدًا، لا مجلدًا.
