### Learn: the lessons, their exercises, the tutorial, the drills and the puzzles.

lesson-counting-title = Le comptage
lesson-counting-gist = Trouver une mine avec un seul chiffre.
lesson-counting-text = Un chiffre compte les mines qui le touchent, diagonales comprises. Le 1 cerclé ne touche qu’une case fermée : c’est donc une mine. Le 2 cerclé n’en touche que deux : ce sont deux mines.

lesson-satisfied-title = Chiffres satisfaits
lesson-satisfied-gist = Quand un chiffre a ses mines, le reste est sûr.
lesson-satisfied-text = Le 1 cerclé touche déjà un drapeau : c’est sa seule mine. On dit que ce chiffre est satisfait : toutes les autres cases qu’il touche sont sûres.

lesson-1-1-title = 1-1
lesson-1-1-gist = Deux 1 le long d’un mur de cases fermées.
lesson-1-1-text = Le 1 en A3 ne touche que deux cases fermées, A2 et B2 : l’une d’elles est une mine. Le 1 en B3 les touche toutes les deux, donc cette mine est aussi la sienne. Sa troisième case, C2, est sûre.

lesson-1-2-title = 1-2
lesson-1-2-gist = Un 1 à côté d’un 2, le long d’un mur.
lesson-1-2-text = Le 1 et le 2 cerclés partagent C2 et D2, où le 1 ne permet qu’une mine. L’autre mine du 2 est donc dans sa troisième case, E2. Il en reste une dans les cases communes, donc la troisième case du 1, B2, est sûre.

lesson-1-2-1-title = 1-2-1
lesson-1-2-1-gist = Le plus connu de tous les motifs.
lesson-1-2-1-text = C’est un 1-2 de chaque côté à la fois. Les mines sont toujours face aux deux 1. La case face au 2 est sûre, tout comme la case suivante à chaque bout.

lesson-1-2-2-1-title = 1-2-2-1
lesson-1-2-2-1-gist = Les mines sont au milieu.
lesson-1-2-2-1-text = Ici aussi, il y a un 1-2 de chaque côté. Les mines sont toujours face aux deux 2, et toutes les autres cases que touchent ces quatre chiffres sont sûres.

lesson-reduction-title = La réduction
lesson-reduction-gist = Ôtez les mines connues : un motif apparaît.
lesson-reduction-text = Ôtez 1 à un chiffre pour chaque drapeau qu’il touche. Chaque chiffre cerclé touche le drapeau : il manque donc 1, 2 et 1 mines à ce 2-3-2. C’est un 1-2-1 déguisé.

lesson-corners-title = Coins et trous
lesson-corners-gist = Deux chiffres qui partagent des cases.
lesson-corners-text = Pas besoin de mur pour comparer des chiffres. Le 1 cerclé du bas a sa mine à gauche ou à droite du trou. Le 1 dans le trou touche ces deux cases, donc ses trois autres sont sûres.

lesson-chains-title = Chaînes de chiffres
lesson-chains-gist = Supposez une mine, et suivez ses effets.
lesson-chains-text = Si aucune paire de chiffres ne tranche, supposez une mine. Sur la case cochée, elle satisfait le 1 cerclé au-dessus. Le 2 cerclé exige alors les deux cases en haut à gauche : trop pour le 1 cerclé du haut. La case cochée est donc sûre.

lesson-hexagons-title = Hexagones
lesson-hexagons-gist = Six voisines, et pas de diagonale.
lesson-hexagons-text = Un hexagone touche six cases, une par côté, et l’on compte comme avec des carrés. Le 1 cerclé de droite touche une seule case fermée : c’est une mine. Elle satisfait l’autre 1, dont la seconde case est donc sûre.

lesson-hex-pairs-title = Paires d’hexagones
lesson-hex-pairs-gist = Deux chiffres qui se font face.
lesson-hex-pairs-text = Deux hexagones partagent au plus deux cases. Le 1 cerclé du bas ne touche que les deux cases qu’il partage avec l’autre : leur mine commune est là. Les cases restantes de l’autre 1 sont sûres.

