### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

lesson-counting-title = 数え上げ
lesson-counting-gist = 1つの数字から地雷を見つけます。
lesson-counting-text = 数字は、斜めも含めて接している地雷の数です。枠付きの「1」に接する閉じたマスは1つだけなので、そこが地雷です。枠付きの「2」には2つだけなので、どちらも地雷です。
lesson-satisfied-title = 地雷がそろった数字
lesson-satisfied-gist = 地雷がそろえば、残りは安全です。
lesson-satisfied-text = 枠付きの「1」はすでに旗に接していて、それがこの数字の唯一の地雷です。このように地雷がそろった数字の周りでは、ほかのマスをすべて安全に開けます。
lesson-1-1-title = 1-1
lesson-1-1-gist = 壁沿いに「1」が2つ並ぶ形です。
lesson-1-1-text = A3の「1」に接する閉じたマスはA2とB2だけなので、どちらかが地雷です。B3の「1」はその両方に接しているので、どちらにしても地雷がそろいます。3つ目のマスC2は安全です。
lesson-1-2-title = 1-2
lesson-1-2-gist = 壁沿いに「1」と「2」が並ぶ形です。
lesson-1-2-text = 枠付きの「1」と「2」はC2とD2を共有し、「1」があるのでそこの地雷は1個までです。よって「2」のもう1個は3つ目のマスE2です。残る1個は共有するマスにあるので、「1」の3つ目のマスB2は安全です。
lesson-1-2-1-title = 1-2-1
lesson-1-2-1-gist = いちばん有名な定石です。
lesson-1-2-1-text = 1-2を両側から同時に使う形です。地雷は必ず、2つの「1」の正面にあります。「2」の正面のマスと、それぞれの地雷のすぐ外側のマスは安全です。
lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-gist = 地雷は真ん中にあります。
lesson-1-2-2-1-text = これも両側から1-2を使う形です。地雷は必ず、2つの「2」の正面にあります。この4つの数字に接するほかのマスは、すべて安全です。
lesson-reduction-title = 数字の引き算
lesson-reduction-gist = 旗の分を引くと定石が見えます。
lesson-reduction-text = 接している旗1本につき、数字から1を引きます。枠付きの数字はどれも旗に接しているので、この2-3-2に必要な地雷はあと1個、2個、1個です。実は1-2-1なのです。
lesson-corners-title = 角とくぼみ
lesson-corners-gist = マスを共有する2つの数字を比べます。
lesson-corners-text = 壁がなくても数字は比べられます。下側の枠付きの「1」の地雷は、くぼみの左か右にあります。くぼみの中の「1」はその両方に接しているので、残りの3マスは安全です。
lesson-chains-title = 数字の連鎖
lesson-chains-gist = 地雷と仮定して先を読みます。
lesson-chains-text = 数字2つで決まらないときは、地雷だと仮定します。チェック印が地雷なら、その上の枠付きの「1」は地雷がそろいます。すると枠付きの「2」には左上の2マスが両方必要ですが、いちばん上の枠付きの「1」には多すぎます。よってチェック印は安全です。
lesson-hexagons-title = 六角
lesson-hexagons-gist = 隣は6マス。斜めはありません。
lesson-hexagons-text = 六角のマスは6つのマスと辺で接します。数え方は四角と同じです。右の枠付きの「1」に接する閉じたマスは1つで、そこが地雷です。これでもう一方の「1」も地雷がそろうので、その2つ目のマスは安全です。
lesson-hex-pairs-title = 六角のペア
lesson-hex-pairs-gist = すき間越しに数字を比べます。
lesson-hex-pairs-text = 六角のマス2つが共有するのは最大2マスです。下側の枠付きの「1」に接する閉じたマスは、もう一方と共有する2つだけなので、両方の地雷はそこにあります。もう一方の残りのマスは安全です。
lesson-hex-chains-title = 六角の連鎖
lesson-hex-chains-gist = ふちに沿って次々に決まります。
lesson-hex-chains-text = 六角のふちでは、数字が隣の数字と1マスずつ共有するので、仮定の結果がドミノ倒しのように伝わります。チェック印のマスを地雷と仮定し、矛盾が出るまで枠付きの数字をたどってみましょう。
lesson-mine-count-title = 残り地雷数
lesson-mine-count-gist = 終盤はカウンターも手がかりです。
lesson-mine-count-text = 残りの地雷は2個で、枠付きの「2」にはそれぞれあと1個必要です。これで2個とも使い切るので、真ん中のマスは、どの数字にも接していなくても安全です。
lesson-fifty-fifty-title = 2択
lesson-fifty-fifty-gist = どんな数字でも決められない形です。
lesson-fifty-fifty-text = 枠付きの2マスのどちらかが地雷です。地雷と盤面の端に囲まれているので、新しい数字が出ても区別できません。これが2択です。いずれ勘で開くしかないので、ほかに時間を使う前に済ませましょう。
lesson-guessing-title = 運ゲーの選び方
lesson-guessing-gist = 地雷率が最も低いマスを選びます。
lesson-guessing-text = 数字に足りない地雷の数を、周りの閉じたマスの数で割ります。「3」の周りは8分の3、枠付きの「1」の周りは8分の1なので、「1」の周りを開きます。どの数字にも接しないマスは、余った地雷の数で同じように計算します。
lesson-fewer-moves-title = 手数の節約
lesson-fewer-moves-gist = 旗は得になる所にだけ立てます。
lesson-fewer-moves-text = チェック印の5マスを1つずつ開くと5手です。地雷に旗を立てて枠付きの「1」を押せば、2手で全部開きます。この操作がコーディングです。旗も1手なので、コーディングで元が取れるときだけ立てましょう。
exercise-flag-mines = 地雷と確定する{ $count }マスに旗を立てましょう。
exercise-open-safe = 安全と確定する{ $count }マスを開きましょう。
exercise-find-certain = 安全と確定するマスをすべて開き、地雷と確定するマスすべてに旗を立てましょう。
exercise-redo-flag = 以前は枠付きのマスを選びました。地雷と確定する最も近いマスに旗を立てましょう。
exercise-redo-open = 以前は枠付きのマスを選びました。安全と確定する最も近いマスを開きましょう。
exercise-fifty-fifty = 2択を見つけて、どちらかのマスを開きましょう。
exercise-guess = 確定するマスはありません。地雷率が最も低いマスを開きましょう。
exercise-within = 安全な{ $count }マスを{ $moves }手で開きましょう。旗も1手に数えます。
exercise-flag-given = その旗は最初からあるもので、下は地雷です。
exercise-already-open = そのマスはもう開いています。閉じたマスを選んでください。
exercise-mine-opened = マスは合っていますが、地雷は開かずに旗を立てます。下の「旗」を選んで、もう一度押してください。
exercise-pressed-number = それは数字です。周りの閉じたマスを開くか、旗を立ててください。
exercise-safe-elsewhere = そこも安全ですが、見落としたマスではありません。枠のもっと近くを見てみましょう。
exercise-mine-elsewhere = 確かにそこは地雷です。次は枠の近くで、見落としたマスを探しましょう。
exercise-no-flag-needed = ここでは旗は不要です。マスを開いてください。
exercise-too-many-moves = { $moves }手かかりましたが、{ $most }手でできます。もう一度やってみましょう。
exercise-move-count = { $most }手中{ $number }手目。あと{ $left }マスです。
exercise-right = 正解です。あと{ $left }マスあります。
exercise-right-ticked = 正解です。あと{ $left }マス見つけると、チェック印のマスが開きます。
exercise-wrong = そこではありません。
exercise-unproven = 数字からは確定しません。
exercise-show-me = 答え
exercise-help-fifty-fifty = この2マスのどちらかが地雷で、どんな数字が出ても区別できません。
exercise-help-guess = 地雷率が最も低いのはここです。
exercise-help-within = 印の地雷に旗を立て、枠付きの数字それぞれでコーディングし、残った安全なマスを開きます。
exercise-no-answer = いまはソルバーが答えを出せません。
tutorial-open-first =
    閉じたマスのいくつかに地雷が隠れています。それ以外をすべて開けばクリアです。{ $touch ->
        [yes] チェック印のマスをタップして開きましょう。
       *[no] チェック印のマスをクリックして開きましょう。
    }
