### Sync: with an account, a player’s progress follows them to each of their devices.

sync-offer = Deine Spiele auf jedem Gerät
sync-offer-dismiss = Nicht jetzt

sync-signed-out = Dieses Gerät wurde abgemeldet. Melde dich wieder an, um deine Spiele zu sehen.
sync-status-syncing = Wird synchronisiert …
sync-status-synced = Mit deinem Konto synchronisiert
sync-status-waiting = Keine Verbindung. Deine Spiele sind hier gespeichert und werden später synchronisiert.
sync-status-off = Die Synchronisierung ist aus. Dein Fortschritt bleibt auf diesem Gerät.
sync-status-full = Dein Konto ist voll, daher bleiben neue Spiele auf diesem Gerät. Bitte den Betreiber der Website um mehr Platz.
sync-status-failed = Die Synchronisierung ist vorerst unterbrochen.

sync-claim-heading = Gehören die Spiele in diesem Browser dir?
sync-claim = In diesem Browser liegen Spiele oder Lektionen, die zu keinem Konto gehören. Lässt du sie hier, bleiben sie für alle, die ohne Anmeldung spielen.
sync-claim-lost = Dieser Browser hat den Fortschritt eines früheren Kontos mit deinem Namen, das es auf der Website nicht mehr gibt.
sync-claim-yes = Ja, in mein Konto übernehmen
sync-claim-no = Nein, hier lassen

sync-ask-heading = Deinen Fortschritt auf jedes Gerät mitnehmen?
sync-ask-no = Nein, danke
sync-heading = Synchronisierung
sync-what-is-kept = Mit der Synchronisierung speichert diese Website deine Spiele, Replays, Rekorde, Lektionen, Übungen, angefangenen Spiele und Optionen. Sie sind privat: Nur gewertete Spiele kommen in eine Rangliste.
sync-usage = { $used } MB von { $quota } MB belegt
sync-turn-on = Sync einschalten
sync-turn-off = Sync ausschalten
sync-off-title = Sync ausschalten?
sync-off-warning = Das löscht die Kopie auf der Website. Jedes Gerät behält seine Daten, und deine gewerteten Spiele bleiben.
sync-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es erneut.

sync-progress-empty = Spiel ein Spiel zu Ende, dann erscheinen hier deine Zeiten, Serien und Replays, auf jedem deiner Geräte.
sync-data-limits = Deine Spiele, Rekorde, Lektionen und Übungen liegen in deinem Konto, ebenso die letzten { $replays } Replays, bis zu { $megabytes } MB. Die Gesamtwerte bleiben auch danach.
sync-erase-warning = Alle Spiele, Replays, Rekorde, Lektionen und Übungen werden unwiderruflich aus deinem Konto und von jedem deiner Geräte gelöscht. Die Ranglisten bleiben.
