// Runs inline before the first paint. It applies the stored theme, keeps clicks made before the
// WebAssembly arrives, starts it, and offers it the few services that only script can give.
(() => {
  const root = document.documentElement;
  const assets = root.dataset.assets;
  const stored = (name) => {
    try {
      return JSON.parse(localStorage.getItem(`minesweeper.${name}`)).data;
    } catch {
      return undefined;
    }
  };
  root.dataset.theme = stored("settings")?.theme ?? "";

  // The server's board is not the one to play if a game is about to be resumed.
  const game = stored("game");
  const playing = location.pathname === "/";
  if (playing && !location.search && (game?.record?.mines || game?.ranked_game)) root.dataset.resuming = "";

  const clicks = [];
  const early = new AbortController();
  // A click in the gap between cells belongs to the nearest.
  const cellOf = ({ target, clientX, clientY }) => {
    if (target.role !== "grid") return target.closest?.("[data-cell]");
    const distance = (cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / width;
    };
    const near = [...target.querySelectorAll("[data-cell]")].filter((cell) => distance(cell) < 0.71);
    return near.sort((a, b) => distance(a) - distance(b))[0];
  };
  const keep = (event) => {
    const cell = playing && cellOf(event);
    const opens = event.type === "click" || event.type === "keydown";
    if (!cell || (event.type === "keydown" && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    clicks.push((opens ? "o" : "f") + cell.dataset.cell);
    cell.dataset.early = "";
  };
  for (const type of ["click", "contextmenu", "keydown"]) addEventListener(type, keep, { signal: early.signal });

  let registration, wasPlaying;
  const module = fetch(`${assets}/minesweeper_bg.wasm`).then(WebAssembly.compileStreaming);
  globalThis.minesweeper = {
    takeClicks() {
      early.abort();
      delete root.dataset.resuming;
      for (const cell of document.querySelectorAll("[data-early]")) delete cell.dataset.early;
      return clicks.splice(0).join(" ");
    },
    wasReloaded: () => performance.getEntriesByType("navigation")[0]?.type === "reload",
    setPlaying(now) {
      if (now !== wasPlaying) globalThis.caches?.[now ? "open" : "delete"]("playing").catch(() => undefined);
      wasPlaying = now;
    },
    betweenGames() {
      if (!registration?.waiting || !navigator.serviceWorker.controller) return;
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    },
  };

  addEventListener("DOMContentLoaded", async () => {
    const frame = document.querySelector(".frame");
    frame?.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);

    const glue = `${assets}/minesweeper.js`;
    const [app, compiled, source] = await Promise.all([import(glue), module, fetch(glue).then((reply) => reply.text())]);
    // A worker is made from what this tab already holds, so it outlives an upgrade of the server.
    const worker = `${source}
      onmessage = ({ data }) => {
        initSync({ module: data });
        onmessage = ({ data }) => postMessage(work(data));
      };`;
    const url = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
    globalThis.minesweeper.startWorker = () => {
      const started = new Worker(url, { type: "module" });
      started.postMessage(compiled);
      return started;
    };
    await app.default({ module_or_path: compiled });
    app.start(document.getElementById("site").textContent, !("empty" in root.dataset));

    registration = await navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
    addEventListener("visibilitychange", () => registration?.update().catch(() => undefined));
  });
})();
