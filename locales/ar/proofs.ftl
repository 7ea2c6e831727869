### Hints and their proofs, patterns, the adviser and the analysis board.

proof-full =
    الرقم { $number } عند { $at } { $last ->
        [yes] ما زال ينقصه
       *[no] يلزمه
    } { $count ->
        [one] لغم واحد
        [two] لغمان
        [few] { $count } ألغام
        [many] { $count } لغمًا
       *[other] { $count } لغم
    } وليس له إلا { $count ->
        [one] خانة مغطاة واحدة
        [two] خانتان مغطاتان
       *[other] { $count } خانات مغطاة
    }، إذن { $count ->
        [one] في { $cells }
       *[other] في كلٍّ من { $cells }
    } لغم.
proof-zero =
    الرقم 0 عند { $at } لا يلامس أي لغم، إذن { $cells } { $count ->
        [two] آمنتان
       *[other] آمنة
    }.
proof-showing =
    الرقم { $number } عند { $at } { $number ->
        [one] لغمه ظاهر
        [two] لغماه ظاهران
       *[other] ألغامه كلها ظاهرة
    }، إذن { $cells } { $count ->
        [two] آمنتان
       *[other] آمنة
    }.
proof-flagged =
    الرقم { $number } عند { $at } { $number ->
        [one] على لغمه علم
        [two] على لغميه علمان
       *[other] على كل ألغامه أعلام
    }، إذن { $cells } { $count ->
        [two] آمنتان
       *[other] آمنة
    }.
proof-satisfied =
    الرقم { $number } عند { $at } { $known_count ->
        [one] { $last ->
            [yes] لغمه الأخير
           *[no] لغمه
        }
        [two] { $last ->
            [yes] لغماه الأخيران
           *[no] لغماه
        }
       *[other] { $last ->
            [yes] ألغامه الـ{ $known_count } الأخيرة
           *[no] ألغامه الـ{ $known_count }
        }
    } في { $known }، إذن { $cells } { $count ->
        [two] آمنتان
       *[other] آمنة
    }.
proof-has-one =
    الرقم { $number } عند { $at } { $last ->
        [yes] لغمه الأخير
       *[no] لغمه
    } في { $shared }.
proof-has-several =
    الرقم { $number } عند { $at } { $mines ->
        [two] { $last ->
            [yes] لغماه الأخيران
           *[no] لغماه
        }
       *[other] { $last ->
            [yes] ألغامه الـ{ $mines } الأخيرة
           *[no] ألغامه الـ{ $mines }
        }
    } ضمن { $shared }.
proof-at-least-one =
    للرقم { $number } عند { $at } { $own_count ->
        [one] لغم واحد
        [two] لغمان
        [few] { $own_count } ألغام
        [many] { $own_count } لغمًا
       *[other] { $own_count } لغم
    } على الأكثر في { $own }، إذن له لغم واحد على الأقل في { $shared }.
proof-at-least-several =
    للرقم { $number } عند { $at } { $own_count ->
        [one] لغم واحد
        [two] لغمان
        [few] { $own_count } ألغام
        [many] { $own_count } لغمًا
       *[other] { $own_count } لغم
    } على الأكثر في { $own }، إذن له { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } على الأقل ضمن { $shared }.
proof-touch =
    { $shared_count ->
        [2] كلتاهما
       *[other] كلها
    } تلامس الرقم { $number } عند { $at }، إذن { $cells } { $count ->
        [two] آمنتان
       *[other] آمنة
    }.
proof-touch-known =
    { $shared_count ->
        [2] كلتاهما
       *[other] كلها
    } تلامس الرقم { $number } عند { $at }، الذي له { $known_count ->
        [one] لغم مؤكد
        [two] لغمان مؤكدان
       *[other] ألغام مؤكدة
    } في { $known }، إذن { $cells } { $count ->
        [two] آمنتان
       *[other] آمنة
    }.