tutorial-open-second =
    空白は周りに地雷がないので、隣も自動で開きました。数字は縦・横・斜めにある地雷の数です。枠付きの「1」に接する閉じたマスは1つで、そこが地雷です。{ $touch ->
        [yes] もう一方の閉じたマスをタップしましょう。
       *[no] もう一方の閉じたマスをクリックしましょう。
    }
tutorial-open-won = 地雷以外のマスがすべて開いたので、クリアです。地雷を開くと負けになります。
tutorial-flag-first =
    枠付きの「1」に接する閉じたマスは1つだけなので、そこが地雷です。{ $touch ->
        [yes] そのマスを長押しして、目印の旗を立てましょう。
       *[no] そのマスを右クリックして、目印の旗を立てましょう。
    }
tutorial-flag-second =
    この枠付きの「1」は旗に接しているので、地雷はもう見つかっています。{ $touch ->
        [yes] もう1つの閉じたマスは必ず安全です。タップしましょう。
       *[no] もう1つの閉じたマスは必ず安全です。クリックしましょう。
    }
tutorial-flag-won =
    基本はこれだけです。ある数字から地雷を見つけ、それを手がかりに別の数字の周りを開きます。{ $touch ->
        [yes] 間違えた旗は、もう一度長押しすると外せます。
       *[no] 間違えた旗は、もう一度右クリックすると外せます。
    }
