### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-guest = ضيف
account-why-sync = مع الحساب، تجد ألعابك وتقدّمك على كل أجهزتك. ويمكنك اللعب من دونه.
account-why-leaderboards = لا تحتاج إلى اسم إلا لتظهر في قوائم الصدارة.
account-no-name-needed = لا تحتاج إلى اسم لتلعب في هذا الموقع.
account-sign-up-closed = صاحب هذا الموقع وحده ينشئ الحسابات.
account-sign-up-heading = جديد هنا؟
account-sign-up-kept = يحفظ الحساب ألعابك وإعاداتك وأرقامك القياسية ودروسك وتمارينك وألعابك غير المنتهية وإعداداتك على خادم هذا الموقع. وكلها خاصة: لا يصل إلى قوائم الصدارة إلا الألعاب المصنّفة.
account-sign-up-button = إنشاء حساب
account-sign-in-heading = لديك حساب؟
account-sign-in-kept = تُحفظ ألعابك وتقدّمك وإعداداتك على خادم هذا الموقع، وتبقى خاصة.
account-sign-in-button = تسجيل الدخول
account-name = الاسم
account-password = كلمة المرور
account-password-length =
    { $least ->
        [one] حرف واحد
        [two] حرفان
        [few] { $least } أحرف
        [many] { $least } حرفًا
       *[other] { $least } حرف
    } على الأقل.
account-join-code = رمز الانضمام
account-whose-games = هل الألعاب التي على هذا الجهاز لك؟
account-whose-games-note = لعب أحدهم هنا بصفته ضيفًا. إن كنت أنت، فستُضاف تلك الألعاب وذلك التقدّم إلى حسابك.
account-games-mine = نعم، هي لي
account-games-not-mine = لا، اتركها هنا
account-forgot = نسيت كلمة المرور؟
account-recover-note = استخدم رمز الاسترداد الذي حفظته. إن لم يكن لديك رمز، فاطلب كلمة مرور جديدة من صاحب الموقع.
account-code = رمز الاسترداد
account-recover-button = تعيين كلمة المرور الجديدة
account-recovered = تغيّرت كلمة مرورك، وسُجّل الخروج من أجهزتك الأخرى. رمز الاسترداد الذي استخدمته لم يعد صالحًا.
account-has-no-code = ليس لديك رمز استرداد. أنشئه الآن لتستعيد حسابك إن نسيت كلمة المرور.
account-make-code = إنشاء رمز استرداد
account-has-code = أضعت رمز الاسترداد؟ أنشئ رمزًا جديدًا، فيبطل القديم.
account-code-unsaved = لم تؤكد أنك حفظت رمز الاسترداد. إن لم يكن لديك فأنشئ رمزًا جديدًا الآن.
account-replace-code = إنشاء رمز جديد
account-code-heading = رمز استرداد حسابك
account-code-purpose = إن نسيت كلمة المرور، فهذا الرمز يعيدك إلى حسابك. يعمل مرة واحدة، ومع أي شخص يملكه.
account-code-once = احفظه في مكان آمن، فلن يُعرض مرة أخرى.
account-code-copy = نسخ
account-code-copied = تم النسخ.
account-code-not-copied = لم يسمح المتصفح بنسخ الرمز. حدّده أو نزّله.
account-code-download = تنزيل
account-code-file = هذا رمز استرداد الحساب «{ $name }». لاستخدامه، اختر «نسيت كلمة المرور؟» في هذه الصفحة:
account-code-saved = حفظتُ الرمز
account-guest-heading = ألعابك بصفتك ضيفًا
account-guest-terms =
    بصفتك ضيفًا، تبقى لك ألعابك المصنّفة وسباقاتك ما دام هذا المتصفح يحتفظ بملف تعريف الارتباط، أي لمدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } من آخر لعبة ما لم يُمسح. أما إذا كان لك اسم فتبقى دائمًا.
account-export = نزّل بياناتك بصيغة JSON
account-guest-delete-summary = احذفها الآن
account-guest-delete-caution = سيحذفها هذا من الموقع نهائيًا.
account-guest-delete-button = احذف ألعابي
account-what-stays = التقدّم والأرقام القياسية والدروس والألعاب غير المنتهية والإعدادات محفوظة في هذا المتصفح، وتبقى ما لم { $link }.
account-what-stays-link = تمسحها أيضًا
account-leaderboards = قوائم الصدارة
account-listed = أفضل ألعابك ظاهرة في قوائم الصدارة.
account-hide-button = غادر قوائم الصدارة
account-hidden = أنت خارج قوائم الصدارة، وملفك الشخصي خاص.
account-show-button = انضم إلى قوائم الصدارة
account-hidden-by-host = أخرجك صاحب الموقع من قوائم الصدارة، وجعل ملفك الشخصي خاصًا.
account-public-profile = شاهد ملفك الشخصي العام
account-private-profile = شاهد ألعابك المصنّفة
account-data = بياناتك
account-current-password = كلمة المرور الحالية
account-new-password = كلمة المرور الجديدة
account-change-password = تغيير كلمة المرور
account-delete-heading = حذف الحساب
account-delete-everywhere = سيحذف هذا اسمك وألعابك ونتائجك نهائيًا، ويمسح تقدّمك من كل الأجهزة. وتبقى هذه البيانات في النسخ الاحتياطية التي سبق أن أنشأها صاحب الموقع إلى أن تُحذف تلك النسخ.
account-delete-button = احذف كل شيء
account-devices = أجهزتك
account-browser-on-system = { $browser } على { $system }
account-unknown-device = جهاز غير معروف
account-device = هذا الجهاز
account-device-used = آخر استخدام: { $date }
account-device-since = تسجيل الدخول: { $date }
account-sign-out = تسجيل الخروج
account-device-signed-out = سُجّل الخروج
account-password-changed = تغيّرت كلمة مرورك، وسُجّل الخروج من أجهزتك الأخرى.
account-code-ended = رمز الاسترداد لم يعد صالحًا، فأنشئ رمزًا جديدًا.
account-deleted = حُذف حسابك وألعابه.
account-guest-deleted = حُذفت ألعابك.
account-already-deleted = لست مسجّل الدخول. إن كنت قد حذفت حسابك للتو، فقد تم حذفه.
account-guest-already-deleted = لم تبقَ لهذا المتصفح ألعاب ضيف في هذا الموقع.
account-no-longer-guest = أنت مسجّل الدخول الآن، فلم يُحذف شيء.
account-browser-untouched = لم يمسّ الحذف ما يحفظه هذا المتصفح: التقدّم والأرقام القياسية والدروس والألعاب غير المنتهية والإعدادات.
account-erase-button = امسحها أيضًا
