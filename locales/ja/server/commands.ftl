### What the commands `minesweeper play` and `minesweeper solve` print in a terminal.

command-help = マス（C4 や 3,4）を入力すると開きます。f C4 で旗、c C4 でコーディング。hint、help、quit も使えます。
command-not-a-move = 手として読み取れません。
command-move-too-long = 手として読み取れません。上限の{ $mebibytes } MiBを超えています。
command-open-any = 好きなマスを開きましょう。最初のマスは必ず安全です。
command-counters = 地雷：{ $mines }  手数：{ $moves }  { $status }
command-figures = タイム { $seconds }秒、手数 { $moves }、3BV { $cleared }/{ $bbbv }、3BV/s { $rate }、効率 { $efficiency }%。
command-standard-input = 標準入力
command-endless-line = { $mebibytes } MiBを超えても終わらない行があります
command-line-error = { $line }行目：{ $error }
command-lines-failed = エラーのある行が{ $count }行ありました。最初は{ $first }
command-line-too-long = 上限の{ $mebibytes } MiBを超えています
command-line-not-utf8 = UTF-8のテキストではありません。ANSI（Shift_JISやWindows-1252）か、BOMなしのUTF-16で保存された可能性があります。UTF-8で保存し直してください
command-line-is-comment = JSON Linesではコメントを使えません
command-line-not-object = 各行は、波かっこで囲んだ1つのJSONオブジェクトにしてください
command-line-bad-json =
    { $comment ->
        [yes] JSONが正しくありません：{ $detail }。JSON Linesではコメントを使えません
       *[no] JSONが正しくありません：{ $detail }
    }