lesson-hex-chains-title = Chaînes d’hexagones
lesson-hex-chains-gist = Le long du bord, une case décide de la suivante.
lesson-hex-chains-text = Sur un bord d’hexagones, chaque chiffre partage une case avec le suivant : une mine supposée fait effet domino. Supposez une mine sur une case cochée, et suivez les chiffres cerclés jusqu’à en trouver un impossible à satisfaire.

lesson-mine-count-title = Décompte des mines
lesson-mine-count-gist = Vers la fin, le compteur vous aide aussi.
lesson-mine-count-text = Il reste deux mines, et il en manque une à côté de chaque 2 cerclé. Les deux sont donc prises : la case du milieu est sûre, même si aucun chiffre ne la touche.

lesson-fifty-fifty-title = Le 50/50
lesson-fifty-fifty-gist = Quand aucun chiffre ne pourra vous aider.
lesson-fifty-fifty-text = L’une des deux cases cerclées est une mine. Les mines et les bords les enferment : aucun nouveau chiffre ne les départagera. C’est un 50/50. Il faudra parier, alors faites-le tôt, avant de passer du temps sur le reste.

lesson-guessing-title = Choisir un pari
lesson-guessing-gist = S’il faut parier, prenez le moindre risque.
lesson-guessing-text = Répartissez les mines qui manquent à un chiffre entre ses cases fermées. Près du 3, cela fait 3 sur 8. Près du 1 cerclé, 1 sur 8 seulement : pariez là. Pour les cases qui ne touchent aucun chiffre, répartissez les mines restantes.

lesson-fewer-moves-title = Moins de coups
lesson-fewer-moves-gist = Un drapeau, seulement si un chord le rentabilise.
lesson-fewer-moves-text = Ouvrir une à une les cinq cases cochées prend cinq coups. Un drapeau sur la mine, puis un appui sur le 1 cerclé : deux coups suffisent. Cet appui est un chord. Un drapeau coûte un coup : ne posez que ceux qu’un chord rentabilise.

exercise-flag-mines =
    { $count ->
        [1] Posez un drapeau sur la seule mine certaine.
       *[other] Posez un drapeau sur les { $count } mines certaines.
    }
exercise-open-safe =
    { $count ->
        [1] Ouvrez la seule case forcément sûre.
       *[other] Ouvrez les { $count } cases forcément sûres.
    }
exercise-find-certain = Ouvrez chaque case forcément sûre, et posez un drapeau sur chaque mine certaine.
exercise-redo-flag = Ici, vous aviez joué la case cerclée. Posez un drapeau sur la mine certaine la plus proche.
exercise-redo-open = Ici, vous aviez joué la case cerclée. Ouvrez la case forcément sûre la plus proche.
exercise-fifty-fifty = Trouvez le 50/50, et ouvrez l’une de ses deux cases.
exercise-guess = Ici, rien n’est certain. Ouvrez la case la moins risquée.
exercise-within = Ouvrez les { $count } cases sûres en { $moves } coups. Un drapeau compte pour un coup.

exercise-flag-given = Ce drapeau était là au départ : il cache bien une mine.
exercise-already-open = Cette case est déjà ouverte. Choisissez une case fermée.
exercise-mine-opened = C’est la bonne case, mais on n’ouvre jamais une mine. Choisissez Drapeau ci-dessous, puis rappuyez sur la case.
exercise-pressed-number = C’est un chiffre. Ouvrez ses voisines fermées, ou posez-y un drapeau.
exercise-safe-elsewhere = Celle-ci est sûre aussi, mais ce n’est pas celle qui vous a échappé. Cherchez plus près de la case cerclée.
exercise-mine-elsewhere = Oui, c’est une mine. Trouvez maintenant ce qui vous a échappé, près de la case cerclée.
exercise-no-flag-needed = Pas besoin de drapeau ici. Ouvrez une case.
exercise-too-many-moves = Vous avez joué { $moves } coups, alors que { $most } suffisent. Réessayez.
exercise-move-count = Coup { $number } sur { $most }. Encore { $left } à ouvrir.
exercise-right = Exact. Encore { $left } à trouver.
exercise-right-ticked = Exact. Encore { $left } à trouver, puis les cases cochées s’ouvriront.
exercise-wrong = Pas celle-ci.
exercise-unproven = Les chiffres ne le prouvent pas.

