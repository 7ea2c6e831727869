### The analysis board, where a player draws or opens a position and sees its odds, proofs and best guess.

analyse-title = Analyse
analyse-size-label = Taille et mines :
analyse-open-file = Ouvrir un fichier
analyse-undo = Annuler
analyse-copy-link = Copier le lien
analyse-link-copied = Lien copié.
analyse-link-is-address = Le lien est l’adresse de cette page.

analyse-working = Calcul en cours…
analyse-brushes = Effet d’un appui sur une case
analyse-brush-cover = Fermer
analyse-brush-flag = Drapeau

analyse-size = Taille et mines
analyse-set-size = Appliquer
analyse-cover-all = Fermer toutes les cases

analyse-file-kinds = Un replay (EVF, AVF, RMV, MVF, RAWVF), une grille (MBF, lien PTTACG, identifiant de partie de Mines de Tatham), ou une position de JSMinesweeper ou de ce site. Tout reste sur cet appareil. Vous pouvez aussi le déposer ou le coller sur la page.
analyse-choose-file = Choisir un fichier
analyse-paste = Ou collez un lien, un identifiant de partie ou des lignes
analyse-open-text = Ouvrir le texte
analyse-not-opened = Impossible d’ouvrir ce contenu.
analyse-unreadable = Lecture impossible. Choisissez un seul fichier, pas un dossier.
