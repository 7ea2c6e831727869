### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }、閉じたマス
cell-flagged = { $cell }、旗
cell-empty = { $cell }、空白
cell-number = { $cell }、{ $number }
cell-found = { $cell }、地雷、ヒントで判明
cell-mine = { $cell }、地雷
cell-exploded = { $cell }、爆発した地雷
cell-wrong-flag = { $cell }、間違った旗
cell-run = { $first }から{ $last }
cell-hint-tile = ヒントマス
cell-hinted = ヒントで判明
cell-start = 開始位置
cell-question = はてなマーク
cell-overflagged = 旗が多すぎます
cell-risk = 地雷率{ $risk }%
speech-row = { $row }行目：{ $cells }。
speech-neighbours = { $cell }の周り：{ $cells }。
speech-mines-left = 残り地雷{ $count }個。
speech-time = { $seconds }秒。
speech-safest = 最も安全なマス：{ $cells }。
speech-risk = { $cell }、{ $risk }%
speech-safest-needs-odds = 「確率」をオンにすると、最も安全なマスを読み上げます。
speech-lost = { $cell }は地雷です。ゲームオーバー。
speech-won = クリア。安全なマスをすべて開きました。
speech-nothing-changed = { $cell }：変化なし。
speech-cell = { $label }。
speech-flagged = { $label }。残り{ $count }個。
speech-opened = { $label }。{ $count }マス開きました。
speech-too-few-flags = { $cell }の周りを開くには、旗があと{ $count }本必要です。
speech-too-many-flags = { $cell }の周りの旗が{ $count }本多すぎます。
speech-undone = 1手戻しました。
speech-nothing-to-undo = 戻せる手がありません。
speech-new-game = 新しいゲームです。
speech-question = { $cell }、はてなマーク。
speech-paused = 一時停止しました。
speech-resumed = 再開しました。
speech-cannot-pause = 一時停止できるのは、進行中の練習だけです。
verdict-start = 最初のマスは必ず安全です。
verdict-proven = 安全と確定していました。
verdict-forced =
    { $lost ->
        [yes] 不運：避けられない運ゲー（地雷率{ $risk }%）でした。
       *[no] 避けられない運ゲー（地雷率{ $risk }%）でした。
    }
verdict-forced-best =
    { $lost ->
        [yes] 不運：避けられない運ゲー（地雷率{ $risk }%）で、最善の手でした。
       *[no] 避けられない運ゲー（地雷率{ $risk }%）で、最善の手でした。
    }
verdict-forced-looks-best =
    { $lost ->
        [yes] 不運：避けられない運ゲー（地雷率{ $risk }%）で、よりよい手はなさそうです。
       *[no] 避けられない運ゲー（地雷率{ $risk }%）で、よりよい手はなさそうです。
    }
verdict-forced-worse =
    { $lost ->
        [yes] 不運：避けられない運ゲー（地雷率{ $risk }%）ですが、{ $best }のほうが有利でした。
       *[no] 避けられない運ゲー（地雷率{ $risk }%）ですが、{ $best }のほうが有利でした。
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] 不運：避けられない運ゲー（地雷率{ $risk }%）ですが、{ $best }のほうがよさそうです。
       *[no] 避けられない運ゲー（地雷率{ $risk }%）ですが、{ $best }のほうがよさそうです。
    }
verdict-forced-riskier =
    { $lost ->
        [yes] 不運：避けられない運ゲー（地雷率{ $risk }%）ですが、{ $best }なら{ $least }%で済みました。
       *[no] 避けられない運ゲー（地雷率{ $risk }%）ですが、{ $best }なら{ $least }%で済みました。
    }
verdict-forced-unproven =
    { $lost ->
        [yes] 不運：安全と確定したマスがなく、避けられない運ゲー（地雷率{ $risk }%）でした。
       *[no] 安全と確定したマスがなく、避けられない運ゲー（地雷率{ $risk }%）でした。
    }
verdict-certain-mine = ミス：そこは地雷と確定していました。{ $safe }なら安全でした。
verdict-avoidable =
    { $lost ->
        [yes] ミス：不要な運ゲー（地雷率{ $risk }%）です。{ $safe }なら安全でした。
       *[no] 不要な運ゲー（地雷率{ $risk }%）です。{ $safe }なら安全でした。
    }
verdict-proven-mine =
    { $lost ->
        [yes] ミス：不要な運ゲーです。そこは数字から地雷と確定していました。
       *[no] 不要な運ゲーです。そこは数字から地雷と確定していました。
    }
verdict-unknown = { $cell }の手は、ソルバーが判定しきれませんでした。