exercise-show-me = Montrer
exercise-help-fifty-fifty = L’une de ces deux cases est une mine, et aucun chiffre ne dira jamais laquelle.
exercise-help-guess = C’est ici que le risque est le plus faible.
exercise-help-within = Posez un drapeau sur les mines indiquées, faites un chord sur chaque chiffre cerclé, puis ouvrez les cases sûres restantes.
exercise-no-answer = Le solveur n’a pas de réponse pour l’instant.

tutorial-open-first =
    Certaines de ces cases fermées cachent des mines. Pour gagner, ouvrez toutes les autres. { $touch ->
        [yes] Appuyez sur la case cochée pour l’ouvrir.
       *[no] Cliquez sur la case cochée pour l’ouvrir.
    }
tutorial-open-second =
    Une case vide ne touche aucune mine et ouvre ses voisines. Un chiffre compte les mines autour de lui, diagonales comprises. Le 1 cerclé touche une seule case fermée : la mine. { $touch ->
        [yes] Appuyez sur l’autre case fermée.
       *[no] Cliquez sur l’autre case fermée.
    }
tutorial-open-won = Tout est ouvert sauf la mine : vous avez gagné. Si vous ouvrez une mine, la partie est perdue.
tutorial-flag-first =
    Le 1 cerclé ne touche qu’une case fermée : c’est donc une mine. { $touch ->
        [yes] Pour vous en souvenir, posez-y un drapeau d’un appui long.
       *[no] Pour vous en souvenir, posez-y un drapeau d’un clic droit.
    }
tutorial-flag-second =
    Ce 1 cerclé touche votre drapeau : sa seule mine est trouvée. { $touch ->
        [yes] Son autre case fermée est forcément sûre : appuyez dessus.
       *[no] Son autre case fermée est forcément sûre : cliquez dessus.
    }
tutorial-flag-won =
    Tout le jeu est là : trouver une mine grâce à un chiffre, et s’en servir pour ouvrir autour d’un autre. { $touch ->
        [yes] Si un drapeau est mal placé, un nouvel appui long le retire.
       *[no] Si un drapeau est mal placé, un nouveau clic droit le retire.
    }
tutorial-chord-first =
    Le 2 cerclé touche deux cases fermées : ce sont donc deux mines. { $touch ->
        [yes] Posez un drapeau sur chacune d’un appui long.
       *[no] Posez un drapeau sur chacune d’un clic droit.
    }
tutorial-chord-second =
    Un raccourci : le 1 cerclé a son drapeau, donc ses autres voisines sont sûres. { $chord ->
        [tap] Appuyez sur le 1 lui-même pour toutes les ouvrir d’un coup.
        [hold] Faites un appui long sur le 1 lui-même pour toutes les ouvrir d’un coup.
        [middle-click] Faites un clic molette sur le 1 lui-même pour toutes les ouvrir d’un coup.
       *[click] Cliquez sur le 1 lui-même pour toutes les ouvrir d’un coup.
    }
tutorial-chord-third =
    Cela s’appelle un chord. { $chord ->
        [tap] Le 2 cerclé a ses deux drapeaux, alors recommencez : appuyez sur le 2.
        [hold] Le 2 cerclé a ses deux drapeaux, alors recommencez : faites un appui long sur le 2.
        [middle-click] Le 2 cerclé a ses deux drapeaux, alors recommencez : faites un clic molette sur le 2.
       *[click] Le 2 cerclé a ses deux drapeaux, alors recommencez : cliquez sur le 2.
    }
