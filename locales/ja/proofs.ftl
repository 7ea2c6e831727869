### Hints and their proofs, the names of patterns, the adviser's sentences and the analysis board.

proof-full =
    { $last ->
        [yes] { $at }の「{ $number }」は地雷があと{ $count }個必要で、候補も{ $count }マスだけなので、{ $cells }は地雷です。
       *[no] { $at }の「{ $number }」は地雷が{ $count }個必要で、候補も{ $count }マスだけなので、{ $cells }は地雷です。
    }
proof-zero = { $at }の「0」の周りに地雷はないので、{ $cells }は安全です。
proof-showing = { $at }の「{ $number }」の地雷はすべて見えているので、{ $cells }は安全です。
proof-flagged = { $at }の「{ $number }」の地雷にはすべて旗があるので、{ $cells }は安全です。
proof-satisfied =
    { $last ->
        [yes] { $at }の「{ $number }」の残りの地雷は{ $known }の{ $known_count }個なので、{ $cells }は安全です。
       *[no] { $at }の「{ $number }」の地雷は{ $known }の{ $known_count }個なので、{ $cells }は安全です。
    }
proof-has-one =
    { $last ->
        [yes] { $at }の「{ $number }」の残り1個の地雷は、{ $shared }にあります。
       *[no] { $at }の「{ $number }」の地雷は、{ $shared }にあります。
    }
proof-has-several =
    { $last ->
        [yes] { $at }の「{ $number }」の残り{ $mines }個の地雷は、{ $shared }の中にあります。
       *[no] { $at }の「{ $number }」の地雷{ $mines }個は、{ $shared }の中にあります。
    }
proof-at-least-one = { $at }の「{ $number }」の地雷は{ $own }に最大{ $own_count }個しか入らないので、少なくとも1個は{ $shared }にあります。
proof-at-least-several = { $at }の「{ $number }」の地雷は{ $own }に最大{ $own_count }個しか入らないので、少なくとも{ $mines }個は{ $shared }の中にあります。
proof-touch =
    { $shared_count ->
        [2] どちらのマスも
       *[other] どのマスも
    }{ $at }の「{ $number }」に接しているので、{ $cells }は安全です。
proof-touch-known =
    { $shared_count ->
        [2] どちらのマスも
       *[other] どのマスも
    }{ $at }の「{ $number }」に接し、この数字にはすでに{ $known }の地雷もあるので、{ $cells }は安全です。
