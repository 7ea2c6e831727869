### Races between friends: opening one, its lobby, a round, and the standings.

race-heading = Faites la course entre amis
race-introduction = De { $fewest } à { $most } joueurs partent en même temps, chacun sur sa disposition, de même difficulté et sans hasard. Vous recevez un lien et un code QR à leur montrer. Aucun compte n’est nécessaire.
race-nickname = Votre pseudo
race-board = Grille
race-board-option = { $board }, { $mines } mines
race-one-layout = Même disposition pour tous
race-one-layout-note = Tout le monde a les mêmes mines : on peut donc copier sur l’écran du voisin.
race-open = Créer une course
race-join = Rejoindre la course
race-join-next = Rejoindre la prochaine manche
race-none-heading = Rien ici
race-gone-heading = Course introuvable
race-title = Course
race-loading = Chargement de la course…
race-offline = Une course demande une connexion.
race-offline-retry = Une course demande une connexion. Réessayez.
race-reconnecting = Reconnexion…

race-invite = Inviter des joueurs
race-qr-code = Code QR du lien de la course
race-link = Lien de la course
race-copy = Copier
race-link-copied = Lien copié.
race-link-selected = Copiez le lien sélectionné.
race-link-local = Cette adresse ne fonctionne que sur cet ordinateur. Ouvrez le site par son adresse sur votre réseau, et le lien fonctionnera aussi sur les téléphones.

race-lobby-heading = Qui participe ?
race-invited-heading = On vous invite à une course
race-watching-heading = Une manche est en cours
race-about = { $board }, { $mines } mines, sans hasard.
race-about-round = Manche { $round } · { $board }, { $mines } mines, sans hasard.
race-layouts-same = Tout le monde a la même disposition.
race-layouts-matched = Chacun a sa disposition, de même difficulté.
race-rules =
    { $minutes ->
        [one] Une manche dure au plus { $minutes } minute.
       *[other] Une manche dure au plus { $minutes } minutes.
    } Vous marquez un point en déminant la grille, et un par adversaire battu.
race-waiting-for-players = En attente d’un autre joueur.
race-players-here = { $count } joueurs sont là.
race-host-away = { $host } ne répond plus. Lancez la course pour devenir l’hôte.
race-waiting-for-start = { $host } va donner le départ.
race-waiting-for-rematch = C’est { $host } qui lance la revanche.
race-start = Lancer la course
race-rematch = Revanche
race-in-next-round = Vous jouerez la prochaine manche.
race-unseated = Vous ne participez plus à cette course. Vous pouvez encore la regarder.

race-leave = Quitter la course
race-end = Arrêter la manche pour tous
race-end-warning = Ceux qui jouent encore seront arrêtés là où ils en sont.
race-end-cancel = Continuer
race-end-confirm = Oui, arrêter

race-ready = Prêts ?
race-first-cell = Tout le monde part de la case indiquée, { $cell }.
race-go-spoken = Partez. Ouvrez { $cell } pour commencer.
race-own-go = Partez ! Ouvrez la case indiquée, { $cell }.
race-own-place = { $place } sur { $racers }
race-own-cleared = Grille déminée : { $place } sur { $racers }.
race-own-lost = Vous avez touché une mine.
race-own-lost-early = Mine touchée. Les autres continuent.
race-reconnecting-moves = Reconnexion… Vos coups seront envoyés.
race-review = Bilan
race-standings = Positions

race-players = Joueurs
race-nearby = Adversaires proches
race-place =
    { $place ->
        [1] { $place }er
       *[other] { $place }e
    }
race-former-player = Un ancien joueur
race-tag-you = vous
race-tag-host = hôte
race-tag-left = a quitté
race-result-waiting = en attente
race-result-lost = mine à { $percent } %
race-result-stopped = arrêt à { $percent } %
race-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
race-replay-of = Replay : { $name }
race-remove-player = Exclure { $name }
race-remove-warning = Cette personne ne pourra pas revenir.
race-remove-confirm = Exclure

race-podium = Podium
race-verdict-you = Vous gagnez !
race-verdict-winner = { $name } gagne
race-verdict-tie = Égalité parfaite
race-verdict-nobody = Personne n’a déminé la grille
race-score-you =
    { $points ->
        [one] Après { $rounds } manches, vous menez avec { $points } point.
       *[other] Après { $rounds } manches, vous menez avec { $points } points.
    }
race-score-leader =
    { $points ->
        [one] Après { $rounds } manches, { $name } mène avec { $points } point.
       *[other] Après { $rounds } manches, { $name } mène avec { $points } points.
    }
race-score-shared =
    { $points ->
        [one] Après { $rounds } manches, { $leaders } joueurs sont en tête avec { $points } point.
       *[other] Après { $rounds } manches, { $leaders } joueurs sont en tête avec { $points } points.
    }

race-news-joined =
    { $you ->
        [yes] Vous avez rejoint la course.
       *[no] { $name } a rejoint la course.
    }
race-news-left =
    { $you ->
        [yes] Vous avez quitté la course.
       *[no] { $name } a quitté la course.
    }
race-news-cleared =
    { $you ->
        [yes] Vous avez déminé la grille en { $time }.
       *[no] { $name } a déminé la grille en { $time }.
    }
race-news-lost =
    { $you ->
        [yes] Vous avez touché une mine.
       *[no] { $name } a touché une mine.
    }
race-news-others = Du nouveau pour { $count } autres joueurs dans Positions.

race-notice-racing = Votre manche est en cours.
race-notice-seated = Vous participez à une course.
race-back = Retour à la course
race-stop-following = Ne plus suivre la course