tutorial-chord-first =
    枠付きの「2」に接する閉じたマスは2つなので、どちらも地雷です。{ $touch ->
        [yes] それぞれ長押しして旗を立てましょう。
       *[no] それぞれ右クリックして旗を立てましょう。
    }
tutorial-chord-second =
    便利な操作があります。枠付きの「1」は旗がそろったので、周りの残りは安全です。{ $chord ->
        [tap] 「1」そのものをタップして、まとめて開きましょう。
        [hold] 「1」そのものを長押しして、まとめて開きましょう。
        [middle-click] 「1」そのものを中クリックして、まとめて開きましょう。
       *[click] 「1」そのものをクリックして、まとめて開きましょう。
    }
tutorial-chord-third =
    この操作をコーディングといいます。枠付きの「2」も旗が2本そろっています。{ $chord ->
        [tap] 同じように「2」をタップしましょう。
        [hold] 同じように「2」を長押ししましょう。
        [middle-click] 同じように「2」を中クリックしましょう。
       *[click] 同じように「2」をクリックしましょう。
    }
tutorial-chord-won = コーディングは旗が正しい前提で開きます。先に旗を確かめましょう。
tutorial-free-play =
    今度は自力でクリアしましょう。接する閉じたマスが地雷と同じ数しかない数字や、旗がそろった数字を探します。{ $touch ->
        [yes] タップの動作は、下の「開く」と「旗」で切り替えられます。
       *[no] クリックの動作は、下の「開く」と「旗」で切り替えられます。
    }
tutorial-free-won = クリアです！これでルールはばっちりです。本番では、最初のマスは必ず安全です。
tutorial-hold-to-flag = 短くタップすると地雷が開いてしまいます。旗が出るまで押し続けてください。
tutorial-right-click-to-flag = それでは地雷が開いてしまいます。右ボタンか、旗のキーを使ってください。
tutorial-flag-elsewhere =
    そこではありません。{ $touch ->
        [yes] 地雷の印のマスを長押ししてください。
       *[no] 地雷の印のマスを右クリックしてください。
    }
tutorial-needs-no-flag =
    このマスは安全なので、旗は不要です。{ $touch ->
        [yes] そのままタップしてください。
       *[no] そのままクリックしてください。
    }
tutorial-would-lose =
    そこは地雷で、開くと負けです。{ $touch ->
        [yes] チェック印のマスをタップしてください。
       *[no] チェック印のマスをクリックしてください。
    }
tutorial-open-elsewhere =
    そこではありません。{ $touch ->
        [yes] チェック印のマスをタップしてください。
       *[no] チェック印のマスをクリックしてください。
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] 枠付きの数字そのものをタップしてください。
        [hold] 枠付きの数字そのものを長押ししてください。
        [middle-click] 枠付きの数字そのものを中クリックしてください。
       *[click] 枠付きの数字そのものをクリックしてください。
    }
tutorial-chord-hit-mine =
    枠付きの旗が間違っていたため、コーディングで地雷が開きました。今回は元に戻します。{ $touch ->
        [yes] 旗を長押しして外してください。
       *[no] 旗を右クリックして外してください。
    }
