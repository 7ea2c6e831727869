### Why the server refuses a request, or cannot answer it.

error-title-not-found = لا شيء هنا
error-title-rate-limited = لحظة من فضلك
error-title-sealed = ليس بعد
error-title-other = لم ينجح ذلك
error-no-page = لا توجد صفحة بهذا العنوان.
error-no-route = لا يوجد مسار كهذا. قائمة المسارات في { "\u2066" }/api/v1/openapi.json{ "\u2069" }.
error-too-large = الطلب كبير جدًا.
error-cross-site = الطلبات من مواقع أخرى مرفوضة.
error-method = طريقة الطلب هذه غير مسموح بها هنا.
error-timeout = استغرق الطلب وقتًا طويلًا.
error-rate-limited = طلبات كثيرة جدًا. حاول مجددًا بعد { $seconds } ث.
error-unavailable = يتعذّر على الخادم استخدام قاعدة بياناته الآن. التدريب ما زال يعمل.
error-bad-json = بيانات JSON غير صالحة: { $cause }
error-no-action = النموذج لا يحدد أي إجراء.
error-signed-out = سجّل الدخول أولًا.
error-wrong-password = هناك خطأ في الاسم أو كلمة المرور.
error-wrong-recovery-code = هناك خطأ في الاسم أو رمز الاسترداد. يعمل الرمز مرة واحدة، ويبطل بعد تغيير كلمة المرور.
error-no-device = هذا ليس معرّف جهاز.
error-renamed = غيّر صاحب الموقع اسم حسابك. سجّل الدخول باسم «{ $name }» وبكلمة المرور نفسها.
error-name-taken = هذا الاسم محجوز.
error-name-invisible = لا يمكن أن يحتوي الاسم على رموز تحكم أو رموز غير مرئية.
error-name-length =
    طول الاسم من 1 إلى { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
error-password-length =
    طول كلمة المرور من { $least } إلى { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
error-no-guests = لا لعب مصنّف ولا سباقات في هذا الموقع.
error-wrong-join-code = هذا ليس رمز الانضمام إلى الموقع. اطلبه من صاحبه.
error-banned = هذا الحساب محظور.
error-no-game = اللعبة غير موجودة، أو أنها لغيرك وما زالت جارية.
error-still-playing = تلك اللعبة ما زالت جارية.
error-out-of-turn = تقدّمت اللعبة، ربما في علامة تبويب أخرى: رقم حركتها التالية { $number }.
error-game-over = انتهت اللعبة.
error-daily-was-given-up = انسحبت من لوحة اليوم. تأتي التالية عند منتصف الليل.
error-no-layout = لم نجد توزيعًا بلا تخمين من تلك الخانة. حاول مجددًا، أو ابدأ من مكان آخر.
error-not-a-preset = { $board } ليست من لوحات هذا الخادم الجاهزة، فلا تصلح للتصنيف ولا للسباق.
error-too-many-moves =
    الحد الأقصى للّعبة المصنّفة على هذه اللوحة { $most ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $most } حركات
       *[other] { $most } حركة
    }.
error-marked-start = تبدأ هذه اللوحة من الخانة المحددة { $cell }.
error-unscored-untimed = هذا الفوز لا يسجّل نتيجة: أُعيد تشغيل الخادم أو تغيّرت ساعته، فالوقت غير مؤكد.
error-unscored-day-over = هذا الفوز يحافظ على سلسلتك، لكنه لا يسجّل نتيجة: انتهى يومه عند منتصف الليل.
error-unscored-extra-attempt = هذا الفوز لا يسجّل نتيجة: سبق لحسابك أن لعب هذه اللوحة.
error-race-time-up = انتهى وقت السباق.
error-race-not-started = لم يبدأ السباق بعد.
error-no-race = السباق غير موجود. يُحفظ السباق يومًا واحدًا بعد آخر جولة.
error-not-race-host = هذا متاح لمضيف السباق فقط.
error-nickname-taken = هذا اللقب مستخدم في هذا السباق.
error-race-full = السباق مكتمل العدد. يمكنك مشاهدته، والانضمام إن غادر أحد.
error-race-under-way = السباق جارٍ.
error-too-few-racers = يحتاج السباق إلى لاعبَين على الأقل.
error-removed-from-race = أُخرجت من هذا السباق.
error-host-not-removable = لا يمكن إخراج المضيف، لكن يمكنه المغادرة.
error-no-nickname = لا أحد في هذا السباق بهذا اللقب.
error-no-profile = اللاعب غير موجود، أو ملفه الشخصي خاص.
error-bad-history-page = هذه ليست صفحة من سجل الألعاب.
error-bad-after = يجب أن تكون قيمة after هي قيمة next من صفحة سابقة.
error-bad-daily = يجب أن تكون قيمة daily تاريخًا مثل { "\u2066" }2026-12-25{ "\u2069" }.
error-day-not-today = يجب أن تكون قيمة day تاريخ اليوم في مكان ما على الأرض.
error-day-not-at-offset = يجب أن تكون قيمة day تاريخ اليوم في المنطقة الزمنية التي تحددها offset_minutes.
error-day-not-past = يجب أن تكون قيمة day تاريخًا قبل اليوم.
error-bad-offset = يجب أن تكون قيمة offset_minutes من { "\u2066" }-720{ "\u2069" } إلى 840.
error-no-scoring-win = ليس لك بهذا المعرّف فوز يسجّل نتيجة.
error-no-player = اللاعب غير موجود.
error-locks-out = هذا سيمنعك أنت من الدخول.
error-command-line-only = هذا متاح من سطر الأوامر فقط.
error-no-game-with-id = لا لعبة بهذا المعرّف.
error-sets-no-score = تلك اللعبة لا تسجّل نتيجة: فهي من سباق، أو محاولة متأخرة أو ثانية للوحة يومية، أو بلا وقت موثوق.
error-account-changed = تغيّر الحساب في هذه الأثناء. حاول مجددًا.
error-no-subject = النموذج لا يحدد لاعبًا ولا لعبة.
error-bad-list-page = هذه ليست صفحة من قائمة.
error-no-sync = لا مزامنة في هذا الموقع.
error-sync-off = المزامنة متوقفة لهذا الحساب.
error-other-account = هذا المتصفح مسجّل الدخول الآن بحساب آخر.
error-bad-sync-items = الحد الأقصى لعدد العناصر المرسلة { $count }، ولكل منها «key» و«rank» قصيران بترميز ASCII، وحتى { $kilobytes } كيلوبايت من JSON في «content».
error-too-many-accounts = الحد الأقصى لعدد الحسابات في الاستعلام الواحد { $count }.
