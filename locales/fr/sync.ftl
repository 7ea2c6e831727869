### Sync: with an account, a player’s progress follows them to each of their devices.

sync-offer = Vos parties sur tous vos appareils
sync-offer-dismiss = Pas maintenant

sync-signed-out = Cet appareil a été déconnecté. Reconnectez-vous pour voir vos parties.
sync-status-syncing = Synchronisation…
sync-status-synced = Synchronisé avec votre compte
sync-status-waiting = Hors ligne. Vos parties sont conservées ici et seront synchronisées plus tard.
sync-status-off = Synchro désactivée : vos progrès restent sur cet appareil.
sync-status-full = Votre compte est plein : les nouvelles parties restent sur cet appareil. Demandez plus de place au responsable du site.
sync-status-failed = La synchro est interrompue pour l’instant.

sync-claim-heading = Les parties de ce navigateur sont-elles à vous ?
sync-claim = Ce navigateur contient des parties ou des leçons qui n’appartiennent à aucun compte. Si vous les laissez, elles restent ici pour qui jouera sans se connecter.
sync-claim-lost = Ce navigateur contient la progression d’un ancien compte à votre nom, qui n’existe plus sur le site.
sync-claim-yes = Oui, les ajouter à mon compte
sync-claim-no = Non, les laisser

sync-ask-heading = Retrouver vos progrès sur tous vos appareils ?
sync-ask-no = Non merci
sync-heading = Synchronisation
sync-what-is-kept = Avec la synchronisation, ce site conserve vos parties, replays, records, leçons, révisions, parties en cours et réglages. Ils sont privés : seules les parties classées peuvent figurer dans un classement.
sync-usage = Espace utilisé : { $used } Mo sur { $quota } Mo
sync-turn-on = Activer la synchro
sync-turn-off = Désactiver la synchro
sync-off-title = Désactiver la synchro ?
sync-off-warning = La copie conservée sur le site sera supprimée. Chaque appareil garde ses données, et vos parties classées sont conservées.
sync-unreachable = Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.

sync-progress-empty = Terminez une partie pour voir ici vos temps, séries et replays, sur chacun de vos appareils.
sync-data-limits = Vos parties, records, leçons et révisions sont enregistrés dans votre compte. Il garde aussi les { $replays } derniers replays, jusqu’à { $megabytes } Mo ; les totaux, eux, sont conservés au-delà.
sync-erase-warning = Vos parties, replays, records, leçons et révisions seront tous effacés définitivement de votre compte et de chacun de vos appareils. Les classements ne changent pas.
