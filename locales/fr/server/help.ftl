### The page "How to play".

help-introduction = Pour apprendre en jouant, suivez le { $tutorial }, puis les { $lessons }. La page { $progress } montre où vous en êtes, et la page { $analyse } décortique n’importe quelle position.
help-introduction-tutorial = tutoriel
help-introduction-lessons = leçons
help-introduction-progress = Progrès
help-introduction-analyse = Analyse

help-open-heading = Ouvrez toutes les cases sûres
help-open-picture = Des cases vides bordées de chiffres
help-open-text = Cliquez ou appuyez sur une case ; la première est toujours sûre. Un chiffre compte les mines qui le touchent, et une case vide ouvre ses voisines.
help-flag-heading = Marquez les mines
help-flag-picture = Un drapeau entouré de 1
help-flag-text = Si un 1 n’a qu’une voisine fermée, sa mine est là. Posez-y un drapeau par clic droit, Maj+clic ou appui long, ou mettez le sélecteur sur Drapeau.
help-chord-heading = Ouvrez autour d’un chiffre
help-chord-picture = Un 1 à côté de son drapeau, avec les cases sûres cochées
help-chord-text = Quand un chiffre a tous ses drapeaux, ses autres voisines sont sûres. Cliquez ou appuyez sur le chiffre pour toutes les ouvrir : c’est un chord.
help-hint-tiles-heading = Trouvez les cases radar
help-hint-tiles-picture = Une case radar et ses voisines révélées
help-hint-tiles-text = Certaines grilles cachent des cases radar, qui révèlent toutes leurs voisines, soulignées en bleu. Une mine ainsi révélée est inoffensive.

help-stuck-heading = Besoin d’aide ?
help-stuck = « Indice » dit où se trouve une case sûre, puis quels chiffres le prouvent, puis pourquoi. « Preuve » explique la case de votre choix, et « Probas » affiche le risque de chaque case. « Annuler » reprend un coup, même perdant. Le smiley lance une nouvelle partie. Appuyez sur le nom de la grille, en haut, pour d’autres tailles, des hexagones et des grilles sans hasard.
help-cell-names = Un indice désigne une case par la lettre de sa colonne et le numéro de sa ligne, comme C4. Avec des hexagones, chaque ligne descend vers la droite à partir de son numéro, comme ici la ligne 3.
help-cell-names-picture = Une grille hexagonale où la ligne 3 va de A3, en haut à gauche, à E3, en bas à droite

help-scores = Le 3BV est le minimum de clics pour déminer une grille sans chord, et l’efficacité est le 3BV par coup. En entraînement, vos records restent sur cet appareil.
help-scores-ranked = Les parties classées sont arbitrées par le serveur et comptent pour les classements.
help-account = Si vous avez un compte sur ce site, vous pouvez vous connecter, vous déconnecter, l’exporter ou le supprimer sur la { $link }.
help-account-link = page du compte
help-daily = Le { $link } affiche vos résultats et permet de jouer un jour manqué, en entraînement.
help-daily-link = calendrier
help-friends-heading = Entre amis
help-share = Après une victoire, « Partager » donne un lien vers cette grille, avec votre temps à battre.
help-race = Pour jouer une même grille en même temps, créez une { $link }.
help-race-link = course

help-keys-heading = Touches
help-keys = Voici les touches par défaut. Toutes se modifient dans Réglages, sauf Début, Fin, Entrée, F2 et Ctrl+Z.
help-keys-action = Action
help-keys-press = Touche
help-action-move = Se déplacer
help-action-level = Changer de niveau
help-action-pause = Pause (entraînement)
help-action-neighbours = Lire les voisines à voix haute
help-action-row = Lire la ligne à voix haute
help-action-counters = Lire les mines et le temps à voix haute
help-action-safest = Lire les cases les plus sûres, avec Probas
help-action-zoom = Zoom avant, arrière, ajusté
help-arrow-keys = Flèches
help-undo-keys = U ou Ctrl+Z
