### What the server writes into every page.

document-description = スマホでもパソコンでも遊べるマインスイーパー。四角と六角、運ゲーなしの盤面、理由までわかるヒント付き。
document-needs-javascript = このゲームにはJavaScriptが必要です。このサイトで有効にして、再読み込みしてください。
document-needs-webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザでは無効です。ロックダウンモードやセキュリティ設定でこのサイトを許可するか、別のブラウザをお試しください。
document-too-old = ブラウザが古いため、ゲームを動かせません。更新するか、別のブラウザをお試しください。
document-unloaded = ゲームを読み込めませんでした。接続を確認するか、コンテンツブロッカーでこのサイトを許可して、再読み込みしてください。
document-unstarted = ゲームを起動できませんでした。再読み込みしても直らない場合は、拡張機能を無効にするか、別のブラウザをお試しください。
language-name = 日本語
language-unknown = 「{ $tag }」という言語はありません。
