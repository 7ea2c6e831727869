// Progress: what is kept of each game, the figures, the file, and storage that refuses.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { WALL, WALL_REST } from "../../support/boards";
import { Game } from "../../support/game";
import { download, history, upload } from "../../support/progress";
import { begin, win as winRanked } from "../../support/ranked";
import { finish, plant, stored } from "../../support/storage";
import { expect, test } from "../../support/test";

async function win(game: Game) {
  await game.visit("/?board=7x7/12");
  await game.open("D4");
  await finish(game);
}

async function expectTotals(page: Page, played: number, won: number) {
  await expect(page.getByTestId("games-played")).toHaveText(String(played));
  await expect(page.getByTestId("games-won")).toHaveText(String(won));
}

const rows = (page: Page, table: string) => page.getByRole("table", { name: table }).locator("tbody tr");

test(
  "a win, a loss and a game given up are counted once, with a replay and a lesson",
  { tag: "@both" },
  async ({ game, page, context }) => {
    await page.goto("/progress");
    await expectTotals(page, 0, 0);
    await win(game);
    await expect(game.result).toContainText("Your first win on this board");
    await game.button("Play again").click();
    await game.look();
    await game.open("D4");
    await game.button("New game").click();
    await game.load(WALL);
    await game.open("A1", "E2");
    await expect(game.result).toBeVisible();
    await game.reload();
    const other = await context.newPage();
    await Promise.all([other.goto("/progress"), game.goTo("Me")]);
    await expectTotals(other, 3, 1);
    await other.close();
    await expectTotals(page, 3, 1);

    await expect(rows(page, "Games")).toHaveText([/Lost mistake, known layout/]);
    await expect(page.getByTestId("missed").getByRole("link")).toHaveAttribute("href", /^\/learn\/./);
    await page.getByRole("combobox").selectOption({ index: 1 });
    await expect(rows(page, "Games")).toHaveText([/Given up/, /Won/]);
    await expect(page.getByTestId("day-streak")).toHaveText("1");
    await rows(page, "Best ten").getByRole("link").click();
    await expect(page.getByTestId("verdict")).toContainText("Move 1 of");
    await page.reload();
    await expect(page.getByTestId("verdict")).toContainText("opened D4");
  },
);

test("a ranked win is kept too", async ({ game, page }) => {
  await begin(game);
  await winRanked(game);
  await game.goTo("Me");
  await expect(rows(page, "Games")).toHaveText([/Won ranked/]);
});

test("a released best is among the best ten", async ({ page }) => {
  const best = { board: "9x9/10", hint_tiles: false, no_guess: null, time_ms: 12_345, moves: 20 };
  await plant(page, { "minesweeper.bests": JSON.stringify({ version: 1, data: [best] }) });
  await page.goto("/progress");
  await expect(rows(page, "Best ten")).toHaveText([/12\.345\s*Earlier/]);
});

test(
  "charts have axes, units, a trend and a table, and the list goes back a page at a time",
  { tag: "@both" },
  async ({ game, page }) => {
    await page.goto("/progress");
    await upload(page, history(40));
    await expectTotals(page, 40, 30);
    const chart = page.getByRole("img", { name: /^Time of each win in s\. Trend over 30 wins: down/ });
    await expect(chart.locator("circle")).toHaveCount(30);
    await expect(chart).toContainText(/^s\d.*Jan 1, 2026/);
    await page.getByText("As a table").first().click();
    await expect(rows(page, "Time")).toHaveCount(30);
    await game.button("More games").dblclick();
    await expect(rows(page, "Games")).toHaveCount(30);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  },
);

test("a file merges into another browser once, a bad one changes nothing, and Erase asks first", async ({
  game,
  page,
  browser,
  server,
}) => {
  await win(game);
  await page.goto("/progress");
  const text = await readFile(await download(page, "Export"), "utf8");
  expect((await readFile(await download(page, "CSV"), "utf8")).split("\r\n")).toEqual([
    expect.stringMatching(/^date,/),
    expect.stringContaining(",won,"),
    "",
  ]);

  const second = new Game(await (await browser.newContext({ baseURL: server.url })).newPage());
  const status = second.page.getByTestId("data-status");
  await second.load(WALL);
  await second.open("A1", ...WALL_REST);
  await second.page.goto("/progress");
  for (const [file, words] of [
    [`\ufeff${text}`, "Imported 1 new game; 0 already here."],
    [text, "Imported 0 new games; 1 already here."],
    [text.slice(0, -20), "The file is cut short. Nothing was changed."],
    ["date,time", "This is not a progress file"],
  ] as const) {
    await upload(second.page, file);
    await expect(status).toContainText(words);
    await expectTotals(second.page, 2, 2);
  }
  expect(await stored(second.page, "bests")).toBe(await stored(page, "bests"));

  for (const [answer, left] of [
    ["Keep it", 2],
    ["Erase it all", 0],
  ] as const) {
    await second.button("Erase").click();
    await second.button(answer).click();
    await expectTotals(second.page, left, left);
  }
  await second.page.reload();
  await expectTotals(second.page, 0, 0);
  expect(await stored(second.page, "bests")).toBeNull();
  await second.page.context().close();
});

for (const isKept of [true, false]) {
  test(`a browser that ${isKept ? "promises" : "declines"} to keep the storage`, async ({ game, page }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = () => Promise.resolve(answer).finally(() => (document.body.dataset.asked = ""));
    }, isKept);
    await win(game);
    await page.goto("/progress");
    await expect(page.locator("body[data-asked]")).toBeVisible();
    await expect(page.getByTestId("may-be-cleared")).toBeVisible({ visible: !isKept });
  });
}

test("with storage full play goes on, the page says so, and the game is kept once there is room", async ({
  game,
  page,
  server,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await page.goto("/manifest.webmanifest");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 1 });
  await win(game);
  await expect(game.result.getByText(/Storage is full/)).toBeInViewport();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.url });
  await page.goto("/progress");
  await expectTotals(page, 1, 1);
});

test("with IndexedDB blocked play goes on, and the page says so", async ({ game, page }) => {
  // A worker's script is a blob, so this is the way in.
  await page.addInitScript(() => {
    const refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };";
    globalThis.Blob = class extends Blob {
      constructor(parts: BlobPart[], options: BlobPropertyBag) {
        super([refusal, ...parts], options);
      }
    } as typeof Blob;
  });
  await win(game);
  await expect(game.result).toContainText("Storage is blocked");
  await game.goTo("Me");
  await expect(page.getByRole("alert")).toContainText("Storage is blocked");
});