proof-at-most-one = الرقم { $number } عند { $at } يقبل لغمًا واحدًا على الأكثر في { $shared }.
proof-at-most-several =
    الرقم { $number } عند { $at } يقبل { $mines ->
        [one] لغمًا واحدًا
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } على الأكثر ضمن { $shared }.
proof-at-most-one-known =
    الرقم { $number } عند { $at }، الذي له { $known_count ->
        [one] لغم مؤكد
        [two] لغمان مؤكدان
       *[other] ألغام مؤكدة
    } في { $known }، يقبل لغمًا واحدًا على الأكثر في { $shared }.
proof-at-most-several-known =
    الرقم { $number } عند { $at }، الذي له { $known_count ->
        [one] لغم مؤكد
        [two] لغمان مؤكدان
       *[other] ألغام مؤكدة
    } في { $known }، يقبل { $mines ->
        [one] لغمًا واحدًا
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    } على الأكثر ضمن { $shared }.
proof-needs-more =
    الرقم { $number } عند { $at } يلزمه فوق ذلك { $count ->
        [one] لغم واحد
        [two] لغمان
        [few] { $count } ألغام
        [many] { $count } لغمًا
       *[other] { $count } لغم
    }، إذن { $count ->
        [one] في { $cells }
       *[other] في كلٍّ من { $cells }
    } لغم.
proof-suppose-mine = لنفترض أن في { $cell } لغمًا.
proof-suppose-safe = لنفترض أن { $cell } آمنة.
proof-then-safe =
    حينها يكتمل الرقم { $number } عند { $at }، فتكون { $cells } { $count ->
        [two] آمنتين
       *[other] آمنة
    }.
proof-then-mines =
    حينها يحتاج الرقم { $number } عند { $at } إلى لغم { $count ->
        [one] في { $cells }
       *[other] في كلٍّ من { $cells }
    }.
proof-too-few = وبذلك يبقى للرقم { $number } عند { $at } ألغام أقل مما يلزمه.
proof-too-many = وبذلك يصبح للرقم { $number } عند { $at } ألغام أكثر مما يقبل.
proof-so-safe = إذن { $cell } آمنة.
proof-so-mine = إذن في { $cell } لغم.
proof-number-to-satisfy = الرقم { $number } عند { $at }
proof-every-way-mine = كل توزيع يحقق { $numbers } معًا يضع لغمًا في { $cell }، إذن في { $cell } لغم.
proof-every-way-safe = كل توزيع يحقق { $numbers } معًا يترك { $cell } بلا لغم، إذن { $cell } آمنة.
proof-count-no-room =
    بقي { $left ->
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    } ولا مكان آخر { $left ->
        [one] له
        [two] لهما
       *[other] لها
    }، إذن في { $cell } لغم.
proof-count-none-left = بحسب عدد الألغام لم يبقَ أي لغم آخر، إذن { $cell } آمنة.
proof-count-mine-one-number =
    بقي { $left ->
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    } بالضبط. كل توزيع بهذا العدد يحقق الرقم { $number } عند { $at } يضع لغمًا في { $cell }، إذن في { $cell } لغم.
proof-count-mine =
    بقي { $left ->
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    } بالضبط. كل توزيع بهذا العدد يحقق { $numbers } يضع لغمًا في { $cell }، إذن في { $cell } لغم.
proof-count-safe =
    بقي { $left ->
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    } بالضبط. لا يوجد توزيع بهذا العدد يحقق { $numbers } ويضع لغمًا في { $cell }، إذن { $cell } آمنة.
proof-count-needed-one-number =
    بقي { $left ->
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    } فقط، والرقم { $number } عند { $at } يحتاج { $left ->
        [one] إليه
        [two] إلى كليهما
       *[other] إليها كلها
    }، إذن { $cell } آمنة.
