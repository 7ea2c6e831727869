// Runs inline before the first paint. It applies the stored look, fetches the WebAssembly, its words and the later
// styles, keeps the clicks made before `start.js` has started it, and says why if it cannot be started.
(() => {
  const root = document.documentElement;
  const read = (name, place = "localStorage") => {
    try {
      return JSON.parse(window[place].getItem(root.dataset.storagePrefix + name)).data;
    } catch {
      return undefined;
    }
  };
  const owner = read("owner");
  const stored = (name, place) => read(owner ? `account.${owner}.${name}` : name, place);

  const addSheet = (name, blocking = "") => {
    const href = `${root.dataset.assets}/${name}.css`;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, blocking });
    return document.querySelector(`[href="${href}"]`) ?? document.head.appendChild(link);
  };
  const later = addSheet("later");
  const bars = document.head.appendChild(Object.assign(document.createElement("meta"), { name: "theme-color" }));
  const colourBars = () => (bars.content = getComputedStyle(root).backgroundColor);
  matchMedia("(prefers-color-scheme: dark)").onchange = colourBars;
  const applyAppearance = (theme, cellPx, isStill) => {
    // `start.js` finds out whether the browser darkens the page itself.
    root.dataset.theme = "darkened" in root.dataset ? "dark" : (theme ?? "");
    root.style.setProperty("--chosen", cellPx ? `${cellPx}px` : "");
    root.toggleAttribute("data-sized", Boolean(cellPx));
    root.toggleAttribute("data-still", Boolean(isStill));
    colourBars();
    if (theme === "classic") addSheet("classic", "render").onerror = ({ target }) => target.remove();
  };
  const settings = stored("settings");
  applyAppearance(settings?.theme, settings?.cell_px, settings?.no_motion);

  // The server's page stays hidden if it is about to be replaced by a saved game or another board.
  const playing = location.pathname === root.dataset.home;
  const isOther = ({ setup, record, moves }) =>
    moves ||
    record?.mines ||
    (setup && (setup.ranked || setup.no_guess || !String(setup.board).startsWith(`${root.dataset.grid}/`)));
  const games = [stored("game") ?? { setup: settings?.last }, stored("game", "sessionStorage") ?? {}];
  if (playing && /^(\?lang=[^&]*)?$/.test(location.search) && games.some(isOther)) root.dataset.resuming = "";

  const GESTURES = { click: "primary", contextmenu: "flag", keydown: "open" };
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
    if (!cell || (event.type === "keydown" && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    // Safari sends a Ctrl+click as a menu, and then as a click too.
    if (event.ctrlKey && "early" in cell.dataset) return;
    clicks.push({ gesture: event.shiftKey || event.ctrlKey ? "flag" : GESTURES[event.type], cell: cell.dataset.cell });
    cell.dataset.early = "";
  };
  for (const type in GESTURES) addEventListener(type, keep, { signal: early.signal });

  // A form that goes to the server is sent once, and shows that it is busy for as long as a request can take.
  const release = () =>
    document.querySelectorAll("form[method][aria-busy]").forEach((form) => form.removeAttribute("aria-busy"));
  addEventListener("submit", (event) => {
    if (event.target.method !== "post") return;
    if (event.target.hasAttribute("aria-busy")) return event.preventDefault();
    event.target.setAttribute("aria-busy", "true");
    setTimeout(release, 20000);
  });
  addEventListener("pagehide", release);
  // A second press must not land on whatever the answer to the first has put in its place. The server marks an
  // answer that is no redirect.
  if (performance.getEntriesByType("navigation")[0]?.redirectCount) root.dataset.answered = "";

  const failures = JSON.parse(document.getElementById("failures").textContent);
  const failure = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  const fail = (cause = "unloaded") => {
    early.abort();
    delete root.dataset.resuming;
    failure.textContent ||= failures[cause];
    document.body?.append(failure);
  };
  if (!globalThis.WebAssembly) fail("noWebAssembly");
  if (!CSS.supports("width", "1cqw")) fail("tooOld");
  // A script that does not arrive, or does not parse.
  const isOurs = ({ target, filename }) => (target.src ?? filename)?.includes(`${root.dataset.assets}/`);
  addEventListener("error", (event) => isOurs(event) && fail(), { capture: true, signal: early.signal });

  // What a translator or an extension does to the server's page, for `start.js` to undo.
  const edits = [];
  const observer = new MutationObserver((records) => edits.push(...records));

  globalThis.minesweeper = {
    module: fetch(`${root.dataset.assets}/minesweeper_bg.wasm`)
      .then((reply) => WebAssembly.compileStreaming(reply))
      .catch((error) => fail(error.name === "CompileError" ? "tooOld" : "unloaded")),
    words: fetch(root.dataset.words)
      .then((reply) => (reply.ok ? reply.text() : fail()))
      .catch(() => fail()),
    styled: new Promise((done) => {
      later.onload = () => done(true);
      later.onerror = () => done(fail());
      if (later.sheet) done(true);
    }),
    fail,
    applyAppearance,
    colourBars,
    takeEdits() {
      edits.push(...observer.takeRecords());
      observer.disconnect();
      return edits.splice(0);
    },
    // The page calls this as its last act, so the board is first painted where the camera will have it.
    parsed() {
      setTimeout(() => delete root.dataset.answered, 1200);
      if (failure.textContent) fail();
      observer.observe(document.body, { childList: true, subtree: true });
      const frame = document.querySelector(".frame");
      const beneath = frame?.clientHeight - frame?.parentElement.clientHeight;
      frame?.scrollTo(
        (frame.scrollWidth - frame.clientWidth) / 2,
        (frame.scrollHeight - frame.clientHeight - beneath) / 2,
      );
      const cell = frame?.querySelector("[role=row]").clientHeight;
      const tell = (strip, scrolled) =>
        frame?.querySelector(strip).style.setProperty("--scrolled", Math.round((scrolled * 1000) / cell));
      tell(".row-labels", frame?.scrollLeft);
      tell(".column-labels", frame?.scrollTop);
    },
    takeClicks() {
      early.abort();
      delete root.dataset.resuming;
      for (const cell of document.querySelectorAll("[data-early]")) delete cell.dataset.early;
      return JSON.stringify(clicks.splice(0));
    },
  };
})();
