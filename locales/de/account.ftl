### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-guest = Gast

account-why-sync = Mit einem Konto hast du deine Spiele und deinen Fortschritt auf jedem Gerät dabei. Zum Spielen brauchst du keins.
account-why-leaderboards = Einen Namen brauchst du nur, um in den Ranglisten zu stehen.
account-no-name-needed = Zum Spielen brauchst du hier keinen Namen.
account-sign-up-closed = Nur der Betreiber dieser Website kann Konten erstellen.
account-sign-up-heading = Neu hier?
account-sign-up-kept = Ein Konto speichert deine Spiele, Replays, Rekorde, Lektionen, Übungen, angefangenen Spiele und Optionen auf dem Server dieser Website. Sie sind privat: Nur gewertete Spiele kommen in eine Rangliste.
account-sign-up-button = Konto erstellen
account-sign-in-heading = Schon ein Konto?
account-sign-in-kept = Deine Spiele, dein Fortschritt und deine Optionen werden auf dem Server dieser Website gespeichert und bleiben privat.
account-sign-in-button = Anmelden
account-name = Name
account-password = Passwort
account-password-length = Mindestens { $least } Zeichen.
account-join-code = Zugangscode

account-whose-games = Gehören die Spiele auf diesem Gerät dir?
account-whose-games-note = Hier hat jemand als Gast gespielt. Warst du das, werden diese Spiele samt Fortschritt in dein Konto übernommen.
account-games-mine = Ja, das sind meine
account-games-not-mine = Nein, hier lassen

account-forgot = Passwort vergessen?
account-recover-note = Nutze deinen gespeicherten Notfallcode. Hast du keinen, bitte den Betreiber dieser Website um ein neues Passwort.
account-code = Notfallcode
account-recover-button = Neues Passwort festlegen
account-recovered = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet. Der verwendete Notfallcode gilt nicht mehr.
account-has-no-code = Du hast keinen Notfallcode. Erstelle jetzt einen, damit du wieder in dein Konto kommst, falls du dein Passwort vergisst.
account-make-code = Notfallcode erstellen
account-has-code = Notfallcode verloren? Erstelle einen neuen, dann gilt der alte nicht mehr.
account-code-unsaved = Du hast nicht bestätigt, dass du deinen Notfallcode gespeichert hast. Falls du ihn nicht hast, erstelle jetzt einen neuen.
account-replace-code = Neuen Code erstellen
account-code-heading = Dein Notfallcode
account-code-purpose = Falls du dein Passwort vergisst, kommst du mit diesem Code wieder in dein Konto. Er funktioniert nur einmal, und zwar für jeden, der ihn hat.
account-code-once = Bewahre ihn sicher auf. Er wird nicht noch einmal angezeigt.
account-code-copy = Kopieren
account-code-copied = Kopiert.
account-code-not-copied = Dieser Browser hat den Code nicht kopiert. Markiere ihn oder lade ihn herunter.
account-code-download = Herunterladen
account-code-file = Das ist der Notfallcode für { $name }. Um ihn zu nutzen, wähle „Passwort vergessen?“ auf dieser Seite:
account-code-saved = Ich habe ihn gespeichert

account-guest-heading = Deine Spiele als Gast
account-guest-terms =
    { $days ->
        [one] Als Gast behältst du deine gewerteten Spiele und Rennen, solange dieser Browser sein Cookie behält: { $days } Tag ab deinem letzten Spiel, sofern es nicht gelöscht wird. Mit einem Namen behältst du sie für immer.
       *[other] Als Gast behältst du deine gewerteten Spiele und Rennen, solange dieser Browser sein Cookie behält: { $days } Tage ab deinem letzten Spiel, sofern es nicht gelöscht wird. Mit einem Namen behältst du sie für immer.
    }
account-export = Deine Daten als JSON herunterladen
account-guest-delete-summary = Spiele jetzt löschen
account-guest-delete-caution = Das löscht sie endgültig von der Website.
account-guest-delete-button = Meine Spiele löschen
account-what-stays = Fortschritt, Rekorde, Lektionen, angefangene Spiele und Optionen liegen in diesem Browser und bleiben, außer du { $link }.
account-what-stays-link = löschst sie ebenfalls

account-leaderboards = Ranglisten
account-listed = Deine besten Spiele stehen in den Ranglisten.
account-hide-button = Ranglisten verlassen
account-hidden = Du stehst nicht in den Ranglisten, und dein Profil ist privat.
account-show-button = Ranglisten beitreten
account-hidden-by-host = Der Betreiber der Website hat dich aus den Ranglisten genommen und dein Profil auf privat gestellt.
account-public-profile = Dein öffentliches Profil ansehen
account-private-profile = Deine gewerteten Spiele ansehen
account-data = Deine Daten
account-current-password = Aktuelles Passwort
account-new-password = Neues Passwort
account-change-password = Passwort ändern
account-delete-heading = Konto löschen
account-delete-everywhere = Das löscht deinen Namen, deine Spiele und Wertungen endgültig, dazu deinen Fortschritt auf allen Geräten. In schon erstellten Backups des Betreibers bleiben die Daten, bis die Backups gelöscht werden.
account-delete-button = Alles löschen

account-devices = Deine Geräte
account-browser-on-system = { $browser } unter { $system }
account-unknown-device = Unbekanntes Gerät
account-device = Dieses Gerät
account-device-used = Zuletzt genutzt: { $date }
account-device-since = Angemeldet: { $date }
account-sign-out = Abmelden
account-device-signed-out = Abgemeldet

account-password-changed = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
account-code-ended = Dein Notfallcode gilt nicht mehr, also erstelle einen neuen.
account-deleted = Dein Konto und seine Spiele sind gelöscht.
account-guest-deleted = Deine Spiele sind gelöscht.
account-already-deleted = Du bist nicht angemeldet. Falls du dein Konto gerade gelöscht hast: Es ist weg.
account-guest-already-deleted = Dieser Browser hat auf dieser Website keine Gastspiele mehr.
account-no-longer-guest = Du bist inzwischen angemeldet, daher wurde nichts gelöscht.
account-browser-untouched = Was dieser Browser speichert, ist noch da: Fortschritt, Rekorde, Lektionen, angefangene Spiele und Optionen.
account-erase-button = Auch das löschen