tutorial-chord-won = Un chord se fie à vos drapeaux : vérifiez-les d’abord.
tutorial-free-play =
    À vous de déminer cette grille. Cherchez un chiffre qui touche juste autant de cases fermées qu’il a de mines, ou qui a tous ses drapeaux. { $touch ->
        [yes] Ci-dessous, Ouvrir et Drapeau règlent l’effet d’un appui.
       *[no] Ci-dessous, Ouvrir et Drapeau règlent l’effet d’un clic.
    }
tutorial-free-won = Grille déminée : vous connaissez les règles. Dans une vraie partie, la première case est toujours sûre.

tutorial-hold-to-flag = Un appui bref ouvrirait la mine. Gardez le doigt dessus jusqu’à voir le drapeau.
tutorial-right-click-to-flag = Cela ouvrirait la mine. Utilisez le bouton droit, ou la touche du drapeau.
tutorial-flag-elsewhere =
    Pas ici. { $touch ->
        [yes] Faites un appui long sur la case qui montre une mine.
       *[no] Faites un clic droit sur la case qui montre une mine.
    }
tutorial-needs-no-flag =
    Cette case est sûre : pas besoin de drapeau. { $touch ->
        [yes] Un simple appui suffit.
       *[no] Un simple clic suffit.
    }
tutorial-would-lose =
    C’est la mine : l’ouvrir vous ferait perdre. { $touch ->
        [yes] Appuyez sur la case cochée.
       *[no] Cliquez sur la case cochée.
    }
tutorial-open-elsewhere =
    Pas ici. { $touch ->
        [yes] Appuyez sur la case cochée.
       *[no] Cliquez sur la case cochée.
    }
tutorial-chord-elsewhere =
    { $chord ->
        [tap] Appuyez sur le chiffre cerclé lui-même.
        [hold] Faites un appui long sur le chiffre cerclé lui-même.
        [middle-click] Faites un clic molette sur le chiffre cerclé lui-même.
       *[click] Cliquez sur le chiffre cerclé lui-même.
    }
tutorial-chord-hit-mine =
    Le drapeau cerclé est mal placé : ce chord a donc ouvert une mine. Ici, le coup est annulé. { $touch ->
        [yes] Retirez le drapeau d’un appui long.
       *[no] Retirez le drapeau d’un clic droit.
    }
tutorial-hit-mine =
    C’était une mine : une vraie partie serait perdue. { $touch ->
        [yes] Ici, le coup est annulé : posez-y un drapeau d’un appui long.
       *[no] Ici, le coup est annulé : posez-y un drapeau d’un clic droit.
    }
tutorial-chord-refused = Un chiffre n’ouvre ses voisines que s’il touche autant de drapeaux qu’il l’indique.
tutorial-wrong-flag =
    Le drapeau cerclé est mal placé. { $touch ->
        [yes] Retirez-le d’un appui long.
       *[no] Retirez-le d’un clic droit.
    }
tutorial-advice-open =
    Le { $number } cerclé a tous ses drapeaux. { $touch ->
        [yes] Appuyez sur chaque case cochée.
       *[no] Cliquez sur chaque case cochée.
    }
tutorial-advice-flag =
    Le { $number } cerclé n’a pas d’autre place pour une mine. { $touch ->
        [yes] Faites un appui long sur chaque case indiquée.
       *[no] Faites un clic droit sur chaque case indiquée.
    }

tutorial-keys-task =
    { $count ->
       *[other] Au clavier : allez en { $cells } avec les flèches, et appuyez sur { $key }.
    }
tutorial-keys-free-play = Au clavier : les flèches déplacent le curseur, { $open } ouvre, { $flag } pose un drapeau et { $jump } va à une case indiquée.
tutorial-keys-won = Tab mène à l’étape suivante.

