### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $last ->
        [yes] { $at }的{ $number }还差{ $count }颗雷，周围只剩{ $count }个未开格，
       *[no] { $at }的{ $number }需要{ $count }颗雷，周围只有{ $count }个未开格，
    }{ $count ->
        [1] 所以{ $cells }是雷。
       *[other] 所以{ $cells }都是雷。
    }
proof-zero =
    { $at }的0周围没有雷，{ $count ->
        [1] 所以{ $cells }安全。
       *[other] 所以{ $cells }都安全。
    }
proof-showing =
    { $at }的{ $number }周围的雷已全部显示，{ $count ->
        [1] 所以{ $cells }安全。
       *[other] 所以{ $cells }都安全。
    }
proof-flagged =
    { $at }的{ $number }周围的雷已全部标出，{ $count ->
        [1] 所以{ $cells }安全。
       *[other] 所以{ $cells }都安全。
    }
proof-satisfied =
    { $last ->
        [yes] { $at }的{ $number }还差的{ $known_count }颗雷就在{ $known }，
       *[no] { $at }的{ $number }所需的{ $known_count }颗雷就在{ $known }，
    }{ $count ->
        [1] 所以{ $cells }安全。
       *[other] 所以{ $cells }都安全。
    }
proof-has-one =
    { $last ->
        [yes] { $at }的{ $number }还差的那颗雷在{ $shared }。
       *[no] { $at }的{ $number }所需的那颗雷在{ $shared }。
    }
proof-has-several =
    { $last ->
        [yes] { $at }的{ $number }还差的{ $mines }颗雷都在{ $shared }之中。
       *[no] { $at }的{ $number }所需的{ $mines }颗雷都在{ $shared }之中。
    }
proof-at-least-one = { $at }的{ $number }在{ $own }最多只能放{ $own_count }颗雷，所以至少有1颗在{ $shared }。
proof-at-least-several = { $at }的{ $number }在{ $own }最多只能放{ $own_count }颗雷，所以至少有{ $mines }颗在{ $shared }之中。
proof-touch =
    { $shared_count ->
        [2] 这两格都挨着{ $at }的{ $number }，
       *[other] 这几格都挨着{ $at }的{ $number }，
    }{ $count ->
        [1] 所以{ $cells }安全。
       *[other] 所以{ $cells }都安全。
    }
proof-touch-known =
    { $shared_count ->
        [2] 这两格都挨着{ $at }的{ $number }，
       *[other] 这几格都挨着{ $at }的{ $number }，
    }而它已有{ $known }的雷，{ $count ->
        [1] 所以{ $cells }安全。
       *[other] 所以{ $cells }都安全。
    }
proof-at-most-one = { $at }的{ $number }在{ $shared }中总共最多只能放1颗雷。
proof-at-most-several = { $at }的{ $number }在{ $shared }中总共最多只能放{ $mines }颗雷。
proof-at-most-one-known = { $at }的{ $number }已有{ $known }的雷，在{ $shared }中总共最多只能放1颗雷。
proof-at-most-several-known = { $at }的{ $number }已有{ $known }的雷，在{ $shared }中总共最多只能放{ $mines }颗雷。
proof-needs-more =
    即使放满，{ $at }的{ $number }也还差{ $count }颗，{ $count ->
        [1] 所以{ $cells }是雷。
       *[other] 所以{ $cells }都是雷。
    }
proof-suppose-mine = 假设{ $cell }是雷。
proof-suppose-safe = 假设{ $cell }安全。
proof-then-safe =
    于是{ $at }的{ $number }已满，{ $count ->
        [1] { $cells }安全。
       *[other] { $cells }都安全。
    }
proof-then-mines =
    { $count ->
        [1] 于是{ $at }的{ $number }就要求{ $cells }是雷。
       *[other] 于是{ $at }的{ $number }就要求{ $cells }都是雷。
    }
