### The account page, and the title of a replay.

account-sign-in-title = تسجيل الدخول
account-pick-name = اختر اسمًا
account-why-name = لا تحتاج إلى اسم إلا للظهور في قوائم الصدارة. وتنتقل معك الألعاب التي فزت بها ضيفًا.
account-no-name-needed = لا تحتاج إلى اسم لتلعب في هذا الموقع.
account-sign-up-heading = جديد هنا؟
account-sign-up-button = إنشاء حساب
account-sign-in-heading = لديك حساب؟
account-sign-in-button = تسجيل الدخول
account-name = الاسم
account-password = كلمة المرور
account-password-note =
    { $least ->
        [one] حرف واحد
        [two] حرفان
        [few] { $least } أحرف
        [many] { $least } حرفًا
       *[other] { $least } حرف
    } على الأقل. لا بريد إلكتروني لاستعادتها، فاحفظها جيدًا.
account-join-code = رمز الانضمام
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
account-title = الحساب
account-leaderboards = قوائم الصدارة
account-listed = أفضل ألعابك ظاهرة في قوائم الصدارة.
account-hide-button = غادر قوائم الصدارة
account-hidden = أنت خارج قوائم الصدارة، وملفك الشخصي خاص.
account-show-button = انضم إلى قوائم الصدارة
account-hidden-by-host = أخرجك صاحب الموقع من قوائم الصدارة، وجعل ملفك الشخصي خاصًا.
account-device = هذا الجهاز
account-sign-out = تسجيل الخروج
account-current-password = كلمة المرور الحالية
account-new-password = كلمة المرور الجديدة
account-change-password = تغيير كلمة المرور
account-delete-heading = حذف الحساب
account-delete-caution = سيحذف هذا اسمك وألعابك ونتائجك نهائيًا. وتبقى في النسخ الاحتياطية التي سبق أن أنشأها صاحب الموقع حتى تُحذف تلك النسخ.
account-delete-button = احذف كل شيء
account-password-changed = تغيّرت كلمة مرورك، وسُجّل الخروج من أجهزتك الأخرى.
account-deleted = حُذف حسابك وألعابه.
account-guest-deleted = حُذفت ألعابك.
account-already-deleted = لست مسجّل الدخول. إن كنت قد حذفت حسابك للتو، فقد تم حذفه.
account-guest-already-deleted = لم تبقَ لهذا المتصفح ألعاب ضيف في هذا الموقع.
account-browser-untouched = لم يمسّ الحذف ما يحفظه هذا المتصفح: التقدّم والأرقام القياسية والدروس والألعاب غير المنتهية والإعدادات.
account-erase-button = امسحها أيضًا
account-a-guest = ضيف
account-replay-title =
    لعبة { $who } على لوحة { $board }: { $outcome ->
        [won] فوز في
        [stopped] توقف بعد
       *[lost] خسارة بعد
    } { $time }
