#!/usr/bin/env node
// Times the page in headless Chromium at 1440x900. It takes MINESWEEPER_BIN and CHROMIUM (or finds
// one on PATH), needs `npm ci` in end2end/, and prints a table. `--samples N` scales the run, and
// `--only a,b` picks from: ready, cascade, deal, block, move, load, revisit, ranked, progress, sync, advice.
//
// "To paint" runs from the pointer's release to the end of the main thread's rendering of the first
// frame that holds the change. It includes the wait for vsync, but not raster or compositing.
// "Work" is the same span less that wait. "Block" is the longest gap between the ticks of a 4 ms
// timer, so it overstates by up to 4 ms. Load times run from the start of navigation, on a cold cache.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { timeAdvice } from "./advice.mjs";
import { timeProgress } from "./progress.mjs";
import { timeSync } from "./sync.mjs";

const { chromium } = createRequire(new URL("../end2end/", import.meta.url))("@playwright/test");
const binary = resolve(
  process.env.MINESWEEPER_BIN ?? fileURLToPath(new URL("../target/release/minesweeper", import.meta.url)),
);
const flags = parseArgs({ options: { samples: { type: "string", default: "5" }, only: { type: "string" } } }).values;
const samples = Number(flags.samples);
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const ROUND_TRIP_MS = 100;
/** How long a click holds the button down. */
const CLICK_MS = 60;
/** Past the time for which the page takes a press for the second of a double tap. */
const SEEN_MS = 400;

/** A page of one cell and no game, which `draw` paints with a colour and a text when it is pressed and released. */
const barePage = (
  tag,
  draw,
) => `<div role="grid"><${tag} id="cell" data-cell="A1" style="width:300px;height:150px"></${tag}></div><script>
  const draw = (colour, text) => { ${draw} };
  cover = () => (cell.dataset.state = "covered");
  onpointerdown = () => draw("grey", "");
  onpointerup = () => { draw("pink", "1"); cell.dataset.state = "open"; };
  cell.parentElement.dataset.ready = "";
</script>`;
/** The least that a move can cost on this machine. The ratios are to the first. */
const BARE = {
  element: barePage("div", "cell.style.background = colour; cell.textContent = text;"),
  canvas: barePage(
    "canvas",
    `const pen = cell.getContext("2d"); pen.fillStyle = colour; pen.fillRect(0, 0, 32, 32); pen.strokeText(text, 8, 20);`,
  ),
};

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
const ms = (values, share = 0.5) => `${percentile(values, share).toFixed(1)} ms`;
const spans = (times) => `${ms(times.map((time) => time.paint))} to paint, ${ms(times.map((time) => time.work))} work`;
const report = (name, figure) => console.log(name.padEnd(48), figure);

/** Runs in the page before its own script, and gives it `probe`. */
function installProbe() {
  localStorage.clear();
  sessionStorage.clear();
  // After input Chromium holds ordinary tasks back until the next frame, which would hide the wait.
  const nextTask = (then) => scheduler.postTask(then, { priority: "user-blocking" });
  const opened = () => document.querySelectorAll("[data-state=open]").length;
  /** Resolves after the first frame in which `isDone`: a task posted from its callback runs once it is rendered. */
  const painted = (watched, isDone) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        let idleFrom = Infinity;
        nextTask(() => (idleFrom = performance.now()));
        requestAnimationFrame(() => {
          const idle = Math.max(0, performance.now() - idleFrom);
          nextTask(() => done({ at: performance.now(), idle, opened: opened() }));
        });
      });
      observer.observe(watched, { subtree: true, childList: true, attributeFilter: ["data-state", "data-ready"] });
    });
  const middle = (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return { cell: cell.dataset.cell, x: x + width / 2, y: y + height / 2 };
  };
  globalThis.probe = {
    opened,
    ready: painted(document, () => document.querySelector("[role=grid][data-ready]")),
    moves: [],
    /** The first of these cells that is covered and in view, which the next release is timed against. */
    aim(names, timed, absent) {
      for (const name of names) {
        const cell = document.querySelector(`[data-cell=${name}][data-state=covered]`);
        const point = cell && middle(cell);
        if (!point || document.elementFromPoint(point.x, point.y) !== cell) continue;
        let released;
        addEventListener("pointerup", (event) => (released = event.timeStamp), { capture: true, once: true });
        const finish = ({ at, idle, opened }) => ({ paint: at - released, work: at - released - idle, opened });
        const isDone = () => cell.dataset.state === "open" && !(absent && document.querySelector(absent));
        if (timed) this.moves.push(painted(absent ? document : cell, isDone).then(finish));
        return point;
      }
    },
    watchBlocks() {
      let last = performance.now();
      this.block = 0;
      setInterval(() => {
        this.block = Math.max(this.block, performance.now() - last);
        last = performance.now();
      }, 4);
    },
  };
}

