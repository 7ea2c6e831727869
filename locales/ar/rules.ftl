### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = تُكتب الخانة بحرف العمود ورقم الصف، مثل C4.
rules-move-notation = تُكتب الحركة بالوقت بالمللي ثانية، ثم o أو f أو c، ثم الخانة، مثل { "\u2066" }1250oC4{ "\u2069" }.
rules-logic-notation = المنطق هو basic أو pairs أو deep.
rules-board-notation = تُكتب اللوحة هكذا: { "\u2066" }10x10/15{ "\u2069" } (الأعمدة ثم الصفوف ثم الألغام) أو { "\u2066" }hex6/22{ "\u2069" } (نصف القطر ثم الألغام).
rules-board-side = يجب أن يكون عدد خانات كل ضلع من 2 إلى { $most }.
rules-board-radius = يجب أن يكون نصف القطر من 1 إلى { $most }.
rules-board-mines = عدد الألغام في لوحة بهذا الحجم من 1 إلى { $most }.
rules-layout-damaged = التوزيع تالف أو يخص لوحة بحجم آخر.
rules-layout-mine-count = عدد الألغام في التوزيع { $found }، لكنه في اللوحة { $expected }.
rules-layout-hint-on-mine = لا يمكن أن تكون { $cell } لغمًا وخانة كاشفة معًا.
rules-layout-start = يجب أن تكون البداية، { $cell }، خانة آمنة على اللوحة.
rules-rows-ragged = طول الصف { $row } يختلف عن طول الصف 1.
rules-rows-not-hexagon = تُكتب اللوحة السداسية بعدد فردي من الصفوف، في كل منها العدد نفسه من الرموز.
rules-rows-character = لا يصح الرمز «{ $character }» في { $cell }.
rules-game-over = انتهت اللعبة.
rules-off-board = { $cell } ليست على اللوحة.
rules-no-layout = لم توزَّع الألغام بعد.
rules-wrong-layout = هذا التوزيع لا يخص هذه اللعبة.
rules-deal-not-found = لم نجد توزيعًا يُحل بلا تخمين. جرّب ألغامًا أقل.
rules-deal-too-easy =
    لم نجد لهذه اللوحة توزيعًا يتطلب { $logic ->
        [basic] منطق الرقم الواحد
        [pairs] منطق الرقمين
       *[deep] منطقًا عميقًا
    }. جرّب لوحة أكبر أو عددًا آخر من الألغام.
rules-deal-levels = لا يمكن أن يكون أدنى مستوى للمنطق فوق أصعب مستوى.
rules-position-impossible = الوضعية مستحيلة: لا توزيع يوافق أرقامها وعدد ألغامها.
rules-solver-gave-up = توقف المحلّل: الجواب الدقيق لهذه الوضعية يتجاوز حد الحساب المتاح له.
