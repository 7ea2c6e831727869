// What the browser keeps: the game across reloads and tabs, storage that is damaged, full or
// blocked, and the released formats, which every later release must still open.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { WALL, WALL_OPENED } from "../support/boards";
import { Game } from "../support/game";
import { dealt, finish, plant, stored } from "../support/storage";
import { expect, test } from "../support/test";

test("a game survives a reload and a closed tab", async ({ game, page, context }) => {
  await game.visit();
  await game.open("E5");
  await game.flag((await dealt(game)).mines[0]!);
  await expect(game.minesLeft).toHaveText("14");
  const rows = await game.rows();
  await game.reload();
  await game.expectRows(rows);
  await page.close();
  const reopened = new Game(await context.newPage());
  await reopened.visit();
  await reopened.expectRows(rows);
  await expect(reopened.moves).toHaveText("2");
  await expect(reopened.minesLeft).toHaveText("14");
});

test("a move made in the page's last moment is saved", async ({ game }) => {
  await game.load(WALL);
  const saved = await game.cell("A1").evaluate((cell: HTMLElement) => {
    cell.click();
    dispatchEvent(new Event("pagehide"));
    return localStorage.getItem("minesweeper.game");
  });
  expect(JSON.parse(saved!).data.record.moves).toEqual(["0oA1"]);
});

test("flags placed before the first click survive a reload, and cost no mines", async ({ game }) => {
  await game.visit();
  await game.flag("A1", "J10");
  await game.reload();
  await game.open("E5");
  expect((await dealt(game)).mines).toHaveLength(15);
  expect(await game.names("[data-state=flagged]")).toEqual(["A1", "J10"]);
  await expect(game.minesLeft).toHaveText("13");
});

test("after a loss and a new start, a reload shows the new game", async ({ game }) => {
  await game.load(WALL);
  await game.open("E2");
  await game.button("Play again").click();
  await game.flag("A1");
  await game.reload();
  await expect(game.status).toHaveText("Playing");
  expect(await game.names(":not([data-state=covered])")).toEqual(["A1"]);
});

test("a board in the URL wins over a saved game of another board", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.visit("/?board=beginner");
  await expect(game.cells("covered")).toHaveCount(81);
  await game.button("Go back to it").click();
  await game.expectRows(WALL_OPENED);
});

const damages: Record<string, (text: string) => string> = {
  "cut short": (text) => text.slice(0, 60),
  "of a later version": (text) => text.replace('"version":1', '"version":99'),
  "with a move off the board": (text) => text.replace("oC3", "oZ99"),
  "with mines that do not fit": (text) => text.replace(/"mines":"[^"]+"/, '"mines":"AQ"'),
};
for (const [how, damage] of Object.entries(damages)) {
  test(`a save ${how} is set aside, and the bests stay`, async ({ game, page }) => {
    await game.visit("/?board=5x5/15");
    await game.open("C3");
    await finish(game);
    await expect(game.result).toContainText("New personal best");
    const [damaged, bests] = [damage((await stored(page, "game"))!), await stored(page, "bests")];
    await plant(page, { "minesweeper.game": damaged });
    await game.visit();
    await expect(game.cells("covered")).toHaveCount(100);
    await expect(game.grid).toBeVisible();
    expect(await stored(page, "game.damaged")).toBe(damaged);
    expect(await stored(page, "bests")).toBe(bests);
    await game.visit("/?board=5x5/15");
    await game.open("C3", "C3");
    await finish(game);
    await expect(game.result).toContainText(/Personal best: [\d.]+ s, 2 moves|New best time/);
  });
}

const faults = {
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  },
};
for (const [fault, cause] of Object.entries(faults)) {
  test(`with storage ${fault} the game still plays`, async ({ game, page }) => {
    await page.addInitScript(cause);
    await game.visit("/?board=5x5/24");
    await game.inSettings((dialog) => dialog.getByRole("button", { name: "Dark" }).click());
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await game.flag("A1");
    await expect(page.getByText("closing the tab will lose the game")).toBeVisible();
    await game.open("C3");
    await expect(game.status).toHaveText("Victory");
    await game.button("Play again").click();
    await expect(game.cells("covered")).toHaveCount(25);
    await expect(page.evaluate(() => localStorage.setItem("one more", "thing"))).rejects.toThrow();
  });
}

/** A fixture is what a release wrote. It is never regenerated: a new format adds a new file. */
async function plantFixture(page: Page, name: string) {
  const file = readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8");
  const items = Object.entries(JSON.parse(file) as object).map(([key, value]) => [key, JSON.stringify(value)]);
  await plant(page, Object.fromEntries(items));
}

test("storage with a library of games opens whole", async ({ game, page }) => {
  await plantFixture(page, "storage-library");
  await game.visit("/?board=expert");
  await expect(game.button("Flag")).toHaveAttribute("aria-pressed", "true");
  const games = await game.unfinished();
  await expect(games).toContainText([/Beginner.*3 moves · ranked/, /6x5\/2.*2 moves/]);
  await games.last().getByRole("button", { name: "Continue" }).click();
  await game.expectRows(WALL_OPENED.with(1, "0001F#"));
});

test("the game that version 1 wrote joins the library", async ({ game, page }) => {
  await plantFixture(page, "storage-v1");
  await game.visit("/?board=beginner");
  await game.flag("A1");
  await game.reload();
  await (await game.unfinished()).filter({ hasText: "Hex Easy" }).getByRole("button", { name: "Continue" }).click();
  await expect(game.moves).toHaveText("3");
});

test("storage written by version 1 opens whole", async ({ game, page }) => {
  await plantFixture(page, "storage-v1");
  await game.visit();

  await expect(game.chooser).toContainText("Hex Easy no guess");
  await game.expectRows([
    "#F100",
    "##1000",
    "#*10000",
    "#1100011",
    "#100012##",
    "#1001*##",
    "10112##",
    "01####",
    "01###",
  ]);
  await expect(game.moves).toHaveText("3");
  expect(Number(await game.timer.textContent())).toBeGreaterThanOrEqual(42);
  expect(await game.cellSize("E5")).toBeCloseTo(106.25, 0);

  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await game.inSettings(async (dialog) => {
    await expect(dialog.getByLabel("Long press")).toHaveValue("500");
    await expect(dialog.getByLabel("Click or tap a number to open around it")).not.toBeChecked();
    await expect(dialog.getByLabel("Vibration")).not.toBeChecked();
    await expect(dialog.getByRole("button", { name: /^Flag\s*M$/ })).toBeVisible();
  });

  await page.keyboard.press("0");
  await finish(game);
  await expect(game.result).toContainText("Personal best: 12.345 s, 4 moves");
  await game.chooser.click();
  await expect(page.getByRole("button", { name: /^Classic/ })).toContainText("18 mines");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".damaged")))).toEqual([]);
});
