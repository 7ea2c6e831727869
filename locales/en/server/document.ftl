### What the server writes into every page.

# For search engines and the previews of links.
document-description = Minesweeper for phone and desktop: squares and hexagons, boards that never need a guess, and hints that explain.

## Why the game cannot start

document-needs-javascript = The game needs JavaScript. Turn it on for this site, and reload.
# Lockdown Mode is Apple's setting. Use Apple's own name for it.
document-needs-webassembly = The game needs WebAssembly, which this browser has turned off. Allow this site in Lockdown Mode or your security settings, or try another browser.
document-too-old = This browser is too old for the game. Update it, or try another.
document-unloaded = The game could not be loaded. Check your connection, or allow this site in your content blocker, and reload.
document-unstarted = The game could not start. Reload, and if that does not help, turn off this browser's extensions or try another.

## The language picker

# The language’s name in itself, such as Deutsch or 日本語.
language-name = English

language-unknown = There is no language “{ $tag }”.
