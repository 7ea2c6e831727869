### The board in words, mostly for screen readers, and the solver's verdicts on moves.

cell-covered = { $cell }, fermé
cell-flagged = { $cell }, drapeau
cell-empty = { $cell }, vide
cell-number = { $cell }, { $number }
cell-found = { $cell }, mine, vue au radar
cell-mine = { $cell }, mine
cell-exploded = { $cell }, mine explosée
cell-wrong-flag = { $cell }, drapeau mal placé
cell-run = { $first } à { $last }

cell-hint-tile = case radar
cell-hinted = vue au radar
cell-start = départ ici
cell-question = point d’interrogation
cell-overflagged = trop de drapeaux
cell-risk = { $risk } % de risque

speech-row = Ligne { $row } : { $cells }.
speech-neighbours = Autour de { $cell } : { $cells }.
speech-mines-left =
    { $count ->
        [one] Il reste { $count } mine.
       *[other] Il reste { $count } mines.
    }
speech-time =
    { $seconds ->
        [one] { $seconds } seconde.
       *[other] { $seconds } secondes.
    }
speech-safest = Les plus sûres : { $cells }.
speech-risk = { $cell }, { $risk } %
speech-safest-needs-odds = Activez Probas pour entendre les cases les plus sûres.

speech-lost = Mine en { $cell }. Partie perdue.
speech-won = Victoire. Toutes les cases sûres sont ouvertes.
speech-nothing-changed = { $cell } : rien n’a changé.
speech-cell = { $label }.
speech-flagged =
    { $count ->
       *[other] { $label }. Reste { $count }.
    }
speech-opened =
    { $count ->
        [one] { $label }. { $count } case ouverte.
       *[other] { $label }. { $count } cases ouvertes.
    }
speech-too-few-flags =
    { $count ->
        [one] Il manque { $count } drapeau à { $cell } pour ouvrir ses voisines.
       *[other] Il manque { $count } drapeaux à { $cell } pour ouvrir ses voisines.
    }
speech-too-many-flags =
    { $count ->
        [one] { $cell } a { $count } drapeau de trop.
       *[other] { $cell } a { $count } drapeaux de trop.
    }

speech-undone = Coup annulé.
speech-nothing-to-undo = Aucun coup à annuler.
speech-new-game = Nouvelle partie.
speech-question = { $cell }, point d’interrogation.
speech-paused = En pause.
speech-resumed = La partie reprend.
speech-cannot-pause = Seule une partie d’entraînement en cours peut être mise en pause.

verdict-start = La première case est toujours sûre.
verdict-proven = Case sûre, c’était prouvé.
verdict-forced =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque.
       *[no] Pari forcé à { $risk } % de risque.
    }
verdict-forced-best =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque, et c’était le meilleur.
       *[no] Pari forcé à { $risk } % de risque, et c’était le meilleur.
    }
verdict-forced-looks-best =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque, et aucun ne semble meilleur.
       *[no] Pari forcé à { $risk } % de risque, et aucun ne semble meilleur.
    }
verdict-forced-worse =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque, mais { $best } valait mieux.
       *[no] Pari forcé à { $risk } % de risque, mais { $best } valait mieux.
    }
verdict-forced-looks-worse =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque, mais { $best } semble préférable.
       *[no] Pari forcé à { $risk } % de risque, mais { $best } semble préférable.
    }
verdict-forced-riskier =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque, mais { $best } n’était qu’à { $least } %.
       *[no] Pari forcé à { $risk } % de risque, mais { $best } n’était qu’à { $least } %.
    }
verdict-forced-unproven =
    { $lost ->
        [yes] Malchance : pari forcé à { $risk } % de risque, sans aucune case prouvée sûre.
       *[no] Pari forcé à { $risk } % de risque, sans aucune case prouvée sûre.
    }
verdict-certain-mine = Erreur : mine certaine. { $safe } était sûre.
verdict-avoidable =
    { $lost ->
        [yes] Erreur : pari évitable à { $risk } % de risque. { $safe } était sûre.
       *[no] Pari évitable à { $risk } % de risque. { $safe } était sûre.
    }
verdict-proven-mine =
    { $lost ->
        [yes] Erreur : pari évitable, car les chiffres prouvaient une mine ici.
       *[no] Pari évitable, car les chiffres prouvaient une mine ici.
    }
verdict-unknown = Le solveur n’a pas pu juger le coup en { $cell }.
