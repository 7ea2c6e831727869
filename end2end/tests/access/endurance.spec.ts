// What a tab costs over time: the work that it does while idle, and what a thousand games leave behind.
import type { Page } from "@playwright/test";
import { WALL, WALL_REST } from "../../support/boards";
import type { Game } from "../../support/game";
import { expect, test } from "../../support/test";

interface Work {
  timers: number;
  frames: number;
  /** The test id, or else the tag, of each element that has changed. */
  changed: string[];
}

declare global {
  interface Window {
    work: Work;
    wasmMemory: WebAssembly.Memory;
  }
}

/** Runs in the page, before its own scripts but after the fake clock's. */
function countWork(): void {
  window.work = { timers: 0, frames: 0, changed: [] };
  const kinds = {
    setTimeout: "timers",
    setInterval: "timers",
    requestIdleCallback: "timers",
    requestAnimationFrame: "frames",
  } as const;
  for (const [name, kind] of Object.entries(kinds)) {
    const schedule = Reflect.get(window, name);
    const counted = (callback: (...args: unknown[]) => void, ...rest: unknown[]) =>
      schedule((...args: unknown[]) => (window.work[kind]++, callback(...args)), ...rest);
    Reflect.set(window, name, counted);
  }
  new MutationObserver((records) => {
    for (const { target } of records) {
      const element = target instanceof Element ? target : target.parentElement;
      window.work.changed.push(
        element?.closest<HTMLElement>("[data-testid]")?.dataset.testid ?? element?.localName ?? "",
      );
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** What the page does in ten seconds of the fake clock, after two in which to come to rest. */
async function idle(page: Page) {
  await page.clock.runFor(1000);
  // Animations keep the real time.
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await page.waitForTimeout(100);
  await page.clock.runFor(1000);
  await page.evaluate(() => (window.work = { timers: 0, frames: 0, changed: [] }));
  let requests = 0;
  page.on("request", () => requests++);
  await page.clock.runFor(10_000);
  const work = await page.evaluate(() => ({ ...window.work, animations: document.getAnimations().length }));
  return { ...work, changed: [...new Set(work.changed)], requests };
}

// It also looks at the date once a minute, which is longer than this watches.
test("an idle page does no work beyond the clock", { tag: "@both" }, async ({ game, page }) => {
  const nothing = { timers: 0, frames: 0, changed: [], animations: 0, requests: 0 };
  await page.clock.install();
  await page.addInitScript(countWork);
  await game.load(WALL);
  await game.preloaded();
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await idle(page), "before a game").toEqual(nothing);

  await game.open("A1");
  await expect(game.moves).toHaveText("1");
  expect(await idle(page), "in a game").toEqual({ ...nothing, timers: 10, changed: ["timer"] });

  await game.open(...WALL_REST);
  await page.clock.runFor(100);
  await expect(game.result).toBeVisible();
  expect(await idle(page), "after a game").toEqual(nothing);
});

/** Runs in the page, before its own scripts. */
function exposeWasmMemory(): void {
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const made = await Reflect.apply(instantiate, self, args);
      // The chunks share the first module's.
      window.wasmMemory ??= (made.instance ?? made).exports.memory;
      return made;
    },
  });
}

/** Runs in the page. Plays games to their end with a screen reader's clicks, and counts the endings. */
async function playGames(games: number) {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const press = (label: string) =>
    [...document.querySelectorAll("button")].find((button) => button.textContent?.startsWith(label))!.click();
  // Unlike a timer's, a message's turn comes at once.
  const { port1, port2 } = new MessageChannel();
  const turn = () => new Promise((done) => ((port1.onmessage = done), port2.postMessage(0)));
  const choose = async (preset: string) => {
    find("[data-testid=choose-board]")!.click();
    await turn();
    press(preset);
  };
  const endings: Record<string, number> = {};
  for (let played = 1; played <= games; played++) {
    // The saved game says where the mines are. Every other game steps on one.
    const isMine = (cell: Element) => {
      const bits = atob(
        JSON.parse(localStorage.getItem("minesweeper.game")!)
          .data.record.mines.replaceAll("-", "+")
          .replaceAll("_", "/"),
      );
      const [row, column] = [cell.parentElement!.ariaRowIndex, cell.ariaColIndex].map((index) => Number(index) - 1);
      const index = row! * Number(find("[role=grid]")!.ariaColCount) + column!;
      return Boolean((bits.charCodeAt(index >> 3) >> (index % 8)) & 1);
    };
    let cell = find("[data-cell=C3]") ?? undefined;
    while (cell && find("[data-testid=status]")!.textContent === "Playing") {
      cell.click();
      await turn();
      cell = [...document.querySelectorAll<HTMLElement>("[data-state=covered]")].find(
        (covered) => isMine(covered) === (played % 2 === 0),
      );
    }
    const ending = find("[data-testid=status]")!.textContent!;
    endings[ending] = (endings[ending] ?? 0) + 1;
    while (!find("[data-testid=result]")) await new Promise((done) => setTimeout(done));
    if (played % 10 === 0) await choose(played % 20 === 0 ? "Beginner" : "Hex Easy");
    else press("Play again");
    await turn();
  }
  port1.close();
  return endings;
}

async function footprint(game: Game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  // A timer holds each panel until its pause is over, even one that has gone.
  await game.page.waitForTimeout(1000);
  // Finalizers run between collections, and let go of more.
  for (let round = 0; round < 3; round++) {
    await game.settle();
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize: heap } = await devtools.send("Runtime.getHeapUsage");
  return { nodes, listeners, heap, wasm: await game.page.evaluate(() => window.wasmMemory.buffer.byteLength) };
}

test("a thousand games leave the DOM, the listeners and both heaps flat", async ({ game, page, startServer }) => {
  // It measures no time, and takes minutes on a slow machine.
  test.setTimeout(600_000);
  // Small boards in a small window keep it short.
  await page.setViewportSize({ width: 360, height: 640 });
  const difficulties = {
    square: { beginner: { columns: 5, rows: 5, mines: 4 } },
    hex: { easy: { radius: 2, mine_percent: 21 } },
  };
  const server = await startServer({ config: { difficulties } });
  await page.addInitScript(exposeWasmMemory);
  await game.visit(`${server.url}/?board=beginner`);
  await game.preloaded();
  await page.evaluate(playGames, 100);
  const before = await footprint(game);
  const endings = await page.evaluate(playGames, 1000);
  const after = await footprint(game);

  expect(endings).toEqual({ Victory: expect.any(Number), "Game Over: Loss": expect.any(Number) });
  // Leptos keeps a template of each static view once it has drawn it, and a rare one may first come late.
  // A leak would be at least 100 nodes, one for each change of board.
  expect.soft(after.nodes - before.nodes, "growth of the DOM").toBeLessThan(20);
  expect.soft(after.listeners, "listeners").toBeLessThanOrEqual(before.listeners);
  // The first allows for code that is compiled late, and the second for fragmentation.
  expect.soft(after.heap - before.heap, "growth of the JavaScript heap").toBeLessThan(256 * 1024);
  expect.soft(after.wasm - before.wasm, "growth of the WebAssembly memory").toBeLessThanOrEqual(512 * 1024);
});
