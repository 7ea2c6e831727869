// The game that starts is the one that the start screen, or a link, has shown.
import { TINY } from "../../support/api";
import { WALL, WALL_OPENED, WALL_REST } from "../../support/boards";
import type { Game } from "../../support/game";
import { layoutLink } from "../../support/layout";
import { RANKED, begin, win } from "../../support/ranked";
import { dealt } from "../../support/storage";
import { expect, test } from "../../support/test";

const CHALLENGE = `${layoutLink(WALL)}&beat=12345`;
const TIME_TO_BEAT = /A challenge: clear this board in under 12\.345\ss/;

async function expectLit(game: Game, ...names: string[]): Promise<void> {
  for (const name of names) await expect(game.button(name)).toHaveAttribute("aria-pressed", "true");
}

async function close(game: Game): Promise<void> {
  await game.button("Close").click();
  await expect(game.page.getByRole("dialog")).toBeHidden();
  await game.look();
}

test("Two clues puts Ranked out, and Ranked brings back the logic that it has", async ({ game, page }) => {
  await game.visit();
  await game.choose();
  await game.button("Ranked").click();
  await page.getByLabel("No guessing").check();
  await expectLit(game, "Ranked", "Deep");
  await game.button("Two clues").click();
  await expectLit(game, "Practice", "Two clues");
  await game.button("Ranked").click();
  await expectLit(game, "Ranked", "Deep");

  await game.button("Two clues").click();
  await page.getByRole("button", { name: "Beginner" }).click();
  await expect(game.chooser).toContainText("Beginner no guess");
  await expect(game.button("Hint")).toBeVisible();
});

test("No guessing and Hint tiles apply at once to a board with no move, and after a reload", async ({ game, page }) => {
  await game.visit("/?board=intermediate");
  await game.choose();
  await page.getByLabel("No guessing").check();
  await game.button("Always").click();
  await close(game);
  await expect(game.chooser).toContainText("Intermediate no guess");
  await game.reload();
  await expect(game.chooser).toContainText("Intermediate no guess");
  await game.open("H8");
  expect((await dealt(game)).hints).not.toEqual([]);
});

test("No guessing and Hint tiles set in mid-game apply to the next game, after a reload too", async ({
  game,
  page,
}) => {
  await game.visit("/?board=intermediate");
  await game.open("H8");
  expect((await dealt(game)).hints).toEqual([]);
  const rows = await game.rows();
  await game.choose();
  await page.getByLabel("No guessing").check();
  await game.button("Always").click();
  await close(game);
  await game.reload();
  await game.expectRows(rows);
  await expect(game.chooser).not.toContainText("no guess");

  await game.button("New game").click();
  await expect(game.chooser).toContainText("Intermediate no guess");
  await game.look();
  await game.open("H8");
  expect((await dealt(game)).hints).not.toEqual([]);
});

test("after two Retries the next game still needs no guess, and is ranked", async ({ game, page, startServer }) => {
  const server = await startServer({ config: TINY });
  await begin(game, server.url + RANKED);
  await win(game, "5x5/4");
  const [mine = ""] = await game.names(":not([data-state=open])");
  await game.button("Retry").click();
  await game.look();
  await game.open(mine);
  await game.button("Retry").click();
  await expect(game.cells("covered")).toHaveCount(25);

  const created = page.waitForRequest("**/api/v1/games", { timeout: 10_000 });
  await game.button("New game").click();
  expect((await created).postDataJSON()).toMatchObject({ board: "5x5/4", no_guess: true });
  await game.choose();
  await expectLit(game, "Ranked", "Deep");
});

test("a reloaded leaderboard's link starts a new game, and not the win that led there", async ({
  game,
  page,
  startServer,
}) => {
  const server = await startServer({ config: TINY });
  await begin(game, server.url + RANKED);
  await win(game, "5x5/4");
  await page.getByRole("link", { name: "Scores" }).click();
  await expect(page).toHaveURL(/\/leaderboards/);
  await page.reload();
  await page.waitForFunction(() => "runJob" in Reflect.get(globalThis, "minesweeper"));
  await page.waitForLoadState("networkidle");
  await page.getByRole("link", { name: "Play this board ranked" }).click();
  await game.ready();
  await expect(game.cells("covered")).toHaveCount(25);
  await expect(game.result).toBeHidden();
});

test(
  "a challenge opened in mid-game shows its time, and waits while the player goes back",
  { tag: "@phone" },
  async ({ game, page }) => {
    await game.visit("/?board=dense");
    await game.open("E5");
    await expect(game.cells("open")).not.toHaveCount(0);
    const rows = await game.rows();
    await game.visit(CHALLENGE);
    await expect(page.getByText(TIME_TO_BEAT)).toBeInViewport();
    await game.button("Back to the unfinished game").click();
    await game.expectRows(rows);

    await game.reload();
    await (
      await game.unfinished()
    )
      .filter({ hasText: /12\.345\ss to beat/ })
      .getByRole("button", { name: "Continue" })
      .click();
    await expect(page.getByText(TIME_TO_BEAT)).toBeInViewport();
    await game.look();
    await game.open("A1", ...WALL_REST);
    await expect(page.getByTestId("challenge")).toContainText("12.345");
  },
);

test("a link opens with the end of its sentence stuck to it", async ({ game, page }) => {
  await game.visit(`${CHALLENGE}).`);
  await expect(page.getByText(TIME_TO_BEAT)).toBeVisible();
  await game.visit(`${layoutLink(WALL)}).`);
  await game.open("A1");
  await game.expectRows(WALL_OPENED);
});