proof-count-needed =
    بقي { $left ->
        [one] لغم واحد
        [two] لغمان
        [few] { $left } ألغام
        [many] { $left } لغمًا
       *[other] { $left } لغم
    } فقط، { $left ->
        [one] وهو لازم
        [two] وكلاهما لازم
       *[other] وكلها لازمة
    } لتحقيق { $numbers }، إذن { $cell } آمنة.
proof-number-that-needs = الرقم { $number } عند { $at }
proof-summary =
    تثبت الأرقام حتى الآن { $count ->
        [one] لغمًا واحدًا
        [two] لغمين
        [few] { $count } ألغام
        [many] { $count } لغمًا
       *[other] { $count } لغم
    }: { $cells }.
proof-more-cells = { $count } غيرها
proof-more-numbers = { $count } غيرها
hint-cell-is-safe = { $cell } آمنة.
hint-cell-is-mine = في { $cell } لغم.
hint-step = الخطوة { $index } من { $count }: { $step }
hint-nudge-safe =
    توجد خانة آمنة { $region ->
        [top-left] في أعلى اليسار
        [top] في الأعلى
        [top-right] في أعلى اليمين
        [left] على اليسار
        [right] على اليمين
        [bottom-left] في أسفل اليسار
        [bottom] في الأسفل
        [bottom-right] في أسفل اليمين
       *[middle] في الوسط
    }.
hint-nudge-wrong-flag =
    أحد أعلامك { $region ->
        [top-left] في أعلى اليسار
        [top] في الأعلى
        [top-right] في أعلى اليمين
        [left] على اليسار
        [right] على اليمين
        [bottom-left] في أسفل اليسار
        [bottom] في الأسفل
        [bottom-right] في أسفل اليمين
       *[middle] في الوسط
    } خاطئ.
hint-nudge-guess = لا خانة مضمونة الأمان، فلا بد من التخمين.
hint-nothing-safe = لا خانة مضمونة الأمان.
hint-least-risky = أقل الخانات خطرًا { $cell }، واحتمال اللغم فيها { $risk }%.
hint-flag-is-wrong = علمك على { $cell } خاطئ.
hint-look-at-number = انظر إلى الرقم { $number } عند { $at }.
hint-look-at-mine-count = انظر إلى عدد الألغام.
hint-look-at-several = انظر إلى { $clues }.
hint-number-to-look-at = الرقم { $number } عند { $at }
hint-mine-count-to-look-at = عدد الألغام
hint-could-be-mine = قد يكون في { $cell } لغم: الخطر { $risk }%. الألغام الباهتة أحد التوزيعات التي توافق كل الأرقام.
hint-must-be-mine = في { $cell } لغم حتمًا، فلا تفتحها. الألغام الباهتة أحد التوزيعات الممكنة.
hint-could-be-safe = قد تكون { $cell } آمنة. الألغام الباهتة توافق كل الأرقام، وليس منها لغم فيها.
hint-must-be-safe = لا يمكن أن يكون في { $cell } لغم. الألغام الباهتة توافق كل الأرقام، وليس منها لغم فيها.
hint-mark-clue = داخل إطار
hint-mark-mine = علامة لغم
hint-mark-safe = علامة أمان
hint-mark-guess = علامة أفضل تخمين
hint-mark-played = إطار الخانة الملعوبة
hint-mark-supposed = لغم مفترض
hint-marked-cells = { $cells }: { $mark }.
hint-marked-many =
    { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    }: { $mark }.
pattern-counting = هذا عدّ بسيط.
pattern-satisfied = هذا رقم مكتمل.
pattern-along-a-wall =
    { $reduced ->
        [yes] هذا نمط { $numbers } بعد طرح الألغام المعروفة.
       *[no] هذا نمط { $numbers }.
    }
