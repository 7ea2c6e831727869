// Personal bests: by time and by moves, for each board and its options, and only for unaided games.
import { Game } from "../support/game";
import { dealt, finish, stored } from "../support/storage";
import { expect, test } from "../support/test";

/** The first click in the middle leaves just one safe cell, so a clean win takes two moves. */
const BOARD = "/?board=5x5/15";

async function win(game: Game, { seconds, wasted }: { seconds: number; wasted: number }) {
  await game.open("C3", ...Array<string>(wasted).fill("C3"));
  await game.page.clock.runFor(seconds * 1000);
  await finish(game);
}

test("the best time and the fewest moves are kept apart, across visits", async ({ game, page }) => {
  await page.clock.install();
  await game.visit(BOARD);
  await page.clock.pauseAt(Date.now() + 60_000);
  const games = [
    { seconds: 5.5, wasted: 1, line: /^5\.\d+ s.*New personal best/ },
    { seconds: 3.5, wasted: 2, line: /^3\.\d+ s.*New best time/ },
    { seconds: 9.5, wasted: 0, line: /^9\.\d+ s.*New fewest moves/ },
    { seconds: 9.5, wasted: 1, line: /Personal best: 3\.\d+ s, 2 moves/ },
  ];
  for (const { line, ...pace } of games) {
    await page.clock.runFor(500);
    await game.button("New game").click();
    await page.clock.runFor(500);
    await win(game, pace);
    await page.clock.runFor(100);
    await expect(game.result).toContainText(line);
  }
  await page.goto("/");
  await expect(game.result).toContainText(/Personal best: 3\.\d+ s, 2 moves/);
});

test("another board, or hint tiles, has bests of its own", async ({ game }) => {
  for (const query of ["5x5/15", "6x6/18", "6x6/18&hint_tiles=1"]) {
    await game.visit(`/?board=${query}`);
    await game.open("C3");
    await finish(game);
    await expect(game.result).toContainText("New personal best");
  }
});

test("a board that the first tap clears sets no best, and says why", async ({ game }) => {
  await game.visit("/?board=5x5/24");
  await game.open("C3");
  await expect(game.result).toContainText("none yet (this layout was too easy to set one)");
});

const helpOn = (game: Game) => game.page.locator("[data-testid=hint], [data-risk]").first();

for (const help of ["Hint", "Odds"]) {
  test(`a game that used ${help} sets no best, even after a reload`, async ({ game }) => {
    await game.visit(BOARD);
    await game.open("C3");
    await game.button(help).click();
    await expect(helpOn(game)).toBeVisible();
    await game.reload();
    await finish(game);
    await expect(game.result).toContainText("none yet (this game sets none)");
  });
}

const ELSEWHERE: Record<string, { act: (other: Game) => Promise<void>; line: string }> = {
  "a hint": {
    act: (other) =>
      other
        .button("Hint")
        .click()
        .then(() => helpOn(other).waitFor()),
    line: "this game sets none",
  },
  "only a look": { act: (other) => other.settle(), line: "New personal best" },
};

for (const [what, { act, line }] of Object.entries(ELSEWHERE)) {
  test(`after ${what} in a second tab, a win says "${line}"`, async ({ game, context }) => {
    await game.visit(BOARD);
    await game.open("C3");
    const { mines } = await dealt(game);
    const other = new Game(await context.newPage());
    await other.visit();
    await act(other);
    await other.settle();
    await other.visit("/?board=4x4/15");
    await other.open("A1");
    await expect(other.status).toHaveText("Victory");
    await game.page.bringToFront();
    await game.reload();
    await game.open(...(await game.names("[data-state=covered]")).filter((name) => !mines.includes(name)));
    await expect(game.result).toContainText(line);
  });
}

test("a retry and a link set no best", async ({ game, page }) => {
  await game.visit(BOARD);
  await game.open("C3", "C3");
  await finish(game);
  const bests = await stored(page, "bests");
  await game.button("Retry").click();
  await game.open("C3");
  await finish(game);
  await expect(game.result).toContainText("this game sets none");
  await game.load(["*.", "**"]);
  await game.open("B1");
  await expect(game.result).toContainText("this game sets none");
  expect(await stored(page, "bests")).toBe(bests);
});