proof-too-few = 这样{ $at }的{ $number }周围的雷就不够了。
proof-too-many = 这样{ $at }的{ $number }周围的雷就太多了。
proof-so-safe = 所以假设不成立，{ $cell }安全。
proof-so-mine = 所以假设不成立，{ $cell }是雷。
proof-number-to-satisfy = { $at }的{ $number }
proof-every-way-mine = 同时满足{ $numbers }的每种摆法里，{ $cell }都有雷，所以{ $cell }是雷。
proof-every-way-safe = 同时满足{ $numbers }的每种摆法里，{ $cell }都没有雷，所以{ $cell }安全。
proof-count-no-room = 还剩{ $left }颗雷没找到，又没有别处可放，所以{ $cell }是雷。
proof-count-none-left = 按总雷数算，已经没有别的雷了，所以{ $cell }安全。
proof-count-mine-one-number = 恰好还剩{ $left }颗雷没找到。按这个雷数，满足{ $at }的{ $number }的每种摆法里，{ $cell }都有雷，所以{ $cell }是雷。
proof-count-mine = 恰好还剩{ $left }颗雷没找到。按这个雷数，满足{ $numbers }的每种摆法里，{ $cell }都有雷，所以{ $cell }是雷。
proof-count-safe = 恰好还剩{ $left }颗雷没找到。按这个雷数，满足{ $numbers }的每种摆法里，{ $cell }都没有雷，所以{ $cell }安全。
proof-count-needed-one-number =
    { $left ->
        [1] 只剩{ $left }颗雷没找到，而它必须用来满足{ $at }的{ $number }，所以{ $cell }安全。
       *[other] 只剩{ $left }颗雷没找到，而它们全都要用来满足{ $at }的{ $number }，所以{ $cell }安全。
    }
proof-count-needed =
    { $left ->
        [1] 只剩{ $left }颗雷没找到，而它必须用来满足{ $numbers }，所以{ $cell }安全。
       *[other] 只剩{ $left }颗雷没找到，而它们全都要用来满足{ $numbers }，所以{ $cell }安全。
    }
proof-number-that-needs = { $at }的{ $number }
proof-summary = 由数字已可确定{ $count }颗雷：{ $cells }。
proof-more-cells = 另外{ $count }格
proof-more-numbers = 另外{ $count }个数字
hint-cell-is-safe = { $cell }安全。
hint-cell-is-mine = { $cell }是雷。
hint-step = 第{ $index }步（共{ $count }步）：{ $step }
hint-nudge-safe =
    { $region ->
        [top-left] 左上方有安全格。
        [top] 上方有安全格。
        [top-right] 右上方有安全格。
        [left] 左侧有安全格。
        [right] 右侧有安全格。
        [bottom-left] 左下方有安全格。
        [bottom] 下方有安全格。
        [bottom-right] 右下方有安全格。
       *[middle] 中间有安全格。
    }
hint-nudge-wrong-flag =
    { $region ->
        [top-left] 左上方有一面旗标错了。
        [top] 上方有一面旗标错了。
        [top-right] 右上方有一面旗标错了。
        [left] 左侧有一面旗标错了。
        [right] 右侧有一面旗标错了。
        [bottom-left] 左下方有一面旗标错了。
        [bottom] 下方有一面旗标错了。
        [bottom-right] 右下方有一面旗标错了。
       *[middle] 中间有一面旗标错了。
    }
