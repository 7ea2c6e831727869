### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

lesson-counting-title = 数格子
lesson-counting-gist = 只看一个数字就找出雷。
lesson-counting-text = 数字表示它周围有几颗雷，斜角也算。带圈的1只挨着一个未开格，所以那格是雷。带圈的2只挨着两个，所以两格都是雷。
lesson-satisfied-title = 已满的数字
lesson-satisfied-gist = 数字的雷找齐了，其余格就安全。
lesson-satisfied-text = 带圈的1已经挨着一面旗，那就是它唯一的雷。这样的数字叫“已满”：它周围的其他格子都可以放心翻开。
lesson-1-1-title = 1-1定式
lesson-1-1-gist = 一排未开格旁并列两个1。
lesson-1-1-text = A3的1只挨着A2和B2两个未开格，所以其中一格是雷。B3的1也挨着这两格，不论雷在哪格，都是它唯一的雷。所以它的第三格C2安全。
lesson-1-2-title = 1-2定式
lesson-1-2-gist = 一排未开格旁并列着1和2。
lesson-1-2-text = 带圈的1和2共用C2和D2，而1只允许这两格里有一颗雷。所以2的另一颗雷在它的第三格E2。剩下的一颗就在共用格里，所以1的第三格B2安全。
lesson-1-2-1-title = 1-2-1定式
lesson-1-2-1-gist = 最有名的定式。
lesson-1-2-1-text = 从两边看，各是一个1-2定式。雷总是正对着两个1。正对着2的格子安全，两端再往外的一格也安全。
lesson-1-2-2-1-title = 1-2-2-1定式
lesson-1-2-2-1-gist = 雷在中间。
lesson-1-2-2-1-text = 这里同样两边各有一个1-2定式。雷总是正对着两个2，这四个数字周围的其他格子都安全。
lesson-reduction-title = 化简数字
lesson-reduction-gist = 减去已知的雷，定式就现形了。
lesson-reduction-text = 数字每挨着一面旗，就减去1。带圈的数字都挨着那面旗，所以这个2-3-2分别还差1、2、1颗雷，其实就是1-2-1定式。
lesson-corners-title = 拐角与缺口
lesson-corners-gist = 任意两个有共用格的数字。
lesson-corners-text = 数字不必沿着一排未开格，也能互相比较。下方带圈的1，它的雷不在缺口左边就在右边。缺口里的1同时挨着这两格，所以它的另外三格都安全。
lesson-chains-title = 连锁推理
lesson-chains-gist = 先假设有雷，再顺着往下推。
lesson-chains-text = 任意两个数字都判不出某一格时，就假设它是雷。若打勾处是雷，它上方带圈的1就满了。于是带圈的2要求左上两格都是雷，可这对最上面带圈的1来说又太多了。所以打勾处安全。
lesson-hexagons-title = 六边形
lesson-hexagons-gist = 六个相邻格，没有斜角。
lesson-hexagons-text = 六边形的每条边各挨着一格，共六格，数法和方格一样。右边带圈的1只挨着一个未开格，那就是雷。另一个1因此已满，所以它的第二格安全。
lesson-hex-pairs-title = 六边形双数字
lesson-hex-pairs-gist = 隔空相望的两个数字。
lesson-hex-pairs-text = 两个六边形最多共用两格。下方带圈的1只挨着与另一个1共用的两格，所以它俩的雷都在那里。另一个1周围其余的格子都安全。
lesson-hex-chains-title = 六边形连锁
lesson-hex-chains-gist = 沿着边缘，一格决定下一格。
lesson-hex-chains-text = 在六边形的边缘，每个数字都与下一个共用一格，所以假设的雷会像多米诺骨牌一样传下去。假设某个打勾的格子是雷，顺着带圈的数字往下推，直到有一个无法满足。
lesson-mine-count-title = 数雷
lesson-mine-count-gist = 到了残局，剩余雷数也是线索。
lesson-mine-count-text = 还剩两颗雷，而两个带圈的2周围各差一颗，正好用完。所以中间那格虽然不挨着任何数字，却是安全的。
lesson-fifty-fifty-title = 二选一
lesson-fifty-fifty-gist = 哪个数字都帮不上忙的死猜。
lesson-fifty-fifty-text = 带圈的两格里有一颗雷。它们被雷和边界围住，不会再有新数字能分出是哪一格。这就是二选一，也叫死猜。既然迟早要猜，就趁早猜，免得白扫其他地方。
lesson-guessing-title = 猜雷的学问
lesson-guessing-gist = 非猜不可时，挑风险最低的。
lesson-guessing-text = 把数字还差的雷平摊到它周围的未开格上。3的周围是8格3雷，带圈的1周围只有8格1雷，所以猜那里。不挨着数字的格子，则平摊剩下的雷。
lesson-fewer-moves-title = 节省步数
lesson-fewer-moves-gist = 双击划算时才标雷。
lesson-fewer-moves-text = 逐个翻开五个打勾的格子要五步。先标雷，再点一下带圈的1，两步就能全部翻开，这一下就叫“双击”。标雷也算一步，所以只在双击划算时才标。
exercise-flag-mines = 标出能确定的{ $count }颗雷。
exercise-open-safe = 翻开能确定的{ $count }个安全格。
exercise-find-certain = 翻开所有必定安全的格子，标出所有必定是雷的格子。
exercise-redo-flag = 你当时点了带圈的格子。请标出离它最近、必定是雷的格子。
exercise-redo-open = 你当时点了带圈的格子。请翻开离它最近、必定安全的格子。
exercise-fifty-fifty = 找出二选一，翻开两格中的任意一格。
exercise-guess = 这里没有能确定的格子。请翻开风险最低的一格。
exercise-within = 用{ $moves }步翻开{ $count }个安全格。标雷也算步数。
exercise-flag-given = 这面旗是题目给的，下面有雷。
exercise-already-open = 这格已经翻开了，请选未开格。
exercise-mine-opened = 格子找对了，但雷要标出来，不能翻开。先选下方的“标雷”，再点它一次。
exercise-pressed-number = 这是数字。请翻开或标记它旁边的未开格。
exercise-safe-elsewhere = 这格也安全，但不是你当时漏看的。到离带圈格更近的地方找找。
exercise-mine-elsewhere = 没错，这是雷。再到带圈格附近找找你当时漏看的。
exercise-no-flag-needed = 这里不用标雷，请翻开一格。
exercise-too-many-moves = 你用了{ $moves }步，其实{ $most }步就够。再试一次吧。
exercise-move-count = 第{ $number }步（限{ $most }步）。还要翻开{ $left }格。
exercise-right = 正确。还剩{ $left }格。
exercise-right-ticked = 正确。再找出{ $left }格，打勾的格子就会翻开。
exercise-wrong = 不是这格。
exercise-unproven = 从数字推不出这一点。
exercise-show-me = 教教我
exercise-help-fifty-fifty = 这两格中有一格是雷，任何数字都分不出是哪一格。
exercise-help-guess = 这里风险最低。
exercise-help-within = 先给显示的雷插旗，再逐个点带圈的数字（双击），最后翻开剩下的安全格。
exercise-no-answer = 求解器暂时给不出答案。
tutorial-open-first =
    有些未开格下面藏着雷，把其余格子全部翻开就赢了。{ $touch ->
        [yes] 点一下打勾的格子，翻开它。
       *[no] 单击打勾的格子，翻开它。
    }
