### The analysis board, where a player draws or opens a position and sees its odds, proofs and best guess.

analyse-title = 分析
analyse-size-label = 尺寸和雷数：
analyse-open-file = 打开文件
analyse-undo = 撤销
analyse-copy-link = 复制链接
analyse-link-copied = 链接已复制。
analyse-link-is-address = 本页的网址就是链接。
analyse-working = 正在计算…
analyse-brushes = 点格子时的操作
analyse-brush-cover = 盖上
analyse-brush-flag = 标雷
analyse-size = 尺寸和雷数
analyse-set-size = 应用
analyse-cover-all = 盖上所有格子
analyse-file-kinds = 支持录像（EVF、AVF、RMV、MVF、RAWVF）、盘面（MBF、PTTACG链接、Tatham’s Mines的游戏ID），以及JSMinesweeper或本站的局面。内容只留在本机。也可以直接拖放或粘贴到页面上。
analyse-choose-file = 选择文件
analyse-paste = 或粘贴链接、游戏ID或盘面文本
analyse-open-text = 打开文本
analyse-not-opened = 无法打开。
analyse-unreadable = 无法读取。请选择单个文件，不要选文件夹。