hint-nudge-guess = 没有确定安全的格子，只能猜了。
hint-nothing-safe = 没有确定安全的格子。
hint-least-risky = 风险最低的是{ $cell }，有雷的概率为{ $risk }%。
hint-flag-is-wrong = { $cell }上的旗标错了。
hint-look-at-number = 看看{ $at }的{ $number }。
hint-look-at-mine-count = 看看剩余雷数。
hint-look-at-several = 看看{ $clues }。
hint-number-to-look-at = { $at }的{ $number }
hint-mine-count-to-look-at = 剩余雷数
hint-could-be-mine = { $cell }可能是雷，风险为{ $risk }%。淡色的雷是一种符合所有数字的布局。
hint-must-be-mine = { $cell }必定是雷，不能翻开。淡色的雷是一种符合条件的布局。
hint-could-be-safe = { $cell }可能安全。淡色的雷符合所有数字，且都不在这一格。
hint-must-be-safe = { $cell }不可能是雷。淡色的雷符合所有数字，且都不在这一格。
hint-mark-clue = 带圈
hint-mark-mine = 显示为雷
hint-mark-safe = 打勾，表示安全
hint-mark-guess = 显示为最佳猜法
hint-mark-played = 带圈，表示点过
hint-mark-supposed = 假设的雷
hint-marked-cells = { $cells }：{ $mark }。
hint-marked-many = { $count }格：{ $mark }。
pattern-counting = 这里数格子就行。
pattern-satisfied = 这是已满的数字。
pattern-along-a-wall =
    { $reduced ->
        [yes] 减去已知的雷，就是{ $numbers }定式。
       *[no] 这是{ $numbers }定式。
    }
pattern-overlap = 这是两个数字的重叠。
pattern-chain = 这是连锁推理。
pattern-mine-count = 这里用到了数雷。
pattern-fifty-fifty = 这是二选一。
advice-safe = { $cell }安全。
advice-safe-exact = { $cell }安全，按最佳走法胜率为{ $win }%。
advice-guess = 看起来猜{ $cell }最好，有雷的概率为{ $risk }%。
advice-guess-exact = 猜{ $cell }最好：有雷的概率为{ $risk }%，胜率为{ $win }%。
advice-wins-more =
    { $standing ->
        [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），而且胜率更高（{ $win }%对{ $other_win }%）。
        [as-safe] { $cell }与{ $other }风险相当，而且胜率更高（{ $win }%对{ $other_win }%）。
       *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但胜率更高（{ $win }%对{ $other_win }%）。
    }
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%）。
               *[as-safe] { $cell }比{ $other }略安全一点。
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），但胜率并不更高。
                [as-safe] { $cell }与{ $other }风险相当，胜率也相同。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但胜率相同。
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），胜率也略高。
                [as-safe] { $cell }与{ $other }风险相当，而且胜率略高。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但胜率略高。
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），最终胜率也最高。
                [as-safe] { $cell }与{ $other }风险相当，而且最终胜率最高。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但最终胜率最高。
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），而且迟早要猜。
                [as-safe] { $cell }与{ $other }风险相当，而且迟早要猜。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但迟早要猜。
            }
        [tells-more]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），也更可能带来新线索。
                [as-safe] { $cell }与{ $other }风险相当，而且更可能带来新线索。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但更可能带来新线索。
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），还可能避开一次二选一。
                [as-safe] { $cell }与{ $other }风险相当，还可能避开一次二选一。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但可能避开一次二选一。
            }
        [safer-next]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），下一次猜雷应该也更稳。
                [as-safe] { $cell }与{ $other }风险相当，而且下一次猜雷应该更稳。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但下一次猜雷应该更稳。
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell }比{ $other }安全（风险{ $risk }%对{ $other_risk }%），但看起来并不更好。
                [as-safe] { $cell }与{ $other }风险相当，看起来至少一样好。
               *[riskier] { $cell }比{ $other }危险（风险{ $risk }%对{ $other_risk }%），但看起来至少一样好。
            }
    }
analysis-won = 所有未开格都是雷，本局已胜。
analysis-total-alone = 局面不成立。未开格加上已显示的雷，无法使总雷数恰好为{ $mines }。
analysis-number = 局面不成立。{ $at }周围的格子无法满足它的数字。
analysis-number-and-total = 局面不成立。总雷数为{ $mines }时，无法满足{ $at }的数字。
analysis-numbers = 局面不成立。{ $cells }的数字互相矛盾。
analysis-numbers-and-total = 局面不成立。{ $cells }的数字与总雷数{ $mines }矛盾。
analysis-many-numbers = 局面不成立。带圈的{ $count }个数字互相矛盾。
analysis-many-numbers-and-total = 局面不成立。带圈的{ $count }个数字与总雷数{ $mines }矛盾。
