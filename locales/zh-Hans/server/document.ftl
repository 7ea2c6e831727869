### What the server writes into every page.

document-description = 手机和电脑都能玩的扫雷：方格与六边形、无猜盘面，还有会讲道理的提示。
document-needs-javascript = 游戏需要JavaScript。请为本站启用后刷新。
document-needs-webassembly = 游戏需要WebAssembly，但此浏览器已将其关闭。请在“锁定模式”或安全设置中允许本站，或换个浏览器。
document-too-old = 浏览器版本太旧，无法运行游戏。请升级或换个浏览器。
document-unloaded = 游戏加载失败。请检查网络，或在内容拦截器中允许本站，然后刷新。
document-unstarted = 游戏无法启动。请刷新；若仍不行，请关闭浏览器扩展或换个浏览器。
language-name = 简体中文
language-unknown = 没有“{ $tag }”这种语言。
