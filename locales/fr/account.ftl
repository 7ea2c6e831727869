### The account page: signing up and in, getting back in, a guest’s data, and managing an account.

account-guest = Invité

account-why-sync = Avec un compte, vos parties et vos progrès vous suivent sur tous vos appareils. Il n’en faut pas pour jouer.
account-why-leaderboards = Un nom ne sert qu’à figurer dans les classements.
account-no-name-needed = Pas besoin de nom pour jouer sur ce site.
account-sign-up-closed = Seul le responsable du site peut créer un compte.
account-sign-up-heading = Première visite
account-sign-up-kept = Un compte conserve vos parties, replays, records, leçons, révisions, parties en cours et réglages sur le serveur de ce site. Ils sont privés : seules les parties classées peuvent figurer dans un classement.
account-sign-up-button = Créer un compte
account-sign-in-heading = Déjà un compte
account-sign-in-kept = Vos parties, progrès et réglages sont conservés sur le serveur de ce site et restent privés.
account-sign-in-button = Se connecter
account-name = Nom
account-password = Mot de passe
account-password-length =
    { $least ->
        [one] Au moins { $least } caractère.
       *[other] Au moins { $least } caractères.
    }
account-join-code = Code d’inscription

account-whose-games = Les parties de cet appareil sont-elles à vous ?
account-whose-games-note = Quelqu’un a joué ici en tant qu’invité. Si c’était vous, ces parties et ces progrès seront ajoutés à votre compte.
account-games-mine = Oui, elles sont à moi
account-games-not-mine = Non, les laisser ici

account-forgot = Mot de passe oublié ?
account-recover-note = Utilisez le code de secours que vous avez gardé. Si vous n’en avez pas, demandez un nouveau mot de passe au responsable du site.
account-code = Code de secours
account-recover-button = Changer de mot de passe
account-recovered = Votre mot de passe a été changé, et vos autres appareils sont déconnectés. Le code de secours utilisé n’est plus valable.
account-has-no-code = Vous n’avez pas de code de secours. Créez-en un dès maintenant pour récupérer votre compte si vous oubliez votre mot de passe.
account-make-code = Créer un code de secours
account-has-code = Code de secours perdu ? Créez-en un nouveau : l’ancien ne sera plus valable.
account-code-unsaved = Vous n’avez pas confirmé avoir mis votre code de secours en lieu sûr. Si vous ne l’avez pas, créez-en un nouveau dès maintenant.
account-replace-code = Créer un nouveau code
account-code-heading = Votre code de secours
account-code-purpose = Si vous oubliez votre mot de passe, ce code vous rend l’accès à votre compte. Il ne sert qu’une fois, et quiconque le détient peut l’utiliser.
account-code-once = Gardez-le en lieu sûr. Il ne sera plus jamais affiché.
account-code-copy = Copier
account-code-copied = Copié.
account-code-not-copied = Ce navigateur a refusé de copier le code. Sélectionnez-le ou téléchargez-le.
account-code-download = Télécharger
account-code-file = Ceci est le code de secours du compte { $name }. Pour l’utiliser, choisissez « Mot de passe oublié ? » sur cette page :
account-code-saved = Je l’ai mis en lieu sûr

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
account-public-profile = Voir votre profil public
account-private-profile = Voir vos parties classées
account-data = Vos données
account-current-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-change-password = Changer de mot de passe
account-delete-heading = Supprimer le compte
account-delete-everywhere = Votre nom, vos parties et vos scores seront définitivement supprimés, et vos progrès effacés sur tous vos appareils. Ils resteront dans les sauvegardes déjà faites par le responsable du site, jusqu’à la suppression de celles-ci.
account-delete-button = Tout supprimer

account-devices = Vos appareils
account-browser-on-system = { $browser } sur { $system }
account-unknown-device = Appareil inconnu
account-device = Cet appareil
account-device-used = Dernière activité : { $date }
account-device-since = Connexion : { $date }
account-sign-out = Se déconnecter
account-device-signed-out = Déconnecté

account-password-changed = Votre mot de passe a été changé, et vos autres appareils sont déconnectés.
account-code-ended = Votre code de secours n’est plus valable : créez-en un nouveau.
account-deleted = Votre compte et ses parties ont été supprimés.
account-guest-deleted = Vos parties ont été supprimées.
account-already-deleted = Aucune session n’est ouverte. Si vous venez de supprimer votre compte, c’est fait.
account-guest-already-deleted = Ce navigateur n’a plus de parties d’invité sur ce site.
account-no-longer-guest = Une session est maintenant ouverte : rien n’a été supprimé.
account-browser-untouched = Ce que garde ce navigateur reste intact : progrès, records, leçons, parties en cours et réglages.
account-erase-button = Les effacer aussi