tutorial-open-second =
    空白格周围没有雷，所以自动翻开了相邻格。数字表示周围（含斜角）有几颗雷。带圈的1只挨着一个未开格，那就是雷。{ $touch ->
        [yes] 点一下另一个未开格。
       *[no] 单击另一个未开格。
    }
tutorial-open-won = 除了雷，所有格子都翻开了，你赢了！要是翻到雷，就输了。
tutorial-flag-first =
    带圈的1只挨着一个未开格，所以那格是雷。{ $touch ->
        [yes] 长按那一格，插旗做个记号，这叫“标雷”。
       *[no] 右键单击那一格，插旗做个记号，这叫“标雷”。
    }
tutorial-flag-second =
    这个带圈的1挨着你的旗，它唯一的雷已经找到。{ $touch ->
        [yes] 它的另一个未开格必定安全，点一下吧。
       *[no] 它的另一个未开格必定安全，单击它吧。
    }
tutorial-flag-won =
    扫雷就是这样：靠一个数字找出雷，再靠这颗雷翻开另一个数字的周围。{ $touch ->
        [yes] 旗标错了，再长按一次就能取消。
       *[no] 旗标错了，再点一次右键就能取消。
    }
tutorial-chord-first =
    带圈的2只挨着两个未开格，所以两格都是雷。{ $touch ->
        [yes] 分别长按它们来标雷。
       *[no] 分别右键单击它们来标雷。
    }
