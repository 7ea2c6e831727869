### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-no-name-needed = Pas besoin de nom pour jouer sur ce site.
account-sign-up-closed = Seul le responsable du site peut créer un compte.
account-sign-up-heading = Première visite
account-sign-up-button = Créer un compte
account-sign-in-heading = Déjà un compte
account-sign-in-button = Se connecter
account-name = Nom
account-password = Mot de passe
account-join-code = Code d’inscription
account-guest-heading = Vos parties en tant qu’invité
account-guest-terms =
    En tant qu’invité, vous gardez vos parties classées et vos courses tant que ce navigateur garde son cookie, { $days ->
        [one] soit { $days } jour
       *[other] soit { $days } jours
    } après votre dernière partie, sauf s’il est effacé. Avec un nom, vous les gardez pour de bon.
account-export = Télécharger vos données en JSON
account-guest-delete-summary = Les supprimer maintenant
account-guest-delete-caution = Elles seront définitivement supprimées du site.
account-guest-delete-button = Supprimer mes parties
account-what-stays = Vos progrès, records, leçons, parties en cours et réglages restent dans ce navigateur, à moins de { $link }.
account-what-stays-link = les effacer aussi
account-leaderboards = Classements
account-listed = Vos meilleures parties figurent dans les classements.
account-hide-button = Quitter les classements
account-hidden = Vous ne figurez pas dans les classements, et votre profil est privé.
account-show-button = Rejoindre les classements
account-hidden-by-host = Le responsable du site a retiré votre nom des classements et rendu votre profil privé.
account-current-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-change-password = Changer de mot de passe
account-delete-heading = Supprimer le compte
account-delete-button = Tout supprimer
account-device = Cet appareil
account-sign-out = Se déconnecter
account-password-changed = Votre mot de passe a été changé, et vos autres appareils sont déconnectés.
account-deleted = Votre compte et ses parties ont été supprimés.
account-guest-deleted = Vos parties ont été supprimées.
account-already-deleted = Aucune session n’est ouverte. Si vous venez de supprimer votre compte, c’est fait.
account-guest-already-deleted = Ce navigateur n’a plus de parties d’invité sur ce site.
account-no-longer-guest = Une session est maintenant ouverte : rien n’a été supprimé.
account-browser-untouched = Ce que garde ce navigateur reste intact : progrès, records, leçons, parties en cours et réglages.
account-erase-button = Les effacer aussi
