### The account page, and the title of a replay.

account-sign-in-title = ログイン
account-pick-name = 名前を決める
account-why-name = 名前が必要なのは、ランキングに載るときだけです。ゲストでクリアしたゲームも引き継がれます。
account-no-name-needed = このサイトは名前なしでも遊べます。
account-sign-up-heading = 初めての方
account-sign-up-button = アカウントを作成
account-sign-in-heading = 登録済みの方
account-sign-in-button = ログイン
account-name = 名前
account-password = パスワード
account-password-note = { $least }文字以上です。メールでの再設定はできないので、大切に保管してください。
account-join-code = 参加コード
account-guest-heading = ゲストでのゲーム
account-guest-terms = ゲストのランク戦とレースの記録は、このブラウザにCookieがある間だけ残ります。Cookieを消さなければ、最後のゲームから{ $days }日間です。名前を登録すると、ずっと残ります。
account-export = データをJSONでダウンロード
account-guest-delete-summary = 今すぐ削除
account-guest-delete-caution = ゲームの記録をサイトから完全に削除します。
account-guest-delete-button = 自分のゲームを削除
account-what-stays = 戦績、自己ベスト、レッスン、中断中のゲーム、設定はこのブラウザに保存されており、{ $link }しない限り残ります。
account-what-stays-link = 別途消去
account-title = アカウント
account-leaderboards = ランキング
account-listed = ベスト記録はランキングに掲載されています。
account-hide-button = ランキングから外れる
account-hidden = ランキングには掲載されず、プロフィールは非公開です。
account-show-button = ランキングに参加
account-hidden-by-host = 運営者により、ランキングから外され、プロフィールが非公開になっています。
account-device = この端末
account-sign-out = ログアウト
account-current-password = 現在のパスワード
account-new-password = 新しいパスワード
account-change-password = パスワードを変更
account-delete-heading = アカウントの削除
account-delete-caution = 名前、ゲーム、スコアを完全に削除します。運営者が作成済みのバックアップには、それが削除されるまで残ります。
account-delete-button = すべて削除
account-password-changed = パスワードを変更し、ほかの端末からログアウトしました。
account-deleted = アカウントとゲームの記録を削除しました。
account-guest-deleted = ゲームの記録を削除しました。
account-already-deleted = ログインしていません。アカウントを削除した直後であれば、削除は完了しています。
account-guest-already-deleted = このブラウザのゲストのゲームは、サイトに残っていません。
account-browser-untouched = このブラウザに保存された戦績、自己ベスト、レッスン、中断中のゲーム、設定はそのままです。
account-erase-button = これらも消去
account-a-guest = ゲスト
account-replay-title =
    { $outcome ->
        [won] { $who }の{ $board }：{ $time }でクリア
        [stopped] { $who }の{ $board }：{ $time }で途中終了
       *[lost] { $who }の{ $board }：{ $time }でゲームオーバー
    }
