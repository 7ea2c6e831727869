### Why the rules, the dealer or the solver refuse something.

rules-cell-notation = マスはC4のように、列の英字と行の番号で書きます。
rules-move-notation = 手は1250oC4のように、ミリ秒、o・f・cのいずれか、マスの順に書きます。
rules-logic-notation = 推理のレベルはbasic、pairs、deepのいずれかです。
rules-board-notation = 盤面は10x10/15（列数x行数/地雷数）またはhex6/22（半径/地雷数）のように書きます。
rules-board-side = 各辺は2～{ $most }マスにしてください。
rules-board-radius = 半径は1～{ $most }にしてください。
rules-board-mines = このサイズの盤面に置ける地雷は1～{ $most }個です。
rules-layout-damaged = 配置が壊れているか、別のサイズの盤面のものです。
rules-layout-mine-count = 配置の地雷は{ $found }個ですが、盤面の地雷は{ $expected }個です。
rules-layout-hint-on-mine = { $cell }を地雷とヒントマスの両方にはできません。
rules-layout-start = 開始位置{ $cell }は、盤面上の安全なマスにしてください。
rules-rows-ragged = { $row }行目の長さが1行目と違います。
rules-rows-not-hexagon = 六角の盤面は、行数を奇数にし、各行を行数と同じ文字数で書きます。
rules-rows-character = 「{ $character }」は{ $cell }に置けません。
rules-game-over = ゲームは終了しています。
rules-off-board = { $cell }は盤面の外です。
rules-no-layout = 地雷はまだ配置されていません。
rules-wrong-layout = その配置はこのゲームのものではありません。
rules-deal-not-found = 運ゲーなしでクリアできる配置が見つかりませんでした。地雷を減らしてみてください。
rules-deal-too-easy =
    この盤面では、{ $logic ->
        [basic] 「数字1つ」
        [pairs] 「数字2つ」
       *[deep] 「深読み」
    }の推理が必要な配置が見つかりませんでした。盤面を大きくするか、地雷数を変えてみてください。
rules-deal-levels = 推理レベルの下限は、上限より高くできません。
rules-position-impossible = ありえない局面です。数字と地雷数に合う配置がありません。
rules-solver-gave-up = ソルバーが計算を打ち切りました。この局面の正確な答えは、計算量の上限を超えます。