pattern-overlap = هذا تداخل.
pattern-chain = هذا تسلسل أرقام.
pattern-mine-count = هذا استنتاج من عدد الألغام.
pattern-fifty-fifty = هذه حالة 50/50.
advice-safe = { $cell } آمنة.
advice-safe-exact = { $cell } آمنة، ونسبة الفوز بأفضل لعب { $win }%.
advice-guess = يبدو أن { $cell } أفضل تخمين، واحتمال اللغم فيها { $risk }%.
advice-guess-exact = { $cell } أفضل تخمين: احتمال اللغم { $risk }%، واحتمال الفوز { $win }%.
advice-wins-more =
    { $standing ->
        [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، ونسبة الفوز بها
        [as-safe] { $cell } تساوي { $other } في الأمان، ونسبة الفوز بها
       *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن نسبة الفوز بها
    } { $win }% مقابل { $other_win }%.
advice-comparison =
    { $edge ->
        [risk-alone] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%).
           *[as-safe] { $cell } أكثر أمانًا من { $other } بفارق ضئيل.
        }
        [wins-as-often] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن فرصة الفوز بها ليست أكبر.
            [as-safe] { $cell } تساوي { $other } في الأمان، وفي فرصة الفوز أيضًا.
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن فرصة الفوز بهما واحدة.
        }
        [wins-a-shade-more] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، وفرصة
            [as-safe] { $cell } تساوي { $other } في الأمان، وفرصة
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن فرصة
        } الفوز بها أكبر بفارق ضئيل.
        [best-in-the-end] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، وتمنح
            [as-safe] { $cell } تساوي { $other } في الأمان، وتمنح
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكنها تمنح
        } أفضل فرصة للفوز في النهاية.
        [unavoidable] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، ولا بد
            [as-safe] { $cell } تساوي { $other } في الأمان، ولا بد
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن لا بد
        } من تخمينها عاجلًا أو آجلًا.
        [tells-more] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، واحتمال
            [as-safe] { $cell } تساوي { $other } في الأمان، واحتمال
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن احتمال
        } أن تفيدك بمعلومة أكبر.
        [spares-fifty-fifty] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، وقد
            [as-safe] { $cell } تساوي { $other } في الأمان، وقد
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكنها قد
        } تجنّبك حالة 50/50.
        [safer-next] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، ويُتوقع
            [as-safe] { $cell } تساوي { $other } في الأمان، ويُتوقع
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن يُتوقع
        } أن يليها تخمين أكثر أمانًا.
       *[looks-as-good] { $standing ->
            [safer] { $cell } أكثر أمانًا من { $other } ({ $risk }% مقابل { $other_risk }%)، لكنها لا تبدو أفضل.
            [as-safe] { $cell } تساوي { $other } في الأمان، ويبدو أنها لا تقل عنها فائدة.
           *[riskier] { $cell } أخطر من { $other } ({ $risk }% مقابل { $other_risk }%)، لكن يبدو أنها لا تقل عنها فائدة.
        }
    }
analysis-won = كل الخانات المغطاة ألغام، إذن تحقق الفوز.
analysis-total-alone =
    مستحيل. لا يمكن بالخانات المغطاة والألغام الظاهرة أن يكون المجموع { $mines ->
        [one] لغمًا واحدًا
        [two] لغمين
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
analysis-number = مستحيل. لا يمكن تحقيق الرقم عند { $at } بالخانات التي حوله.
analysis-number-and-total =
    مستحيل. لا يمكن تحقيق الرقم عند { $at } والمجموع { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
analysis-numbers = مستحيل. الأرقام عند { $cells } متعارضة.
analysis-numbers-and-total =
    مستحيل. الأرقام عند { $cells } تتعارض مع مجموع قدره { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
analysis-many-numbers = مستحيل. الأرقام المحاطة بإطارات، وعددها { $count }، متعارضة.
analysis-many-numbers-and-total =
    مستحيل. الأرقام المحاطة بإطارات، وعددها { $count }، تتعارض مع مجموع قدره { $mines ->
        [one] لغم واحد
        [two] لغمان
        [few] { $mines } ألغام
        [many] { $mines } لغمًا
       *[other] { $mines } لغم
    }.
