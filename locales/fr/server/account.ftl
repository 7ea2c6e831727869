### The account page: signing up and in, a guest's data, and managing an account. Also the title of a replay.

account-sign-in-title = Connexion
account-pick-name = Choisissez un nom
account-why-name = Un nom ne sert qu’à figurer dans les classements. Vous gardez les parties gagnées en tant qu’invité.
account-no-name-needed = Pas besoin de nom pour jouer sur ce site.
account-sign-up-heading = Première visite
account-sign-up-button = Créer un compte
account-sign-in-heading = Déjà un compte
account-sign-in-button = Se connecter
account-name = Nom
account-password = Mot de passe
account-password-note =
    { $least ->
       *[other] Au moins { $least } caractères. Gardez-le bien : pas de récupération par e-mail.
    }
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

account-title = Compte
account-leaderboards = Classements
account-listed = Vos meilleures parties figurent dans les classements.
account-hide-button = Quitter les classements
account-hidden = Vous ne figurez pas dans les classements, et votre profil est privé.
account-show-button = Rejoindre les classements
account-hidden-by-host = Le responsable du site a retiré votre nom des classements et rendu votre profil privé.
account-device = Cet appareil
account-sign-out = Se déconnecter
account-current-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-change-password = Changer de mot de passe
account-delete-heading = Supprimer le compte
account-delete-caution = Votre nom, vos parties et vos scores seront définitivement supprimés. Ils resteront dans les sauvegardes déjà faites par le responsable du site, jusqu’à leur suppression.
account-delete-button = Tout supprimer

account-password-changed = Votre mot de passe a été changé, et vos autres appareils sont déconnectés.
account-deleted = Votre compte et ses parties ont été supprimés.
account-guest-deleted = Vos parties ont été supprimées.
account-already-deleted = Aucune session n’est ouverte. Si vous venez de supprimer votre compte, c’est fait.
account-guest-already-deleted = Ce navigateur n’a plus de parties d’invité sur ce site.
account-browser-untouched = Ce que garde ce navigateur reste intact : progrès, records, leçons, parties en cours et réglages.
account-erase-button = Les effacer aussi

account-a-guest = Un invité
account-replay-title =
    { $outcome ->
        [won] { $who }, { $board } : victoire en { $time }
        [stopped] { $who }, { $board } : arrêt après { $time }
       *[lost] { $who }, { $board } : partie perdue en { $time }
    }
