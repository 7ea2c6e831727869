### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-no-name-needed = لا تحتاج إلى اسم لتلعب في هذا الموقع.
account-sign-up-closed = صاحب هذا الموقع وحده ينشئ الحسابات.
account-sign-up-heading = جديد هنا؟
account-sign-up-button = إنشاء حساب
account-sign-in-heading = لديك حساب؟
account-sign-in-button = تسجيل الدخول
account-name = الاسم
account-password = كلمة المرور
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
account-leaderboards = قوائم الصدارة
account-listed = أفضل ألعابك ظاهرة في قوائم الصدارة.
account-hide-button = غادر قوائم الصدارة
account-hidden = أنت خارج قوائم الصدارة، وملفك الشخصي خاص.
account-show-button = انضم إلى قوائم الصدارة
account-hidden-by-host = أخرجك صاحب الموقع من قوائم الصدارة، وجعل ملفك الشخصي خاصًا.
account-current-password = كلمة المرور الحالية
account-new-password = كلمة المرور الجديدة
account-change-password = تغيير كلمة المرور
account-delete-heading = حذف الحساب
account-delete-button = احذف كل شيء
account-device = هذا الجهاز
account-sign-out = تسجيل الخروج
account-password-changed = تغيّرت كلمة مرورك، وسُجّل الخروج من أجهزتك الأخرى.
account-deleted = حُذف حسابك وألعابه.
account-guest-deleted = حُذفت ألعابك.
account-already-deleted = لست مسجّل الدخول. إن كنت قد حذفت حسابك للتو، فقد تم حذفه.
account-guest-already-deleted = لم تبقَ لهذا المتصفح ألعاب ضيف في هذا الموقع.
account-no-longer-guest = أنت مسجّل الدخول الآن، فلم يُحذف شيء.
account-browser-untouched = لم يمسّ الحذف ما يحفظه هذا المتصفح: التقدّم والأرقام القياسية والدروس والألعاب غير المنتهية والإعدادات.
account-erase-button = امسحها أيضًا
