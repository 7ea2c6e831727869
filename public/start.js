// Starts the WebAssembly on the parsed page, and adds to `boot.js` the services that can wait until then.
/* global minesweeper */
import { loadAllChunks } from "./chunks.js";
import { fetchWords, formatDate, formatNumber, keepLanguage } from "./language.js";
import init, { start } from "./minesweeper.js";
import { betweenGames, setPlaying, watchReleases } from "./releases.js";
import { askArchive, runJob, warmWorkers } from "./workers.js";

Object.assign(minesweeper, {
  askArchive,
  betweenGames,
  fetchWords,
  formatDate,
  formatNumber,
  keepLanguage,
  runJob,
  setPlaying,
  preload() {
    loadAllChunks();
    warmWorkers();
  },
  /** A reload of another page, from which the player then came here, does not count. */
  wasReloaded() {
    const [{ type, name } = {}] = performance.getEntriesByType("navigation");
    return type === "reload" && new URL(name).pathname === document.documentElement.dataset.home;
  },
});

function darken() {
  Object.assign(document.documentElement.dataset, { darkened: "", theme: "dark" });
  minesweeper.colourBars();
}

/** Chromium may darken even a page that declines, and its changes to the dark theme are the fewest. */
function noteForcedDarkness() {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.cssText = "color-scheme: only light; color: Canvas";
  const isDarkened =
    getComputedStyle(probe).color !== "rgb(255, 255, 255)" && !matchMedia("(forced-colors: active)").matches;
  if (isDarkened) darken();
  probe.remove();
}
noteForcedDarkness();

/** Dark Reader makes the flags invisible. Its user wants a dark page, so they get our dark theme and Dark Reader is turned off. */
function standInForDarkReader() {
  if (!("darkreaderMode" in document.documentElement.dataset)) return;
  darken();
  document.head.append(Object.assign(document.createElement("meta"), { name: "darkreader-lock" }));
}
standInForDarkReader();
new MutationObserver(standInForDarkReader).observe(document.documentElement, {
  attributeFilter: ["data-darkreader-mode"],
});

/** Hydration needs the nodes that the server sent, and a translator may have swapped them already. */
function undoEdits() {
  for (const { target, addedNodes, removedNodes, nextSibling } of minesweeper.takeEdits().reverse()) {
    // Extensions put their own things at the end of the body, where they do no harm.
    if (target === document.body) continue;
    for (const node of addedNodes) node.remove();
    for (const node of removedNodes) target.insertBefore(node, nextSibling);
  }
}

// With no module, words or styles, `boot.js` has said why.
const words = await minesweeper.words;
const module = words && (await minesweeper.styled) && (await minesweeper.module);
try {
  if (module) {
    await init({ module_or_path: module });
    undoEdits();
    start(document.getElementById("site").textContent, words);
  }
} catch (error) {
  minesweeper.fail("unstarted");
  console.error(error);
}

watchReleases();
