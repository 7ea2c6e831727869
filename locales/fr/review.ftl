### The review of a finished game: stepping through its moves, its timeline and figures, and replays.

review-title = Bilan
review-scrubber = Coup
review-previous-move = Coup précédent
review-next-move = Coup suivant
review-watch = Lecture
review-speed = Vitesse
review-speed-half = ½×
review-speed-times = { $factor }×
review-details = Détails
review-try-from-here = Jouer d’ici
review-why = Preuve
review-done = Terminer
review-lesson = Leçon
review-next-step = Étape suivante
review-judging = Évaluation des coups…

review-before-first-move = Avant le premier coup.
review-after-move =
    { $action ->
        [flag] Coup { $step } sur { $last } : drapeau en { $cell }.
        [unflag] Coup { $step } sur { $last } : drapeau retiré en { $cell }.
        [failed-flag] Coup { $step } sur { $last } : drapeau tenté en { $cell }.
        [chord] Coup { $step } sur { $last } : chord en { $cell }.
       *[open] Coup { $step } sur { $last } : { $cell } ouverte.
    }
review-just-before-move =
    { $action ->
        [flag] Juste avant le coup { $step } sur { $last } (drapeau en { $cell }).
        [unflag] Juste avant le coup { $step } sur { $last } (drapeau retiré en { $cell }).
        [failed-flag] Juste avant le coup { $step } sur { $last } (drapeau tenté en { $cell }).
        [chord] Juste avant le coup { $step } sur { $last } (chord en { $cell }).
       *[open] Juste avant le coup { $step } sur { $last } (ouvrir { $cell }).
    }

review-analyse-position = Analyser cette position
review-played-by = Partie jouée par : { $player }
review-save-as = Enregistrer en { $format }
review-save-board = Enregistrer la grille

review-chart = { $cleared } 3BV sur { $total } en { $seconds } s
review-chart-top = { $total } 3BV
review-row-pauses = Pauses
review-row-wasted = Inutiles
review-row-guesses = Paris
review-pause = Pause de { $seconds } s après le coup { $step }
review-wasted-moves =
    { $count ->
        [1] Un coup inutile, le coup { $step }
       *[other] { $count } coups inutiles, à partir du coup { $step }
    }
review-guesses =
    { $count ->
        [1] Un pari, au coup { $step }
       *[other] { $count } paris, à partir du coup { $step }
    }

review-figure-bbbv = 3BV
review-figure-bbbv-meaning = Le minimum de clics pour déminer la grille sans chord. Après une défaite, la part accomplie est indiquée.
review-figure-rate = 3BV/s
review-figure-rate-meaning = Le 3BV résolu par seconde.
review-figure-left = Clics gauches
review-figure-left-meaning = Les clics ou appuis pour ouvrir une case.
review-figure-right = Clics droits
review-figure-right-meaning = Ceux pour poser ou retirer un drapeau.
review-figure-chords = Chords
review-figure-chords-meaning = Ceux sur un chiffre, pour ouvrir autour.
review-figure-openings = Ouvertures
review-figure-openings-meaning = Les zones de cases vides, qui s’ouvrent d’un seul clic.
review-figure-zini = ZiNi
review-figure-zini-meaning = À peu près le minimum de clics pour déminer la grille avec drapeaux et chords.
review-figure-ioe = IOE
review-figure-ioe-meaning = Le 3BV résolu par clic. En pourcentage, c’est l’efficacité.
review-figure-correctness = Précision
review-figure-correctness-meaning = La part des clics qui ont ouvert une case ou posé le premier drapeau sur une mine.
review-figure-projected = Temps projeté
review-figure-projected-meaning = Le temps qu’aurait pris toute la grille à ce rythme.
review-bbbv-part = { $cleared }/{ $total }

review-loading-replay = Chargement du replay…
review-no-replay = Pas de replay
review-replay-not-kept = Ce navigateur n’a pas le replay de cette partie. Il ne garde que les siens, et seulement les plus récents.
review-replay-file-gone = Un replay issu d’un fichier ne reste que dans l’onglet qui l’a ouvert et, s’il est très long, seulement jusqu’au rechargement. Rouvrez le fichier.
review-replay-offline = Les replays demandent une connexion.
review-replay-unfinished = Cette partie est encore en cours.
review-guest = Un invité
review-board-and-time = { $board } · { $seconds } s
review-back-to-race = Retour à la course
review-remove-score = Retirer le score
review-restore-score = Rétablir le score
