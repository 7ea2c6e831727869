### The analysis board.

analyse-title = 解析
analyse-size-label = サイズと地雷数：
analyse-open-file = ファイル読込
analyse-undo = 戻す
analyse-copy-link = リンクをコピー
analyse-link-copied = リンクをコピーしました。
analyse-link-is-address = このページのアドレスがリンクになります。
analyse-working = 計算中…
analyse-brushes = マスを押したときの動作
analyse-brush-cover = 閉じる
analyse-brush-flag = 旗
analyse-size = サイズと地雷数
analyse-set-size = 適用
analyse-cover-all = 全マスを閉じる
analyse-file-kinds = リプレイ（EVF、AVF、RMV、MVF、RAWVF）、盤面（MBF、PTTACGのリンク、Tatham’s MinesのゲームID）、JSMinesweeperやこのサイトの局面を開けます。データはこの端末の外には出ません。ページへのドロップや貼り付けでも開けます。
analyse-choose-file = ファイルを選択
analyse-paste = またはリンク、ゲームID、盤面のテキストを貼り付け
analyse-open-text = テキストを開く
analyse-not-opened = 開けませんでした。
analyse-unreadable = 読み取れませんでした。フォルダーではなく、ファイルを1つ選んでください。
