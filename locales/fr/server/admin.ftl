### The page /admin, from which an administrator looks after a site.

admin-title = Admin
admin-accounts = Comptes
admin-guests = Invités
admin-games = Parties
admin-database = Données
admin-megabytes = { $size } Mo
admin-times-are-utc = Les heures sont en UTC.

admin-suspects = Victoires qui semblent automatisées
admin-suspects-empty = Aucune à examiner.
admin-recent-games = Parties récentes
admin-recent-games-empty = Aucune partie arbitrée n’est encore terminée.
admin-sign-ups = Inscriptions
admin-sign-ups-empty = Il n’y en a pas d’autres.
admin-log = Journal
admin-log-empty = Aucune action pour l’instant.
admin-see-all = Tout voir
admin-older = Plus anciennes
admin-of-list = { "\u00A0" }: { $list }

admin-find-label = Un nom, une partie de nom ou un identifiant
admin-find-placeholder = Nom ou identifiant
admin-find-button = Chercher
admin-found = Résultats
admin-found-nobody = Aucun joueur trouvé.
admin-found-more = Il y en a peut-être d’autres. Précisez le nom.
admin-find-reach =
    { $count ->
       *[other] Au-delà des { $count } comptes les plus récents, la recherche ne porte que sur le début du nom.
    }

admin-standing-hidden = masqué
admin-standing-hidden-by-admin = masqué par un administrateur
admin-standing-banned = banni
admin-standing-administrator = administrateur
admin-formerly = anciennement { $names }

admin-actions = Actions
admin-hide = Masquer
admin-hide-note = Le compte sort de toutes les listes, mais peut encore jouer.
admin-unhide = Ne plus masquer
admin-unhide-note = Ses scores réapparaissent.
admin-ban = Bannir
admin-ban-note = Le compte est déconnecté et sort de toutes les listes. Son nom reste pris.
admin-unban = Lever le bannissement
admin-unban-note = Le compte peut se connecter, et ses scores réapparaissent.
admin-promote = Promouvoir
admin-promote-note = Cette personne aura ici les mêmes droits que vous, y compris vous rétrograder et réinitialiser votre mot de passe.
admin-promote-confirm = Oui, nommer administrateur
admin-demote = Rétrograder
admin-demote-note = Le compte perd l’accès à cette page.
admin-rename = Renommer
admin-new-name = Nouveau nom
admin-forgotten-password = Mot de passe oublié
admin-reset-password = Réinitialiser le mot de passe
admin-reset-password-note = Le compte est déconnecté partout, et vous obtenez un nouveau mot de passe à transmettre.
admin-new-password = Le nouveau mot de passe, affiché cette fois seulement :

admin-game =
    { $outcome ->
        [won] { $board } : victoire en { $time }, { $moves }
        [unscored] { $board } : victoire (sans score) en { $time }, { $moves }
        [abandoned] { $board } : abandon après { $time }, { $moves }
       *[lost] { $board } : défaite en { $time }, { $moves }
    }
admin-suspicion-speed = Plus rapide qu’un humain
admin-suspicion-rhythm = Coups à intervalles réguliers
admin-replay = Replay
admin-clear = Valider
admin-remove-score = Retirer le score
admin-restore-score = Rétablir

admin-log-command-line = La ligne de commande
admin-log-former-admin = Un ancien administrateur
admin-log-guest = un invité
admin-log-former-player = un ancien joueur ({ $id })
admin-log-create = { $actor } a créé un compte : { $subject }
admin-log-promote = { $actor } a promu { $subject }
admin-log-demote = { $actor } a rétrogradé { $subject }
admin-log-ban = { $actor } a banni { $subject }
admin-log-unban = { $actor } a levé un bannissement : { $subject }
admin-log-hide = { $actor } a masqué { $subject }
admin-log-unhide = { $actor } a cessé de masquer { $subject }
admin-log-rename = { $actor } a renommé { $subject }
admin-log-rename-to = { $actor } a renommé { $subject } en { $name }
admin-log-reset-password = { $actor } a réinitialisé un mot de passe : { $subject }
admin-log-delete = { $actor } a supprimé { $subject }
admin-log-remove-score = { $actor } a retiré un score : { $subject }
admin-log-restore-score = { $actor } a rétabli un score : { $subject }
admin-log-clear = { $actor } a validé une victoire : { $subject }

admin-backups = Sauvegardes
admin-backup-last-good = Dernière sauvegarde valide : { $time }.
admin-backups-off = Les sauvegardes quotidiennes sont désactivées : le serveur a été lancé avec --backups 0.
admin-backup-none = Il n’y a pas encore de sauvegarde valide.
admin-backup-lost-site = Une sauvegarde contient des joueurs absents de ce site : { $file }. Si la base de données a été perdue, arrêtez le serveur et restaurez ce fichier avec --force. Il est conservé tant que vous ne le déplacez ni ne le supprimez.
admin-backup-failed = La sauvegarde du jour a échoué : { $problem }.
admin-backup-unwritable-folder = impossible d’écrire dans { $folder } : { $cause }
admin-backup-unwritten = impossible d’écrire { $file } : { $cause }
admin-backup-no-room = espace insuffisant : il faut { $needed } Mo libres dans { $folder }, qui dispose de { $free } Mo ; rien n’a été modifié
admin-backup-damaged = la base de données est endommagée ({ $how }), aucune copie n’a donc été faite ; { $advice }
admin-backup-advice = arrêtez le serveur et restaurez la dernière sauvegarde valide avec --force ; s’il n’y en a pas, `sqlite3 FILE REINDEX` répare un index endommagé
