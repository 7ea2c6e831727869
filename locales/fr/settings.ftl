### The Settings dialog.

settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-theme-classic = Rétro
settings-cell-size = Taille des cases
settings-size-auto = Auto
settings-size-small = Petite
settings-size-medium = Moyenne
settings-size-large = Grande
settings-exact-size = Taille exacte
settings-exact-size-chosen = Taille exacte : { $pixels } px
settings-sound = Son
settings-motion = Animations

settings-aids = Aides
settings-dim-finished = Estomper les chiffres résolus
settings-mark-overflagged = Signaler un chiffre qui a trop de drapeaux
settings-question-marks = Points d’interrogation
settings-aids-note = Les deux aides suivantes jouent pour vous, en entraînement. Si elles interviennent, pas de record.
settings-flag-forced = Poser les drapeaux qu’un chiffre impose
settings-open-satisfied = Ouvrir autour d’un chiffre qui a ses drapeaux

settings-speed = Jeu rapide
settings-speed-panel = Panneau de vitesse
settings-chord-feedback = Expliquer pourquoi un chord échoue
settings-no-flags = Entraînement sans drapeau
settings-tenths = Afficher les dixièmes de seconde
settings-hide-clock = Masquer le chrono jusqu’à la fin

settings-pointer = Tactile et souris
settings-click-to-chord = Ouvrir autour d’un chiffre d’un clic ou d’un appui
settings-vibration = Vibration
settings-long-press = Appui long : { $milliseconds } ms

settings-keys = Touches
settings-press-a-key = Appuyez…
settings-keys-note = Sur un clavier sans lettres latines, une lettre désigne la touche qui la porte dans votre disposition latine, ou à défaut sur un clavier américain.
settings-reset-keys = Rétablir les touches