tutorial-hit-mine =
    地雷でした。本番ならゲームオーバーですが、今回は元に戻します。{ $touch ->
        [yes] 長押しして旗を立ててください。
       *[no] 右クリックして旗を立ててください。
    }
tutorial-chord-refused = 数字の周りを開けるのは、同じ数の旗が接しているときだけです。
tutorial-wrong-flag =
    枠付きの旗は間違いです。{ $touch ->
        [yes] 長押しして外してください。
       *[no] 右クリックして外してください。
    }
tutorial-advice-open =
    枠付きの「{ $number }」は旗がそろっています。{ $touch ->
        [yes] チェック印のマスをタップしましょう。
       *[no] チェック印のマスをクリックしましょう。
    }
tutorial-advice-flag =
    枠付きの「{ $number }」の地雷が入る場所は、ほかにありません。{ $touch ->
        [yes] 地雷の印のマスを長押ししましょう。
       *[no] 地雷の印のマスを右クリックしましょう。
    }
tutorial-keys-task = キー操作：矢印キーで{ $cells }へ移動し、{ $key }を押します。
tutorial-keys-free-play = キー操作：矢印キーで移動、{ $open }で開く、{ $flag }で旗、{ $jump }で印のマスへ移動します。
tutorial-keys-won = Tabキーで次へ進めます。
tutorial-board = 盤面 { $number }/{ $total }
tutorial-next-board = 次の盤面
tutorial-first-lesson = 最初のレッスン
learn-how-to-play = 遊び方
learn-tutorial-gist = 小さな4面でルールを学びます。
learn-drills-gist = 自分のミスを解き直します。
learn-puzzles-gist = 解くほど難しくなるエンドレス問題です。
learn-puzzles-gist-best = エンドレス問題です。最高は{ $best }問連続。
learn-puzzles-gist-running = 現在{ $run }問連続正解中。最高は{ $best }問です。
learn-analyse-gist = 局面や他ソフトのリプレイを調べます。
learn-lessons = レッスン
learn-lessons-done = { $done }/{ $total } 完了
learn-done = 完了
learn-up-next = 次はこれ
learn-unsaved = ブラウザの保存領域が満杯か使用不可のため、タブを閉じると学習の記録が失われます。
learn-all-lessons = レッスン一覧
learn-mines-left = 残り地雷{ $count }個
exercise-next = 次へ
exercise-finding = 局面を探しています…
exercise-unloaded = 問題を読み込めませんでした。ゲームは無事です。
lesson-unknown-title = レッスンが見つかりません
lesson-unknown = その名前のレッスンはありません。
lesson-example = 例
lesson-only-example = これは例です。「問題へ」を押してください。
lesson-try-it = 問題へ
lesson-my-game = ゲームへ
lesson-target = ミスも手助けもなしで{ $count }問解くと、レッスン完了です。
lesson-tally = { $solved }/{ $total }問正解
lesson-solved = 正解です。あと{ $left }問でレッスン完了です。
lesson-finished = 正解です。このレッスンは完了しました。
lesson-solved-with-help = 解けましたが、ミスか手助けがありました。次はなしで解いてみましょう。
lesson-see-example = 例を見る
lesson-another = もう1問
lesson-next = 次のレッスン
drill-due-count = 残り{ $count }問
drill-solved-unsaved = 正解です。{ $reason }
drill-solved-last = 一発正解です。この問題は習得済みになり、もう出題されません。
drill-solved-cleanly = 一発正解です。出題の間隔はだんだん長くなり、4回で卒業です。
drill-solved-with-help = 解けましたが一発正解ではないので、10分後にまた出題します。
drill-due = 解き直す局面が{ $count }問あります。
drill-next-in-minutes = いまは問題がありません。次は{ $count }分後です。
drill-next-in-hours = いまは問題がありません。次は{ $count }時間後です。
drill-next-in-days = いまは問題がありません。次は{ $count }日後です。
drill-none = いまは問題がありません。ゲームでのミスや不要な運ゲーが、ここで出題されます。
drill-learnt = { $count }問を習得しました。
drill-solve-puzzles = パズルへ
puzzle-standing = レベル{ $level } · { $streak }問連続
puzzle-solved = { $run }問連続正解です。最高は{ $best }問です。
puzzle-run-ended = 解けましたが、ミスか手助けがあると連続正解は途切れます。最高は{ $best }問です。
