// Runs inline before the first paint. It applies the stored theme, fetches the WebAssembly, and
// keeps the clicks made before `start.js` has started it.
(() => {
  const root = document.documentElement;
  const stored = (name, place = "localStorage") => {
    try {
      return JSON.parse(window[place].getItem(`minesweeper.${name}`)).data;
    } catch {
      return undefined;
    }
  };
  root.dataset.theme = stored("settings")?.theme ?? "";

  // The server's page stays hidden if it is about to be replaced by a saved game or another board.
  const playing = location.pathname === "/";
  const isOther = ({ setup, record, moves }) =>
    moves || record?.mines || (setup && (setup.ranked || setup.no_guess || !String(setup.board).startsWith(`${root.dataset.grid}/`)));
  const games = [stored("game") ?? { setup: stored("settings")?.last }, stored("game", "sessionStorage") ?? {}];
  if (playing && !location.search && games.some(isOther)) root.dataset.resuming = "";

  const GESTURES = { click: "p", contextmenu: "f", keydown: "o" };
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
    clicks.push(GESTURES[event.type] + cell.dataset.cell);
    cell.dataset.early = "";
  };
  for (const type in GESTURES) addEventListener(type, keep, { signal: early.signal });

  globalThis.minesweeper = {
    module: fetch(`${root.dataset.assets}/minesweeper_bg.wasm`).then(WebAssembly.compileStreaming),
    // The page calls this as its last act, so the board is first painted where the camera will have it.
    centre() {
      const frame = document.querySelector(".frame");
      frame?.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
      const scrolled = (frame?.scrollLeft * 1000) / frame?.querySelector("[role=row]").clientHeight;
      frame?.querySelector(".row-labels").style.setProperty("--scrolled", Math.round(scrolled));
    },
    takeClicks() {
      early.abort();
      delete root.dataset.resuming;
      for (const cell of document.querySelectorAll("[data-early]")) delete cell.dataset.early;
      return clicks.splice(0).join(" ");
    },
  };
})();
