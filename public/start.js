// Starts the WebAssembly on the parsed page, and adds to `boot.js` the services that can wait until
// then: the engine's web workers, and the service worker that keeps the game offline and swaps releases.
/* global minesweeper */
import init, { start } from "./minesweeper.js";

const ENGINE_WORKER = `
  onmessage = ({ data: { module, job } }) => {
    initSync({ module });
    if (job) postMessage(work(job));
  };`;
/** Workers that have no job. Two cover a hint beside the odds. */
const resting = [];
let engine;

/** A worker is made from what this tab already holds, so it outlives an upgrade of the server. */
async function fetchEngine() {
  const get = async (name) => {
    const reply = await fetch(new URL(name, import.meta.url));
    if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
    return reply;
  };
  const glue = get("engine.js").then((reply) => reply.text());
  const [module, source] = await Promise.all([WebAssembly.compileStreaming(get("engine_bg.wasm")), glue]);
  return { module, url: URL.createObjectURL(new Blob([source, ENGINE_WORKER], { type: "text/javascript" })) };
}

/** Gives a worker the job, or with none just wakes it. A failure to load is not remembered. */
async function assign(job) {
  engine ??= fetchEngine();
  const { module, url } = await engine.catch((error) => {
    engine = undefined;
    throw error;
  });
  const worker = resting.pop() ?? new Worker(url, { type: "module" });
  worker.postMessage({ module, job });
  return worker;
}

function rest(worker) {
  worker.onmessage = null;
  worker.onerror = () => resting.splice(0).forEach((broken) => broken.terminate());
  if (resting.length < 2) resting.push(worker);
  else worker.terminate();
}

/** `report` gets numbers for progress and then the answer's text, or nothing if the engine is not to be had. */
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
  assign(job).then(listen, () => tell());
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
  warmEngine: () => void assign().then(rest, () => undefined),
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

await init({ module_or_path: minesweeper.module });
start(document.getElementById("site").textContent, !("empty" in document.documentElement.dataset));

registration = await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
addEventListener("visibilitychange", () => registration?.update().catch(() => undefined));
