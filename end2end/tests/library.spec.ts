// The library of games: what the start screen lists, and what tabs do to a game that they share.
// `crates/session` tries these in every order; here they meet a real browser's storage.
import type { BrowserContext } from "@playwright/test";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { Game } from "../support/game";
import { expect, test } from "../support/test";

/** A second tab on `/`. One that is asleep, as a frozen tab is, hears nothing of other tabs' writes. */
async function secondTab(context: BrowserContext, isAsleep: boolean) {
  const page = await context.newPage();
  if (isAsleep)
    await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const game = new Game(page);
  await game.visit();
  return game;
}

async function beginWall(game: Game) {
  await game.load(WALL);
  await game.open("A1");
  await game.expectRows(WALL_OPENED);
}

test("a link finished in a second tab leaves the half-played game to resume", async ({ game, page, context }) => {
  await game.visit("/?board=intermediate");
  await game.open("H8");
  const [rows, other] = [await game.rows(), new Game(await context.newPage())];
  await beginWall(other);
  await other.open(...WALL_REST);
  await expect(other.status).toHaveText("Victory");
  await page.close();
  await other.page.close();
  await (await secondTab(context, false)).expectRows(rows);
});

for (const isAsleep of [false, true]) {
  const tab = isAsleep ? "a tab that slept through them" : "another tab";

  test(`five flags are not lost to one placed in ${tab}`, async ({ game, context }) => {
    await beginWall(game);
    const other = await secondTab(context, isAsleep);
    await game.flag("E1", "E2", "E3", "E4", "E5");
    await other.page.waitForFunction(() => localStorage["minesweeper.game"].includes("fE5"));
    await expect(other.moves).toHaveText(isAsleep ? "1" : "6");
    await other.flag("F1");
    await expect(game.moves).toHaveText("7");
    await game.reload();
    await game.expectRows(["0001FF", "0001F#", "0002F#", "0001F#", "0001F#"]);
  });

  test(`the moves that lose a game end it in ${tab}`, async ({ game, context }) => {
    await beginWall(game);
    const other = await secondTab(context, isAsleep);
    await game.open("E2");
    await other.page.waitForFunction(() => localStorage["minesweeper.game"].includes("oE2"));
    await other.open("E1");
    await expect(other.status).toHaveText("Game Over: Loss");
    await other.expectState("E1", "covered");
    await expect(other.result).toBeVisible();
  });
}

test(
  "the switch stays on Flag through a reload, even for a tap before the page is ready",
  { tag: "@phone" },
  async ({ game, page }) => {
    await game.load(WALL);
    await game.button("Flag").tap();
    await game.reload();
    await expect(game.button("Flag")).toHaveAttribute("aria-pressed", "true");

    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await page.reload({ waitUntil: "domcontentloaded" });
    await game.open("E2");
    release();
    await game.ready();
    await game.open("E4");
    await expect.poll(() => game.names("[data-state=flagged]")).toEqual(["E2", "E4"]);
  },
);

test(
  "a game stays listed after the first move of the next, and each can be continued",
  { tag: "@both" },
  async ({ game, page }) => {
    await beginWall(game);
    await game.chooser.click();
    await page.getByRole("button", { name: "Intermediate" }).click();
    await game.open("H8");
    await game.expectState("H8", "open");
    const rows = await game.rows();
    await game.reload();

    const games = await game.unfinished();
    await expect(games).toContainText(["Intermediate", /6x5\/2\s*71% · 1 move/]);
    await games.last().getByRole("button", { name: "Continue" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await game.expectRows(WALL_OPENED);
    await game.look();
    await game.open(...WALL_REST);
    await expect(game.status).toHaveText("Victory");

    await expect(await game.unfinished()).toHaveCount(1);
    await game.button("Continue").click();
    await game.expectRows(rows);
  },
);

test("a discard can be undone, and otherwise is for good", { tag: "@both" }, async ({ game, page }) => {
  await beginWall(game);
  await game.startAnother();
  await game.flag("A1");
  const games = await game.unfinished();
  for (const name of ["Discard", "Undo"]) await games.last().getByRole("button", { name }).click();
  await expect(game.button("Discard")).toHaveCount(2);
  await games.first().getByRole("button", { name: "Discard" }).click();
  await expect(games).toContainText(["Discarded", "71%"]);
  await page.keyboard.press("Escape");
  await expect(game.moves).toHaveText("0");
  await game.reload();
  await expect(game.moves).toHaveText("0");
  await expect(await game.unfinished()).toContainText(["71%"]);
  await expect(games).toHaveCount(1);
});

test("the list holds as many games as it says", async ({ game, page }) => {
  await game.visit();
  for (let games = 0; games < 22; games++) {
    await game.flag("A1");
    await game.startAnother();
  }
  await expect(await game.unfinished()).toHaveCount(20);
  await expect(page.getByText("Past 20 games, those of under 5 moves make room for new ones.")).toBeVisible();
});
