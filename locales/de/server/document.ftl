### What the server writes into every page.

document-description = Minesweeper für Handy und Desktop: Quadrate und Sechsecke, Spielfelder ganz ohne Raten und Tipps, die erklären.
document-needs-javascript = Das Spiel braucht JavaScript. Schalte es für diese Website ein und lade neu.
document-needs-webassembly = Das Spiel braucht WebAssembly, das in diesem Browser ausgeschaltet ist. Erlaube diese Website im Blockierungsmodus oder in deinen Sicherheitseinstellungen, oder nimm einen anderen Browser.
document-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.
document-unloaded = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung oder erlaube diese Website in deinem Inhaltsblocker und lade neu.
document-unstarted = Das Spiel konnte nicht starten. Lade neu. Hilft das nicht, schalte die Erweiterungen des Browsers aus oder nimm einen anderen.
language-name = Deutsch
language-unknown = Die Sprache „{ $tag }“ gibt es nicht.