tutorial-chord-second =
    有个捷径：带圈的1已经标满，周围其余格子都安全。{ $chord ->
        [tap] 直接点一下这个1，就能一次全部翻开。
        [hold] 直接长按这个1，就能一次全部翻开。
        [middle-click] 直接用中键单击这个1，就能一次全部翻开。
       *[click] 直接单击这个1，就能一次全部翻开。
    }
tutorial-chord-third =
    这招叫“双击”，得名于左右键同按，不用连点两下。带圈的2也标满了，再来一次：{ $chord ->
        [tap] 点一下这个2。
        [hold] 长按这个2。
        [middle-click] 中键单击这个2。
       *[click] 单击这个2。
    }
tutorial-chord-won = 双击只认你插的旗，所以先确保没标错。
tutorial-free-play =
    现在自己来扫完这一盘。找找周围未开格数正好等于雷数的数字，或已经标满的数字。{ $touch ->
        [yes] 下方的“翻开”和“标雷”可切换点按的作用。
       *[no] 下方的“翻开”和“标雷”可切换单击的作用。
    }
tutorial-free-won = 通关！规则你都学会了。正式对局中，第一格总是安全的。
tutorial-hold-to-flag = 只点一下会踩雷。按住别松手，直到旗子出现。
tutorial-right-click-to-flag = 这样会踩雷。请用鼠标右键或键盘上的标雷键。
tutorial-flag-elsewhere =
    不是这里。{ $touch ->
        [yes] 请长按显示着雷的格子。
       *[no] 请右键单击显示着雷的格子。
    }
tutorial-needs-no-flag =
    这格安全，不用标雷。{ $touch ->
        [yes] 点一下就行。
       *[no] 单击就行。
    }
tutorial-would-lose =
    那是雷，翻开就输了。{ $touch ->
        [yes] 请点打勾的格子。
       *[no] 请单击打勾的格子。
    }
tutorial-open-elsewhere =
    不是这里。{ $touch ->
        [yes] 请点打勾的格子。
       *[no] 请单击打勾的格子。
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] 请直接点带圈的数字。
        [hold] 请直接长按带圈的数字。
        [middle-click] 请直接用中键单击带圈的数字。
       *[click] 请直接单击带圈的数字。
    }
tutorial-chord-hit-mine =
    带圈的旗标错了，所以这次双击踩了雷。这里已帮你撤销。{ $touch ->
        [yes] 长按那面旗把它取消。
       *[no] 右键单击那面旗把它取消。
    }
tutorial-hit-mine =
    那是雷，换作正式对局就结束了。{ $touch ->
        [yes] 这里已帮你撤销，请长按它来标雷。
       *[no] 这里已帮你撤销，请右键单击它来标雷。
    }