proof-at-most-one = { $at }の「{ $number }」から、{ $shared }に入る地雷は合計で最大1個です。
proof-at-most-several = { $at }の「{ $number }」から、{ $shared }に入る地雷は合計で最大{ $mines }個です。
proof-at-most-one-known = { $at }の「{ $number }」にはすでに{ $known }の地雷があるので、{ $shared }に入る地雷は合計で最大1個です。
proof-at-most-several-known = { $at }の「{ $number }」にはすでに{ $known }の地雷があるので、{ $shared }に入る地雷は合計で最大{ $mines }個です。
proof-needs-more = { $at }の「{ $number }」にはさらに{ $count }個必要なので、{ $cells }は地雷です。
proof-suppose-mine = { $cell }が地雷だと仮定します。
proof-suppose-safe = { $cell }が安全だと仮定します。
proof-then-safe = すると{ $at }の「{ $number }」は地雷がそろい、{ $cells }は安全になります。
proof-then-mines = すると{ $at }の「{ $number }」から、{ $cells }は地雷になります。
proof-too-few = これでは{ $at }の「{ $number }」の地雷が足りません。
proof-too-many = これでは{ $at }の「{ $number }」の地雷が多すぎます。
proof-so-safe = よって{ $cell }は安全です。
proof-so-mine = よって{ $cell }は地雷です。
proof-number-to-satisfy = { $at }の「{ $number }」
proof-every-way-mine = { $numbers }を同時に満たすどの配置でも{ $cell }に地雷が入るので、{ $cell }は地雷です。
proof-every-way-safe = { $numbers }を同時に満たすどの配置でも{ $cell }に地雷は入らないので、{ $cell }は安全です。
proof-count-no-room = 未確定の地雷は{ $left }個で、ほかに入る場所がないので、{ $cell }は地雷です。
proof-count-none-left = 残り地雷数から、ほかに地雷はないので、{ $cell }は安全です。
proof-count-mine-one-number = 未確定の地雷はちょうど{ $left }個です。この個数で{ $at }の「{ $number }」を満たすどの配置でも{ $cell }に地雷が入るので、{ $cell }は地雷です。
proof-count-mine = 未確定の地雷はちょうど{ $left }個です。この個数で{ $numbers }を満たすどの配置でも{ $cell }に地雷が入るので、{ $cell }は地雷です。
proof-count-safe = 未確定の地雷はちょうど{ $left }個です。この個数で{ $numbers }を満たすどの配置でも{ $cell }に地雷は入らないので、{ $cell }は安全です。
proof-count-needed-one-number = 未確定の地雷は{ $left }個だけで、{ $at }の「{ $number }」の周りで使い切るので、{ $cell }は安全です。
proof-count-needed = 未確定の地雷は{ $left }個だけで、{ $numbers }の周りで使い切るので、{ $cell }は安全です。
proof-number-that-needs = { $at }の「{ $number }」
proof-summary = 数字から、すでに{ $count }個の地雷（{ $cells }）が確定しています。
proof-more-cells = ほか{ $count }マス
proof-more-numbers = ほか{ $count }個の数字
hint-cell-is-safe = { $cell }は安全です。
hint-cell-is-mine = { $cell }は地雷です。
hint-step = 手順{ $index }/{ $count }：{ $step }
hint-nudge-safe =
    { $region ->
        [top-left] 左上
        [top] 上のほう
        [top-right] 右上
        [left] 左のほう
        [right] 右のほう
        [bottom-left] 左下
        [bottom] 下のほう
        [bottom-right] 右下
       *[middle] 中央
    }に安全なマスがあります。
hint-nudge-wrong-flag =
    { $region ->
        [top-left] 左上
        [top] 上のほう
        [top-right] 右上
        [left] 左のほう
        [right] 右のほう
        [bottom-left] 左下
        [bottom] 下のほう
        [bottom-right] 右下
       *[middle] 中央
    }に間違った旗があります。
hint-nudge-guess = 確実に安全なマスはないので、勘で開くしかありません。
hint-nothing-safe = 確実に安全なマスはありません。
hint-least-risky = 地雷率が最も低いのは{ $cell }で、{ $risk }%です。
hint-flag-is-wrong = { $cell }の旗は間違いです。
hint-look-at-number = { $at }の「{ $number }」に注目しましょう。
hint-look-at-mine-count = 残り地雷数に注目しましょう。
hint-look-at-several = { $clues }に注目しましょう。
hint-number-to-look-at = { $at }の「{ $number }」
hint-mine-count-to-look-at = 残り地雷数
hint-could-be-mine = { $cell }は地雷の可能性があります（{ $risk }%）。薄い地雷は、すべての数字に合う配置の一例です。
hint-must-be-mine = { $cell }は必ず地雷なので、開いてはいけません。薄い地雷は、数字に合う配置の一例です。
hint-could-be-safe = { $cell }は安全の可能性があります。薄い地雷の配置は、このマスを使わずにすべての数字を満たします。
hint-must-be-safe = { $cell }が地雷になることはありません。薄い地雷の配置は、このマスを使わずにすべての数字を満たします。
hint-mark-clue = 枠付き
hint-mark-mine = 地雷の印
hint-mark-safe = 安全のチェック印
hint-mark-guess = 最善の候補の印
hint-mark-played = 選んだマスの枠
hint-mark-supposed = 仮の地雷
hint-marked-cells = { $cells }：{ $mark }。
hint-marked-many = { $count }マス：{ $mark }。
pattern-counting = これは基本の数え上げです。
pattern-satisfied = これは地雷がそろった数字です。
pattern-along-a-wall =
    { $reduced ->
        [yes] 確定した地雷を引くと、{ $numbers }の定石です。
       *[no] これは{ $numbers }の定石です。
    }
