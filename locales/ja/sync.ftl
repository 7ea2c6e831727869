### Sync: with an account, a player’s progress follows them to each of their devices.

sync-offer = どの端末にも記録を引き継ぐ
sync-offer-dismiss = 今はしない
sync-status-syncing = 同期中…
sync-status-synced = アカウントと同期済み
sync-status-waiting = 接続がありません。ゲームはこの端末に保存され、後で同期されます。
sync-status-off = 同期がオフのため、戦績はこの端末にだけ保存されます。
sync-status-full = アカウントの容量が満杯のため、新しいゲームはこの端末にだけ保存されます。運営者に容量の追加を依頼してください。
sync-status-failed = 同期は一時停止しています。
sync-claim-heading = このブラウザのゲームはあなたのものですか？
sync-claim = このブラウザには、どのアカウントにも属さないゲームやレッスンの記録があります。ここに残すと、ログインせずに遊ぶ人の記録になります。
sync-claim-lost = このブラウザには、サイトにはもう存在しない同じ名前のアカウントの記録が残っています。
sync-claim-yes = はい、アカウントに追加
sync-claim-no = いいえ、ここに残す
sync-ask-heading = どの端末にも戦績を引き継ぎますか？
sync-ask-no = 同期しない
sync-heading = 同期
sync-what-is-kept = 同期すると、ゲーム、リプレイ、自己ベスト、レッスン、ドリル、中断中のゲーム、設定がこのサイトに保存されます。これらは非公開で、ランキングに載るのはランク戦だけです。
sync-usage = { $quota } MB中{ $used } MBを使用
sync-turn-on = 同期をオンにする
sync-turn-off = 同期をオフにする
sync-off-title = 同期をオフにしますか？
sync-off-warning = サイト上のコピーを削除します。各端末にあるデータと、ランク戦の記録は残ります。
sync-unreachable = サーバーに接続できませんでした。接続を確認して、もう一度お試しください。
sync-progress-empty = ゲームを終えると、タイム、連勝、リプレイがここに表示され、お使いのどの端末でも見られます。
sync-data-limits = ゲーム、自己ベスト、レッスン、ドリルの記録は、アカウントに保存されます。リプレイも最新{ $replays }件、{ $megabytes } MBまで保存され、消えた後も通算成績は残ります。
sync-erase-warning = アカウントとお使いのすべての端末から、ゲーム、リプレイ、自己ベスト、レッスン、ドリルの記録がすべて消え、元に戻せません。ランキングは残ります。