tutorial-board = Grille { $number } sur { $total }
tutorial-next-board = Grille suivante
tutorial-first-lesson = Première leçon

learn-how-to-play = Comment jouer
learn-tutorial-gist = Les règles, en quatre petites grilles.
learn-drills-gist = Vos propres erreurs, à retravailler.
learn-puzzles-gist = Une série sans fin, de plus en plus dure.
learn-puzzles-gist-best = Une série sans fin. Votre record : { $best }.
learn-puzzles-gist-running = Série en cours : { $run }. Votre record : { $best }.
learn-analyse-gist = Toute position, ou un replay d’un autre logiciel.
learn-lessons = Leçons
learn-lessons-done =
    { $done ->
        [one] { $done } terminée sur { $total }
       *[other] { $done } terminées sur { $total }
    }
learn-done = Fait
learn-up-next = À suivre
learn-unsaved = Stockage du navigateur plein ou bloqué : votre progression ici disparaîtra si vous fermez l’onglet.

learn-all-lessons = Les leçons
learn-mines-left =
    { $count ->
        [one] Reste { $count } mine
       *[other] Reste { $count } mines
    }
exercise-next = Suivant
exercise-finding = Recherche d’une position…
exercise-unloaded = Impossible de charger l’exercice. Votre partie est conservée.

lesson-unknown-title = Leçon introuvable
lesson-unknown = Aucune leçon ne porte ce nom.
lesson-example = Exemple
lesson-only-example = Ce n’est que l’exemple. Appuyez sur Essayer.
lesson-try-it = Essayer
lesson-my-game = Ma partie
lesson-target = Réussissez-en { $count } sans erreur ni aide pour terminer la leçon.
lesson-tally =
    { $solved ->
        [one] { $solved } réussi sur { $total }
       *[other] { $solved } réussis sur { $total }
    }
lesson-solved = Réussi. Encore { $left } pour terminer la leçon.
lesson-finished = Réussi. Vous avez terminé cette leçon.
lesson-solved-with-help = Réussi, mais avec une erreur ou de l’aide. Essayez maintenant sans.
lesson-see-example = Voir l’exemple
lesson-another = Un autre
lesson-next = Leçon suivante

drill-due-count = { $count } à revoir
drill-solved-unsaved = Réussi. { $reason }
drill-solved-last = Sans faute. Cette position est acquise : elle ne reviendra plus.
drill-solved-cleanly = Sans faute. Cette position reviendra de plus en plus tard, jusqu’au quatrième sans-faute.
drill-solved-with-help = Réussi, mais avec une erreur ou de l’aide : à revoir dans dix minutes.
drill-due =
    { $count ->
        [one] { $count } position de vos parties à revoir.
       *[other] { $count } positions de vos parties à revoir.
    }
drill-next-in-minutes =
    { $count ->
        [one] Rien à revoir. Prochaine révision dans { $count } minute.
       *[other] Rien à revoir. Prochaine révision dans { $count } minutes.
    }
drill-next-in-hours =
    { $count ->
        [one] Rien à revoir. Prochaine révision dans { $count } heure.
       *[other] Rien à revoir. Prochaine révision dans { $count } heures.
    }
drill-next-in-days =
    { $count ->
        [one] Rien à revoir. Prochaine révision dans { $count } jour.
       *[other] Rien à revoir. Prochaine révision dans { $count } jours.
    }
drill-none = Rien à revoir. Les erreurs et paris évitables de vos parties reviendront ici.
drill-learnt =
    { $count ->
        [one] { $count } position acquise.
       *[other] { $count } positions acquises.
    }
drill-solve-puzzles = Résoudre des énigmes

puzzle-standing = Niveau { $level } · série { $streak }
puzzle-solved = Réussi : { $run } d’affilée. Votre record : { $best }.
puzzle-run-ended = Réussi, mais une erreur ou une aide met fin à la série. Votre record : { $best }.
