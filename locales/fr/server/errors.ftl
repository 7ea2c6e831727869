### Why the server refuses a request, or cannot answer it.

error-title-not-found = Rien ici
error-title-rate-limited = Un instant
error-title-sealed = Pas encore
error-title-other = Cela n’a pas fonctionné

error-no-page = Il n’y a pas de page à cette adresse.
error-no-route = Cette route n’existe pas. /api/v1/openapi.json en donne la liste.
error-too-large = La requête est trop volumineuse.
error-cross-site = Les requêtes venant d’autres sites sont refusées.
error-method = Cette méthode n’est pas autorisée ici.
error-timeout = La requête a pris trop de temps.
error-rate-limited = Trop de requêtes. Réessayez dans { $seconds } s.
error-unavailable = Le serveur n’a pas accès à sa base de données pour l’instant. L’entraînement reste disponible.
error-bad-json = Le JSON est inutilisable : { $cause }
error-no-action = Le formulaire n’indique aucune action.

error-signed-out = Connectez-vous d’abord.
error-wrong-password = Ce nom et ce mot de passe ne correspondent pas.
error-wrong-recovery-code = Ce nom et ce code de secours ne correspondent pas. Un code ne sert qu’une fois, et n’est plus valable après un changement de mot de passe.
error-no-device = Ce n’est pas l’identifiant d’un appareil.
error-renamed = Le responsable du site a renommé votre compte. Connectez-vous sous le nom « { $name } », avec le même mot de passe.
error-name-taken = Ce nom est déjà pris.
error-name-invisible = Un nom ne peut pas contenir de caractères de contrôle ou invisibles.
error-name-length =
    { $most ->
       *[other] Un nom doit compter de 1 à { $most } caractères.
    }
error-password-length =
    { $most ->
       *[other] Un mot de passe doit compter de { $least } à { $most } caractères.
    }
error-no-guests = Ce site ne propose ni parties classées ni courses.
error-wrong-join-code = Ce n’est pas le code d’inscription de ce site. Demandez-le à son responsable.
error-banned = Ce compte est banni.

error-no-game = Cette partie n’existe pas, ou quelqu’un d’autre est encore en train de la jouer.
error-still-playing = Cette partie est encore en cours.
error-out-of-turn = La partie a avancé, peut-être dans un autre onglet : son prochain coup est le numéro { $number }.
error-game-over = La partie est terminée.
error-daily-was-given-up = Vous avez abandonné la grille du jour. La prochaine arrive à minuit.
error-no-layout = Aucune disposition sans hasard n’a été trouvée depuis cette case. Réessayez, ou commencez ailleurs.
error-not-a-preset = { $board } n’est pas une grille prédéfinie de ce serveur : elle ne se joue ni en classé ni en course.
error-too-many-moves =
    { $most ->
       *[other] Sur cette grille, une partie classée est limitée à { $most } coups.
    }
error-marked-start = Cette grille commence par la case indiquée, { $cell }.

error-unscored-untimed = Victoire sans score : le serveur a redémarré ou son horloge a changé, le temps n’est donc pas fiable.
error-unscored-day-over = Cette victoire prolonge votre série, mais sans score : sa journée s’est terminée à minuit.
error-unscored-extra-attempt = Victoire sans score : votre compte avait déjà tenté cette grille.

error-race-time-up = Le temps de la course est écoulé.
error-race-not-started = La course n’a pas encore commencé.
error-no-race = Cette course n’existe pas. Une course est conservée un jour après sa dernière manche.
error-not-race-host = Seul l’hôte de la course peut faire cela.
error-nickname-taken = Ce pseudo est déjà pris dans cette course.
error-race-full = Cette course est complète. Vous pouvez la regarder, et la rejoindre si quelqu’un part.
error-race-under-way = La course est en cours.
error-too-few-racers = Il faut au moins deux joueurs pour une course.
error-removed-from-race = L’hôte a mis fin à votre participation à cette course.
error-host-not-removable = L’hôte ne peut pas être exclu, mais il peut partir.
error-no-nickname = Personne ne porte ce pseudo dans cette course.

error-no-profile = Ce joueur n’existe pas, ou son profil est privé.
error-bad-history-page = Cette page d’historique n’existe pas.
error-bad-after = La valeur de after doit être le next d’une page précédente.
error-bad-daily = La valeur de daily doit être une date comme 2026-12-25.
error-day-not-today = La valeur de day doit être la date d’aujourd’hui quelque part sur Terre.
error-day-not-at-offset = La valeur de day doit être la date d’aujourd’hui dans le fuseau horaire indiqué par offset_minutes.
error-day-not-past = La valeur de day doit être une date antérieure à aujourd’hui.
error-bad-offset = La valeur de offset_minutes doit être comprise entre -720 et 840.
error-no-scoring-win = Aucune de vos victoires avec score ne porte cet identifiant.

error-no-player = Ce joueur n’existe pas.
error-locks-out = Vous perdriez votre propre accès.
error-command-line-only = Ce n’est possible qu’en ligne de commande.
error-no-game-with-id = Aucune partie ne porte cet identifiant.
error-sets-no-score = Cette partie ne donne pas de score : c’est une course, un essai tardif ou un second essai sur une grille du jour, ou une partie non chronométrée.
error-account-changed = Le compte a changé entre-temps. Réessayez.
error-no-subject = Le formulaire n’indique ni joueur ni partie.
error-bad-list-page = Cette page de liste n’existe pas.

error-no-sync = Ce site ne propose pas la synchronisation.
error-sync-off = La synchronisation est désactivée pour ce compte.
error-other-account = Ce navigateur est maintenant connecté à un autre compte.
error-bad-sync-items = Envoyez au plus { $count } éléments, chacun avec des champs « key » et « rank » courts, en ASCII, et jusqu’à { $kilobytes } Ko de JSON dans « content ».
error-too-many-accounts = Une requête peut porter sur { $count } comptes au plus.