pattern-overlap = これは重なりの形です。
pattern-chain = これは数字の連鎖です。
pattern-mine-count = これは残り地雷数を使う形です。
pattern-fifty-fifty = これは2択です。
advice-safe = { $cell }は安全です。
advice-safe-exact = { $cell }は安全で、最善を尽くせば勝率は{ $win }%です。
advice-guess = 勘で開くなら{ $cell }が最もよさそうです。地雷率は{ $risk }%です。
advice-guess-exact = 勘で開くなら{ $cell }が最善です。地雷率は{ $risk }%、勝率は{ $win }%です。
advice-wins-more =
    { $standing ->
        [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、
        [as-safe] { $cell }は{ $other }と地雷率が同じで、
       *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、
    }勝率は{ $win }%です（{ $other }は{ $other_win }%）。
advice-comparison =
    { $edge ->
        [risk-alone]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低いマスです（{ $risk }%対{ $other_risk }%）。
               *[as-safe] { $cell }は{ $other }より地雷率がわずかに低いマスです。
            }
        [wins-as-often]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低い（{ $risk }%対{ $other_risk }%）ものの、勝率は上がりません。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、勝率も同じです。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、勝率は同じです。
            }
        [wins-a-shade-more]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、勝率もわずかに上です。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、勝率はわずかに上です。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、勝率はわずかに上です。
            }
        [best-in-the-end]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、最終的な勝率も最高です。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、最終的な勝率は最高です。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、最終的な勝率は最高です。
            }
        [unavoidable]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、いずれ勘で決めるしかないマスです。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、いずれ勘で決めるしかないマスです。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、いずれ勘で決めるしかないマスです。
            }
        [tells-more]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、手がかりもより得やすいマスです。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、手がかりをより得やすいマスです。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、手がかりをより得やすいマスです。
            }
        [spares-fifty-fifty]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、2択も避けられるかもしれません。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、2択を避けられるかもしれません。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、2択を避けられるかもしれません。
            }
        [safer-next]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低く（{ $risk }%対{ $other_risk }%）、次の運ゲーもより安全になりそうです。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、次の運ゲーがより安全になりそうです。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、次の運ゲーがより安全になりそうです。
            }
       *[looks-as-good]
            { $standing ->
                [safer] { $cell }は{ $other }より地雷率が低い（{ $risk }%対{ $other_risk }%）ものの、より有利ではなさそうです。
                [as-safe] { $cell }は{ $other }と地雷率が同じで、同等以上の手になりそうです。
               *[riskier] { $cell }は{ $other }より地雷率が高い（{ $risk }%対{ $other_risk }%）ものの、同等以上の手になりそうです。
            }
    }
analysis-won = 閉じたマスはすべて地雷なので、クリアです。
analysis-total-alone = ありえない局面です。閉じたマスと見えている地雷では、地雷の総数を{ $mines }個にできません。
analysis-number = ありえない局面です。{ $at }の数字は、周りのマスでは満たせません。
analysis-number-and-total = ありえない局面です。地雷の総数が{ $mines }個では、{ $at }の数字を満たせません。
analysis-numbers = ありえない局面です。{ $cells }の数字が矛盾しています。
analysis-numbers-and-total = ありえない局面です。{ $cells }の数字が、地雷の総数{ $mines }個と矛盾しています。
analysis-many-numbers = ありえない局面です。枠付きの{ $count }個の数字が矛盾しています。
analysis-many-numbers-and-total = ありえない局面です。枠付きの{ $count }個の数字が、地雷の総数{ $mines }個と矛盾しています。
