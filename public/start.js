// Starts the WebAssembly on the parsed page, and adds to `boot.js` the services that can wait until
// then: the web workers, and the service worker that keeps the game offline and swaps releases.
/* global minesweeper */
import init, { start } from "./minesweeper.js";

const WORKER = `
  onmessage = ({ data: { module, job, file } }) => {
    initSync({ module });
    if (job) Promise.resolve(work(job, file)).then(postMessage);
  };`;
/** The engine's workers that have no job. Two cover a hint beside the odds. */
const idleWorkers = [];
const programs = {};

/** A worker is made from what this tab already holds, so it outlives an upgrade of the server. */
async function fetchProgram(name) {
  const get = async (ending) => {
    const reply = await fetch(new URL(name + ending, import.meta.url));
    if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
    return reply;
  };
  const glue = get(".js").then((reply) => reply.text());
  const [module, source] = await Promise.all([WebAssembly.compileStreaming(get("_bg.wasm")), glue]);
  return { module, url: URL.createObjectURL(new Blob([source, WORKER], { type: "text/javascript" })) };
}

/** A failure to load is not remembered. */
const program = (name) =>
  (programs[name] ??= fetchProgram(name).catch((error) => {
    programs[name] = undefined;
    throw error;
  }));

/** Gives a worker the job, or with none just wakes it. */
async function assign(name, idle, job, file) {
  const { module, url } = await program(name);
  const worker = idle.pop() ?? new Worker(url, { type: "module" });
  worker.postMessage({ module, job, file });
  return worker;
}

const archiveWorkers = [];
let lastAsk = Promise.resolve();

/** The archive takes one request at a time. It gives the answer's text, or nothing if the archive is unavailable. */
function askArchive(ask, picker, needsNewWorker) {
  const file = picker?.files[0];
  const listen = (worker) =>
    new Promise((resolve) => {
      worker.onerror = () => resolve(worker.terminate());
      worker.onmessage = ({ data }) => {
        archiveWorkers.push(worker);
        resolve(data);
      };
    });
  const send = () => {
    if (needsNewWorker) archiveWorkers.pop()?.terminate();
    return assign("archive", archiveWorkers, ask, file);
  };
  return (lastAsk = lastAsk.then(send).then(listen, () => undefined));
}

function rest(worker) {
  worker.onmessage = null;
  worker.onerror = () => idleWorkers.splice(0).forEach((broken) => broken.terminate());
  if (idleWorkers.length < 2) idleWorkers.push(worker);
  else worker.terminate();
}

/** `report` gets numbers for progress and then the answer's text, or nothing if the engine is unavailable. */
function runJob(job, report) {
  let isWanted = true;
  const tell = (data) => isWanted && report(data);
  const listen = (worker) => {
    worker.onmessage = ({ data }) => {
      if (typeof data !== "number") rest(worker);
      // A short job is left to end by itself, since a new worker costs more than it does.
      else if (!isWanted && data > 0.005) worker.terminate();
      tell(data);
    };
    worker.onerror = () => {
      worker.terminate();
      tell();
    };
  };
  assign("engine", idleWorkers, job).then(listen, () => tell());
  return () => (isWanted = false);
}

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
  runJob,
  askArchive,
  warmEngine() {
    assign("engine", idleWorkers).then(rest, () => undefined);
    program("archive").catch(() => undefined);
  },
  /** A reload of another page, from which the player then came here, does not count. */
  wasReloaded() {
    const [{ type, name } = {}] = performance.getEntriesByType("navigation");
    return type === "reload" && new URL(name).pathname === location.pathname;
  },
  setPlaying(now) {
    if (now !== wasPlaying) globalThis.caches?.[now ? "open" : "delete"](`playing:${release}`).catch(() => undefined);
    wasPlaying = now;
  },
  betweenGames() {
    // A new address has the icon fetched again, and in Chromium a request at that moment stalls the change.
    if (isOutdated || registration?.waiting) setTimeout(changeRelease, 300);
  },
});

const darken = () => Object.assign(document.documentElement.dataset, { darkened: "", theme: "dark" });

/** Chromium may darken even a page that declines, and its changes to the dark theme are the fewest. */
function noteForcedDarkness() {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.cssText = "color-scheme: only light; color: Canvas";
  const isDarkened = getComputedStyle(probe).color !== "rgb(255, 255, 255)" && !matchMedia("(forced-colors: active)").matches;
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
new MutationObserver(standInForDarkReader).observe(document.documentElement, { attributeFilter: ["data-darkreader-mode"] });

/** Hydration needs the nodes that the server sent, and a translator may have swapped them already. */
function undoEdits() {
  for (const { target, addedNodes, removedNodes, nextSibling } of minesweeper.takeEdits().reverse()) {
    // Extensions put their own things at the end of the body, where they do no harm.
    if (target === document.body) continue;
    for (const node of addedNodes) node.remove();
    for (const node of removedNodes) target.insertBefore(node, nextSibling);
  }
}

// With no module or no styles, `boot.js` has said why.
const module = (await minesweeper.styled) && (await minesweeper.module);
try {
  if (module) {
    await init({ module_or_path: module });
    undoEdits();
    start(document.getElementById("site").textContent, !("empty" in document.documentElement.dataset));
  }
} catch (error) {
  minesweeper.fail("The game could not start. Reload, and if that does not help, turn off this browser's extensions or try another.");
  console.error(error);
}

registration = await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
addEventListener("visibilitychange", () => registration?.update().catch(() => undefined));
