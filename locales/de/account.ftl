### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-no-name-needed = Zum Spielen brauchst du hier keinen Namen.
account-sign-up-closed = Nur der Betreiber dieser Website kann Konten erstellen.
account-sign-up-heading = Neu hier?
account-sign-up-button = Konto erstellen
account-sign-in-heading = Schon ein Konto?
account-sign-in-button = Anmelden
account-name = Name
account-password = Passwort
account-join-code = Zugangscode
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
account-current-password = Aktuelles Passwort
account-new-password = Neues Passwort
account-change-password = Passwort ändern
account-delete-heading = Konto löschen
account-delete-button = Alles löschen
account-device = Dieses Gerät
account-sign-out = Abmelden
account-password-changed = Dein Passwort ist geändert, und deine anderen Geräte sind abgemeldet.
account-deleted = Dein Konto und seine Spiele sind gelöscht.
account-guest-deleted = Deine Spiele sind gelöscht.
account-already-deleted = Du bist nicht angemeldet. Falls du dein Konto gerade gelöscht hast: Es ist weg.
account-guest-already-deleted = Dieser Browser hat auf dieser Website keine Gastspiele mehr.
account-no-longer-guest = Du bist inzwischen angemeldet, daher wurde nichts gelöscht.
account-browser-untouched = Was dieser Browser speichert, ist noch da: Fortschritt, Rekorde, Lektionen, angefangene Spiele und Optionen.
account-erase-button = Auch das löschen
