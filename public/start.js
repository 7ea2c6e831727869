// Starts the WebAssembly on the parsed page, and adds to `boot.js` the services that can wait until
// then: web workers, and the service worker that keeps the game offline and swaps releases.
/* global minesweeper, DIALOG_STYLE */
import init, { start } from "./minesweeper.js";

const glue = fetch(new URL("minesweeper.js", import.meta.url)).then((reply) => reply.text());
const [module, source] = await Promise.all([minesweeper.module, glue]);
// A worker is made from what this tab already holds, so it outlives an upgrade of the server.
const worker = `${source}
  onmessage = ({ data }) => {
    initSync({ module: data });
    onmessage = ({ data }) => postMessage(work(data));
  };`;
const workerUrl = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));

// The build puts this text in front of the script, which keeps it out of the first response.
const style = new CSSStyleSheet();
style.replaceSync(DIALOG_STYLE);
document.adoptedStyleSheets = [style];

const { release } = document.documentElement.dataset;
let registration, wasPlaying, isOutdated;

/** The browser may swap workers minutes after it was asked, so the reload checks again for a game. */
function changeRelease() {
  if (wasPlaying || !navigator.serviceWorker.controller) return;
  if (isOutdated) return location.reload();
  navigator.serviceWorker.oncontrollerchange = changeRelease;
  registration.waiting?.postMessage("take over");
}

// Another tab may be the one that asked. The first worker of all replaces no release.
let hasWorker = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  isOutdated = hasWorker;
  hasWorker = true;
});

Object.assign(minesweeper, {
  startWorker() {
    const started = new Worker(workerUrl, { type: "module" });
    started.postMessage(module);
    return started;
  },
  wasReloaded: () => performance.getEntriesByType("navigation")[0]?.type === "reload",
  setPlaying(now) {
    if (now !== wasPlaying) globalThis.caches?.[now ? "open" : "delete"](`playing:${release}`).catch(() => undefined);
    wasPlaying = now;
  },
  betweenGames() {
    // A new address has the icon fetched again, and in Chromium a request at that moment stalls the change.
    if (isOutdated || registration?.waiting) setTimeout(changeRelease, 300);
  },
});

await init({ module_or_path: module });
start(document.getElementById("site").textContent, !("empty" in document.documentElement.dataset));

registration = await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
addEventListener("visibilitychange", () => registration?.update().catch(() => undefined));