tutorial-chord-refused = 周围的旗数正好等于数字时，才能翻开它的相邻格。
tutorial-wrong-flag =
    带圈的旗标错了。{ $touch ->
        [yes] 长按可以取消。
       *[no] 右键单击可以取消。
    }
tutorial-advice-open =
    带圈的{ $number }已经标满。{ $touch ->
        [yes] 请点打勾的格子。
       *[no] 请单击打勾的格子。
    }
tutorial-advice-flag =
    带圈的{ $number }周围没有别处可以放雷了。{ $touch ->
        [yes] 请长按显示着雷的格子。
       *[no] 请右键单击显示着雷的格子。
    }
tutorial-keys-task = 键盘操作：用方向键移到{ $cells }，再按{ $key }。
tutorial-keys-free-play = 键盘操作：用方向键移动，按{ $open }翻开，按{ $flag }标雷，按{ $jump }跳到标出的格子。
tutorial-keys-won = 按Tab前往下一步。
tutorial-board = 第{ $number }盘，共{ $total }盘
tutorial-next-board = 下一盘
tutorial-first-lesson = 第一课
learn-how-to-play = 玩法说明
learn-tutorial-gist = 四个小盘面，边玩边学规则。
learn-drills-gist = 自己出过错的地方，再练一遍。
learn-puzzles-gist = 无尽闯关，越来越难。
learn-puzzles-gist-best = 无尽闯关。你最多连对{ $best }道。
learn-puzzles-gist-running = 已连对{ $run }道，最多连对{ $best }道。
learn-analyse-gist = 任意局面，或其他软件的录像。
learn-lessons = 课程
learn-lessons-done = 已完成{ $done }/{ $total }
learn-done = 已完成
learn-up-next = 推荐
learn-unsaved = 浏览器存储已满或被禁用，关闭标签页会丢失学习进度。
learn-all-lessons = 全部课程
learn-mines-left = 剩{ $count }雷
exercise-next = 下一题
exercise-finding = 正在出题…
exercise-unloaded = 题目加载失败。你的对局不受影响。
lesson-unknown-title = 没有这一课
lesson-unknown = 找不到这个名称的课程。
lesson-example = 示例
lesson-only-example = 这只是示例。请按“试一试”。
lesson-try-it = 试一试
lesson-my-game = 我的对局
lesson-target = 不出错、不求助地做对{ $count }道题，即可完成本课。
lesson-tally = 做对{ $solved }/{ $total }
lesson-solved = 做对了。再做对{ $left }道即可完成本课。
lesson-finished = 做对了。本课完成！
lesson-solved-with-help = 解出来了，但有失误或求助。试试独立做对一道。
lesson-see-example = 看示例
lesson-another = 再来一题
lesson-next = 下一课
drill-due-count = { $count }道待复习
drill-solved-unsaved = 解出来了。{ $reason }
drill-solved-last = 一次做对。这道题你已掌握，不会再出现了。
drill-solved-cleanly = 一次做对。复习间隔会越来越长，第四次做对后就不再出现。
drill-solved-with-help = 解出来了，但有失误或求助，十分钟后再练一次。
drill-due = 你的对局中有{ $count }个局面待复习。
drill-next-in-minutes = 暂无待复习的错题。下一道在{ $count }分钟后。
drill-next-in-hours = 暂无待复习的错题。下一道在{ $count }小时后。
drill-next-in-days = 暂无待复习的错题。下一道在{ $count }天后。
drill-none = 暂无待复习的错题。对局中的失误和多余的猜雷会收进这里。
drill-learnt = 你已掌握{ $count }道。
drill-solve-puzzles = 去做判雷题
puzzle-standing = 难度{ $level } · 连对{ $streak }
puzzle-solved = 做对了，已连对{ $run }道。最多连对{ $best }道。
puzzle-run-ended = 解出来了，但失误或求助会中断连对。你最多连对{ $best }道。