async function withPage(use, serviceWorkers = "block") {
  const context = await browser.newContext({
    baseURL: origin,
    viewport: { width: 1440, height: 900 },
    serviceWorkers,
  });
  await context.addInitScript(installProbe);
  const page = await context.newPage();
  try {
    return await use(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

async function visit(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return (await page.evaluate(() => probe.ready)).at;
}

/** Visits, and lets the load finish as a player's first look would. Playwright's own script is loaded too. */
async function arrive(page, url) {
  await visit(page, url);
  await page.waitForFunction(() => true);
  await sleep(500);
}

/** Clicks the first of `names` that is covered and in view, if there is one. */
async function open(page, names, timed = true, absent = undefined) {
  const point = await page.evaluate((given) => probe.aim(...given), [names, timed, absent]);
  if (point) await page.mouse.click(point.x, point.y, { delay: CLICK_MS });
  return Boolean(point);
}

const timings = (page) => page.evaluate(() => Promise.all(probe.moves.splice(0)));

function cellName(index, columns) {
  const column = index % columns;
  return `${["", "A", "B", "C"][Math.floor(column / 26)]}${String.fromCharCode(65 + (column % 26))}${Math.floor(index / columns) + 1}`;
}

function linkTo(board, symbols) {
  const bytes = Buffer.alloc(Math.ceil(symbols.length / 8));
  symbols.forEach((symbol, index) => (bytes[index >> 3] |= Number(symbol === "*") << (index % 8)));
  return `/?board=${board}&mines=${bytes.toString("base64url")}`;
}

/** A seeded layout's link, and its safe cells in a fixed, scattered order. */
function layout(board, seed) {
  const { rows } = JSON.parse(
    execFileSync(binary, ["generate", "--board", board, "--seed", String(seed)], { cwd: folder }),
  );
  const symbols = [...rows.join("")];
  const order = symbols.map((_, index) => (index * 7919) % symbols.length);
  const safe = order.filter((index) => symbols[index] === ".").map((index) => cellName(index, rows[0].length));
  const grid = rows[0].startsWith("-") ? `hex${(rows.length - 1) / 2}` : `${rows[0].length}x${rows.length}`;
  return { link: linkTo(`${grid}/${symbols.filter((symbol) => symbol === "*").length}`, symbols), safe };
}

/** A loopback proxy to the server that holds everything back by half the round trip, each way. */
async function delayingProxy() {
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(origin).port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (data) => setTimeout(() => to.write(data), ROUND_TRIP_MS / 2));
      from.on("close", () => setTimeout(() => to.end(), ROUND_TRIP_MS / 2));
      from.on("error", () => to.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

/** Plays a game with no flags, and gives the time to paint of its last move. */
function winningMove(link, safe, rate) {
  return withPage(async (page, devtools) => {
    await arrive(page, link);
    const last = await page.evaluate(async (names) => {
      const left = () =>
        names.map((name) => document.querySelector(`[data-cell=${name}][data-state=covered]`)).filter(Boolean);
      for (let cells = left(); cells.length > 1; cells = left()) {
        cells[0].click();
        await scheduler.postTask(() => {});
      }
      return left().map((cell) => cell.dataset.cell);
    }, safe);
    await sleep(600);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    if (!(await open(page, last))) throw new Error("No last move was left.");
    const [{ paint }] = await timings(page);
    await page.getByTestId("status").getByText("Victory").waitFor();
    return paint;
  });
}

const benchmarks = {
  async ready() {
    const [small, large] = [[], []];
    for (let round = 0; round < samples; round++) {
      small.push(await withPage((page) => visit(page, "/?board=10x10/15")));
      large.push(await withPage((page) => visit(page, "/?board=100x100/2000")));
    }
    const ratio = percentile(large, 0.5) / percentile(small, 0.5);
    report("Ready and painted, 10x10 / 100x100, median", `${ms(small)} / ${ms(large)}, ratio ${ratio.toFixed(2)}`);
  },

  cascade: () =>
    withPage(async (page) => {
      // Three mines wall A1 in, so that everything else opens and the game goes on.
      const link = linkTo(
        "100x100/3",
        Array.from({ length: 10_000 }, (_, index) => ([1, 100, 101].includes(index) ? "*" : ".")),
      );
      const times = [];
      for (let round = 0; round < samples; round++) {
        await arrive(page, link);
        await open(page, ["AX50"], true, "[data-state=covered]");
        times.push(...(await timings(page)));
        await sleep(150);
        if (times.at(-1).opened !== (await page.evaluate(() => probe.opened())))
          throw new Error("The timed frame was not the last.");
      }
      report("Cascade of 9,996 cells, median", spans(times));
    }),

  deal: () =>
    withPage(async (page) => {
      const times = [];
      await arrive(page, "/?board=expert&no_guess=1");
      for (let round = 0; round < samples * 4 + 1; round++) {
        await open(page, ["O8"]);
        times.push(...(await timings(page)));
        await page.getByRole("button", { name: "New game", exact: true }).click();
        await page.waitForFunction(() => probe.opened() === 0);
        await sleep(SEEN_MS);
      }
      report("First open on no-guess Expert, median", spans(times));
    }),

  block: () =>
    withPage(async (page) => {
      const longest = async (name, act) => {
        await page.evaluate(() => probe.watchBlocks());
        await act();
        await sleep(100);
        await page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 100 });
        await sleep(100);
        report(`Longest block, ${name}`, ms([await page.evaluate(() => probe.block)]));
      };
      for (const [board, cell] of [
        ["100x100/2000", "AX50"],
        ["30x16/170", "O8"],
        ["30x30/240", "O15"],
      ]) {
        await arrive(page, `/?board=${board}&no_guess=1&seed=1`);
        await longest(`no-guess ${board}`, () => open(page, [cell], false));
        if (!(await page.evaluate(() => probe.opened()))) throw new Error(`No board was dealt for ${board}.`);
      }
      const { link, safe } = layout("100x100/2000", 1);
      await arrive(page, link);
      for (let move = 0; move < samples * 8; move++) await open(page, safe.splice(0, 200), false);
      for (const name of ["Hint", "Odds"]) {
        // Found beforehand, since Playwright's search runs on the page's main thread.
        const { x, y } = await page.getByRole("button", { name, exact: true }).boundingBox();
        await longest(`${name.toLowerCase()} on 100x100/2000`, () => page.mouse.click(x + 8, y + 8));
      }
    }),

  async move() {
    for (const rate of [4, 1]) {
      let least;
      const time = (name, url, next) =>
        withPage(async (page, devtools) => {
          await page.route("/bare/*", (route) => route.fulfill({ contentType: "text/html", body: BARE[url.slice(6)] }));
          await arrive(page, url);
          await devtools.send("Emulation.setCPUThrottlingRate", { rate });
          const times = [];
          while (await next(page, times.length)) times.push(...(await timings(page)).map((move) => move.paint));
          least ??= percentile(times, 0.95);
          const ratio = (percentile(times, 0.95) / least).toFixed(2);
          report(
            `${times.length} opens, ${name}, CPU slowed ${rate}x`,
            `median ${ms(times)}, p95 ${ms(times, 0.95)}, ratio ${ratio}, worst ${ms(times, 1)}`,
          );
        });
      for (const name of Object.keys(BARE)) {
        await time(`bare ${name}`, `/bare/${name}`, async (page, done) => {
          await page.evaluate(() => globalThis.cover());
          return done < samples * 40 && open(page, ["A1"]);
        });
      }
      for (const [name, board] of [
        ["Expert", "expert"],
        ["hex Hard", "hard"],
      ]) {
        const { link, safe } = layout(board, 1);
        await time(name, link, (page) => open(page, safe));
        if (rate === 1) continue;
        const wins = [];
        for (let round = 0; round < samples * 2 + 3; round++) wins.push(await winningMove(link, safe, rate));
        const ratio = (percentile(wins, 0.5) / least).toFixed(2);
        report(
          `${wins.length} winning moves, ${name}, CPU slowed ${rate}x`,
          `median ${ms(wins)}, ratio ${ratio}, worst ${ms(wins, 1)}`,
        );
      }
    }
  },

  load: () =>
    withPage(async (page, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
      const ready = await visit(page, "/");
      await page.waitForLoadState("networkidle");
      const { paint, html, first, later, loaded } = await page.evaluate(() => {
        const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
        const files = [...new Map(entries.map((entry) => [entry.name, entry])).values()];
        // The page can ask for nothing until its main module is here.
        const running = files.find((file) => file.name.endsWith("minesweeper_bg.wasm")).responseEnd;
        const bytes = (isLate) =>
          files
            .filter((file) => file.startTime > running === isLate)
            .reduce((sum, file) => sum + file.encodedBodySize, 0);
        const paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
        const loaded = Math.max(...files.map((file) => file.responseEnd));
        return { paint, html: files[0].encodedBodySize, first: bytes(false), later: bytes(true), loaded };
      });
      report("Slow 4G, first paint / playable / all chunks", `${ms([paint])} / ${ms([ready])} / ${ms([loaded])}`);
      report("Compressed bytes, HTML / first load / later", `${html} / ${first} / ${later}`);
    }),

  async revisit() {
    let isSilent = false;
    const { hostname, port } = new URL(origin);
    const line = createServer((near) => {
      const far = connect(Number(port), hostname);
      near.pipe(far);
      far.on("data", (bytes) => isSilent || near.write(bytes));
      for (const socket of [near, far]) socket.unref().on("error", () => {});
    });
    await once(line.unref().listen(0, "127.0.0.1"), "listening");
    const home = `http://127.0.0.1:${line.address().port}/`;
    const revisits = async (page) => {
      await visit(page, home);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      for (const name of ["good", "silent"]) {
        isSilent = name === "silent";
        const times = [];
        for (let sample = 0; sample < samples; sample++) {
          await sleep(500);
          times.push(await visit(page, home));
        }
        report(`A later visit on a ${name} line, median to playable`, ms(times));
      }
    };
    await withPage(revisits, "allow");
  },

  ranked: () =>
    withPage(async (page) => {
      const proxy = await delayingProxy();
      try {
        await visit(page, `http://127.0.0.1:${proxy.address().port}/?board=expert&ranked=1`);
        await open(page, ["O8"]);
        await timings(page);
        await sleep(ROUND_TRIP_MS * 4);
        // The layout is secret, so it is read from the database.
        const query =
          "import sqlite3; print(*sqlite3.connect('minesweeper.db').execute('SELECT MAX(mines) FROM games').fetchone())";
        const bytes = Buffer.from(
          execFileSync("python3", ["-c", query], { cwd: folder, encoding: "utf8" }),
          "base64url",
        );
        const isMine = (index) => (bytes[index >> 3] >> (index % 8)) & 1;
        // Cells beside a mine, since a cascade could open a later target before its own reply does.
        const indices = Array.from({ length: 480 }, (_, index) => index).filter(
          (index) => index % 30 > 0 && !isMine(index) && isMine(index - 1),
        );
        let [due, moves] = [performance.now(), 0];
        for (const index of indices) {
          if (moves === samples * 8) break;
          if (!(await open(page, [cellName(index, 30)]))) continue;
          moves += 1;
          await sleep(Math.max(0, (due += 125) - performance.now()));
        }
        const times = (await timings(page)).map((time) => time.paint);
        report(
          `Ranked, ${ROUND_TRIP_MS} ms away, 8 moves/s, median / p95`,
          `${ms(times)} / ${ms(times, 0.95)} to paint`,
        );
      } finally {
        proxy.close();
      }
    }),

  progress: () => timeProgress(browser, origin, samples, report),
  sync: () => timeSync(browser, origin, samples, report),
  advice: () => timeAdvice(browser, origin, binary, samples, report),
};

const folder = mkdtempSync(join(tmpdir(), "minesweeper-bench-"));
// An empty environment, since an inherited MINESWEEPER_DATABASE_URL would aim this at a real site.
const server = spawn(binary, ["serve", "--listen", "127.0.0.1:0", "--data-dir", ".", "--log-level", "warn"], {
  cwd: folder,
  env: {},
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
setTimeout(
  () => {
    throw new Error("The benchmark took too long.");
  },
  600_000 + samples * 60_000,
).unref();

const origin = String(await once(server.stdout, "data")).match(/http:\S+/)[0];
const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((path) => join(path, name)),
);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu"],
});
for (const name of flags.only?.split(",") ?? Object.keys(benchmarks)) await benchmarks[name]();
await browser.close();
process.exit();
