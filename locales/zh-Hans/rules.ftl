### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = 格子用列字母加行号表示，如C4。
rules-move-notation = 一步操作依次写毫秒数、字母（o、f或c）和格子，如1250oC4。
rules-logic-notation = 推理难度须为basic、pairs或deep。
rules-board-notation = 盘面的写法如10x10/15（列数x行数/雷数）或hex6/22（半径/雷数）。
rules-board-side = 每边须为2到{ $most }格。
rules-board-radius = 半径须为1到{ $most }。
rules-board-mines = 这个尺寸的盘面可放1到{ $most }颗雷。
rules-layout-damaged = 布局已损坏，或属于其他尺寸的盘面。
rules-layout-mine-count = 布局有{ $found }颗雷，但盘面应有{ $expected }颗。
rules-layout-hint-on-mine = { $cell }不能既是雷又是透视格。
rules-layout-start = 起点{ $cell }必须是盘面上的安全格。
rules-rows-ragged = 第{ $row }行与第1行长度不同。
rules-rows-not-hexagon = 六边形盘面须写成奇数行，且每行的字符数等于行数。
rules-rows-character = “{ $character }”不能出现在{ $cell }。
rules-game-over = 本局已结束。
rules-off-board = { $cell }不在盘面上。
rules-no-layout = 还没有布雷。
rules-wrong-layout = 该布局不属于本局。
rules-deal-not-found = 没找到无猜布局。可以试试减少雷数。
rules-deal-too-easy =
    { $logic ->
        [basic] 这个盘面没找到需要单数字推理的布局。
        [pairs] 这个盘面没找到需要双数字推理的布局。
       *[deep] 这个盘面没找到需要深度推理的布局。
    }试试加大盘面或调整雷数。
rules-deal-levels = 推理难度的下限不能高于上限。
rules-position-impossible = 局面不成立：没有布局能同时符合这些数字和雷数。
rules-solver-gave-up = 求解器已放弃：精确求解这个局面超出了计算量上限。
