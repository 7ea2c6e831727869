### What the server writes into every page.

document-description = Le Démineur sur téléphone et ordinateur : carrés et hexagones, grilles sans hasard et indices qui expliquent.

document-needs-javascript = Le jeu a besoin de JavaScript. Activez-le pour ce site, puis rechargez.
document-needs-webassembly = Le jeu a besoin de WebAssembly, désactivé dans ce navigateur. Autorisez ce site dans le mode Isolement ou vos réglages de sécurité, ou essayez un autre navigateur.
document-too-old = Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, ou essayez-en un autre.
document-unloaded = Impossible de charger le jeu. Vérifiez votre connexion, ou autorisez ce site dans votre bloqueur de contenu, puis rechargez.
document-unstarted = Le jeu n’a pas pu démarrer. Rechargez et, si cela ne suffit pas, désactivez les extensions de ce navigateur ou essayez-en un autre.

language-name = Français

language-unknown = La langue « { $tag } » n’est pas disponible.
