### The Progress page, which holds the history of the games played in this browser, and the line under a win.

progress-empty = Terminez une partie pour voir ici vos temps, séries et replays. Ils restent dans ce navigateur, sans compte à créer.
progress-games-played = Parties jouées
progress-games-won = Victoires
progress-days-in-a-row = Jours d’affilée
progress-drills-due =
    { $count ->
        [one] { $count } révision tirée de vos parties
       *[other] { $count } révisions tirées de vos parties
    }
progress-board = Grille

progress-option-daily = du jour
progress-option-no-guess = sans hasard
progress-option-no-guess-up-to =
    { $logic ->
        [basic] sans hasard (un chiffre max.)
       *[pairs] sans hasard (deux chiffres max.)
    }
progress-option-needs =
    { $logic ->
        [basic] exige un chiffre
        [pairs] exige deux chiffres
       *[deep] exige la logique avancée
    }
progress-option-hint-tiles = cases radar

progress-board-played = Parties
progress-board-won = Victoires
progress-won-share = { $count } ({ $share })
progress-wins-in-a-row = Série en cours
progress-most-wins-in-a-row = Meilleure série
progress-average-of = Moyenne sur { $count }

progress-time = Temps
progress-time-in-seconds = Temps (s)
progress-speed = Vitesse
progress-bbbv = 3BV
progress-bbbv-per-second = 3BV/s
progress-speed-amount = { $speed } 3BV/s
progress-efficiency = Efficacité
progress-efficiency-short = Eff.
progress-no-flags = Sans drapeau
progress-date = Date

progress-no-charts = Vos courbes de temps et de vitesse apparaîtront après deux victoires sans aide.
progress-chart-seconds = s
progress-chart-wins = { $count } victoires
progress-trend-level = Tendance sur { $count } victoires : stable
progress-trend-up = Tendance sur { $count } victoires : hausse de { $amount }
progress-trend-down = Tendance sur { $count } victoires : baisse de { $amount }
progress-chart-of-time = Temps de chaque victoire, en secondes. { $trend }.
progress-chart-of-speed = Vitesse de chaque victoire, en 3BV/s. { $trend }.
progress-as-a-table = Voir le tableau
progress-value = Valeur

progress-best-ten = Top 10
progress-best-by = Classer par
progress-place = N°
progress-earlier = Avant
progress-no-such-win = Pas encore de victoire de ce type.
progress-replay-of = Replay du { $date }

progress-losses = Causes des défaites
progress-loss-mistake = Erreur
progress-loss-mistake-note = les chiffres prouvaient cette mine
progress-loss-avoidable-guess = Pari évitable
progress-loss-avoidable-guess-note = une autre case était sûre
progress-loss-bad-luck = Malchance
progress-loss-bad-luck-note = aucune case n’était sûre
progress-loss-given-up = Abandon
progress-missed-most = Motif le plus manqué ({ $count } fois) : { $lesson }

progress-games = Parties
progress-sort-by = Trier par
progress-newest = Récentes
progress-show-only = Afficher seulement
progress-only-won = Gagnées
progress-only-ranked = Classées
progress-only-no-guess = Sans hasard
progress-result = Résultat
progress-result-won = Victoire
progress-result-lost = Défaite
progress-result-given-up = Abandon
progress-no-such-game = Aucune partie de ce type sur cette grille.
progress-games-note = Voici les parties de cette taille et de ce nombre de mines, toutes options confondues. La date mène au replay. Une partie avec aide ou sur une disposition connue ne compte pas pour les records.
progress-more-games = Plus de parties

progress-note-mistake = erreur
progress-note-avoidable-guess = pari évitable
progress-note-bad-luck = malchance
progress-note-ranked = classée
progress-note-too-easy = trop facile pour un record
progress-note-helped = avec aide
progress-note-known-layout = disposition connue

progress-days-played = Jours de jeu
progress-days-lately = Jours de jeu ces { $weeks } dernières semaines : { $count }.
progress-days-this-year = Jours cette année
progress-most-days-in-a-row = Meilleure série
progress-daily-streak = Série grille du jour

progress-data = Vos données
progress-data-limits = Vos parties, records, leçons et révisions ne sont que dans ce navigateur. Il garde les { $replays } derniers replays, jusqu’à { $megabytes } Mo ; les totaux, eux, sont conservés.
progress-may-be-cleared = Ce navigateur ne garantit pas de garder ces données : il peut les effacer s’il manque de place, ou après une longue absence. Exportez une copie de temps en temps.
progress-export = Exporter
progress-import = Importer
progress-csv = CSV
progress-erase = Effacer
progress-working = En cours…
progress-downloaded = Fichier téléchargé : { $file }.
progress-imported =
    { $added ->
        [one] { $added } nouvelle partie importée ;
       *[other] { $added } nouvelles parties importées ;
    } { $known ->
        [one] { $known } déjà présente.
       *[other] { $known } déjà présentes.
    }
progress-erase-title = Effacer tous vos progrès ?
progress-erase-warning = Les parties, replays, records, leçons et révisions de ce navigateur seront tous effacés définitivement. Les classements ne changent pas.
progress-erase-everything = Effacer aussi mes parties en cours, mes réglages et mon pseudo
progress-erase-cancel = Conserver
progress-erase-confirm = Tout effacer
progress-erased = Tout a été effacé.

progress-storage-full = Stockage plein : les nouvelles parties attendent d’être ajoutées à Progrès.
progress-storage-blocked = Stockage bloqué : impossible d’ajouter des parties à Progrès.
progress-storage-damaged = Les données de ce navigateur sont endommagées ou viennent d’une version plus récente. Rechargez, ou à défaut effacez-les.
progress-unloaded = Impossible de charger la page Progrès. Vos parties sont conservées.

progress-nothing-changed = Rien n’a été modifié.
progress-file-too-large = Le fichier dépasse { $megabytes } Mo.
progress-file-unreadable = Impossible de lire le fichier.
progress-file-empty = Le fichier est vide.
progress-file-foreign = Ce n’est pas un fichier de progrès : choisissez le .json créé par Exporter, en UTF-8.
progress-file-cut-short = Le fichier est tronqué.
progress-file-later-version = Le fichier est en version { $version }, plus récente que celle de ce site.
progress-file-too-many-kinds = Le fichier contient plus de { $count } types de grille.
progress-file-damaged = Le fichier est endommagé : son JSON contient une erreur à la ligne { $line }, colonne { $column }.
progress-file-bad-game = Le fichier est endommagé : l’identifiant ou la date de la partie { $number } n’est pas valide.
progress-file-bad-replay = Le fichier est endommagé : la partie { $number } ne correspond pas à son replay.
progress-file-too-many-lessons = Le fichier est endommagé : il contient trop de leçons.
progress-file-bad-drills = Le fichier est endommagé : ses révisions ne sont pas des positions.

progress-win-first = Première victoire ici
progress-win-under-best = Record battu de { $seconds } s
progress-win-under-average = { $seconds } s de mieux que votre moyenne
progress-win-nth-best =
    { $place ->
        [2] Votre deuxième meilleur temps
        [3] Votre troisième meilleur temps
        [4] Votre quatrième meilleur temps
        [5] Votre cinquième meilleur temps
        [6] Votre sixième meilleur temps
        [7] Votre septième meilleur temps
        [8] Votre huitième meilleur temps
        [9] Votre neuvième meilleur temps
       *[10] Votre dixième meilleur temps
    }
progress-win-streak = { $count } victoires d’affilée
progress-win-tally =
    { $won ->
        [one] { $won } victoire sur { $played } pour cette grille
       *[other] { $won } victoires sur { $played } pour cette grille
    }
