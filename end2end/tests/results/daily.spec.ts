// The daily boards: what the pages say of a player's own layout, and what a tab shows when the day ends under it.
import type { Page } from "@playwright/test";
import { Client, type GameView, solve } from "../../support/api";
import { WALL } from "../../support/boards";
import type { Game } from "../../support/game";
import { expect } from "../../support/hosting";
import { answered, begin, win } from "../../support/ranked";
import { test as base } from "../../support/system";

const DAILY = "/?daily=square";
/** The daily board on a site where it is quick to play. */
const [SMALL, SMALL_BOARD] = [
  { difficulties: { square: { intermediate: { columns: 6, rows: 6, mines: 6 } } } },
  "6x6/6",
];
/** How much of the day is left when a test of midnight begins. */
const EVENING_S = 600;

interface Evening {
  url: string;
  /** Puts the server's clock and the page's just past midnight. */
  end(): Promise<void>;
}

const test = base.extend<{ evening: Evening }>({
  evening: async ({ clock, page, startServer }, use) => {
    const toMidnight = Math.floor(86_400 - ((Date.now() / 1000) % 86_400));
    clock.setAhead(toMidnight - EVENING_S);
    const { url } = await startServer({ config: SMALL, env: clock.env });
    await page.clock.install();
    const end = async () => {
      clock.setAhead(toMidnight + 5);
      await page.clock.fastForward((EVENING_S + 5) * 1000);
    };
    await use({ url, end });
    await page.close();
  },
});

/** Opens safe cells until a mine is certain, and then that. */
async function lose(game: Game, board: string): Promise<void> {
  while ((await game.status.textContent()) === "Playing") {
    const { safe, mines } = solve(board, await game.rows());
    const cell = mines[0] ?? safe[0]!;
    await game.open(cell);
    await expect(game.cell(cell)).not.toHaveAttribute("data-state", "covered");
    await answered(game);
  }
  await expect(game.status).toHaveText("Game Over: Loss");
}

/** The game that the page is dealt in answer to `cause`. */
async function dealtAfter(page: Page, cause: () => Promise<unknown>): Promise<GameView> {
  const [reply] = await Promise.all([page.waitForResponse("**/api/v1/games", { timeout: 10_000 }), cause()]);
  return reply.json();
}

const dayAfter = ({ daily }: GameView) => new Date(Date.parse(daily!) + 86_400_000).toISOString().slice(0, 10);

test(
  "the pages say that a layout is the player's own, and a loss has its mines and review at once",
  { tag: "@both" },
  async ({ game, page }) => {
    await page.goto("/daily");
    await expect(page.getByText("You get a layout of your own, as hard as everyone else’s.")).toBeVisible();
    const { start } = await dealtAfter(page, () => page.getByRole("link", { name: "Play the square board" }).click());
    await expect(page.getByText("in your own layout")).toBeInViewport({ ratio: 1 });
    await expect(game.cell(start!)).toHaveAttribute("data-mark", "start");
    await game.look();
    await game.open(start!);
    await game.expectState(start!, "open");
    await lose(game, "16x16/40");
    await expect(game.cells("mine")).toHaveCount(39);
    await game.button("Review").click();
    await expect(page.getByRole("slider", { name: "Move" })).toBeVisible();
  },
);

test(
  "the daily board's introduction leaves room for the way back to a game",
  { tag: "@phone" },
  async ({ game, page }) => {
    await game.load(WALL);
    await game.open("A1");
    await game.visit(DAILY);
    await expect(page.locator("[data-mark=start]")).toHaveCount(1);
    await expect(page.getByText("your own layout")).toBeInViewport({ ratio: 1 });
    await expect(game.button("Back to the unfinished game")).toBeInViewport({ ratio: 1 });
  },
);

test("at midnight a daily board with no move gives way to the new day's", async ({ game, page, evening }) => {
  const old = await dealtAfter(page, () => game.visit(evening.url + DAILY));
  await expect(game.cell(old.start!)).toHaveAttribute("data-mark", "start");
  const next = await dealtAfter(page, evening.end);
  expect(next.daily).toBe(dayAfter(old));
  await expect(page.getByText("A new day has begun")).toBeVisible();
  await expect.poll(() => game.names("[data-mark=start]")).toEqual([next.start]);
  await game.look();
  await game.open(next.start!);
  await game.expectState(next.start!, "open");
  expect((await (await Client.of(page.context(), evening.url)).view(next.id)).moves).toBe(1);
});

test("a daily board that is won after midnight sets no score, and says so before and after", async ({
  game,
  page,
  evening,
}) => {
  await begin(game, evening.url + DAILY);
  await evening.end();
  await expect(page.getByText("This board’s day is over. A win keeps your streak, but sets no score.")).toBeVisible();
  await win(game, SMALL_BOARD);
  await expect(game.result.getByText("sets no score: its day ended at midnight UTC")).toBeInViewport({ ratio: 1 });
  await expect(game.result).not.toContainText("A ranked win!");
});

test("in a tab left open on yesterday's result, the daily button gives today's board", async ({
  game,
  page,
  evening,
}) => {
  const id = await begin(game, evening.url + DAILY);
  await lose(game, SMALL_BOARD);
  const old = await (await Client.of(page.context(), evening.url)).view(id);
  await evening.end();
  await game.chooser.click();
  const next = await dealtAfter(page, () => page.getByRole("link", { name: "Daily squares" }).click());
  expect(next.daily).toBe(dayAfter(old));
  await expect(game.cells("covered")).toHaveCount(36);
  await expect(page.getByText("Today’s board")).toBeVisible();
});
