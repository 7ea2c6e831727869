### What is around every page: the header, the titles of pages, and the language picker.

site-navigation = Site
site-choose-board-label = Choisir une grille :
site-choose-board = Choisir une grille
site-board-ranked = classé
site-board-ranked-no-guess = classé, sans hasard
site-board-no-guess = sans hasard
site-board-no-guess-hard = sans hasard, dur
site-daily-waiting = à jouer
site-daily-done = fait
site-guest = invité

site-title-replay = Replay
site-title-tutorial = Tutoriel
site-title-drills = Révisions
site-title-puzzles = Énigmes
site-title-analyse = Analyse
site-title-race = Course
site-title-offline = Hors ligne

site-tab-progress = Progrès
site-tab-account = Compte
site-tab-sign-in = Connexion
site-tab-admin = Admin

site-links = À propos de ce site
site-link-rules = Règlement
site-link-contact = Contact
site-link-privacy = Confidentialité

site-offline-heading = Connexion requise
site-offline = Cette page demande une connexion au serveur. L’entraînement fonctionne hors ligne.
site-unloaded-start = Impossible de charger le choix des grilles. Votre partie est conservée.
site-unloaded-settings = Impossible de charger les réglages. Votre partie est conservée.
site-unloaded-file-reader = Impossible de charger le lecteur de fichiers. Votre partie est conservée.
site-open-file = Ouvrir un fichier

language = Langue
language-unreachable = Le serveur est injoignable : la langue reste la même. Votre partie est conservée.
