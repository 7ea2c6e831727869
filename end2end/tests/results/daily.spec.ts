// The daily boards: a player's own layout and own midnight, the calendar, and sharing a result.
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
/** The player's clock is this far ahead of UTC all year. */
const OFFSET_MINUTES = 600;

interface Evening {
  url: string;
  /** Puts the server's clock and the page's just past midnight. */
  end(): Promise<void>;
  /** The same, as after a sleep: the page's timers have stood still. */
  endAsleep(): Promise<void>;
}

const test = base.extend<{ evening: Evening }>({
  timezoneId: "Australia/Brisbane",
  evening: async ({ clock, page, startServer }, use) => {
    const toMidnight = Math.floor(86_400 - ((Date.now() / 1000 + OFFSET_MINUTES * 60) % 86_400));
    clock.setAhead(toMidnight - EVENING_S);
    const { url } = await startServer({ config: SMALL, env: clock.env });
    await page.clock.install();
    const end = async () => {
      clock.setAhead(toMidnight + 5);
      await page.clock.fastForward((EVENING_S + 5) * 1000);
    };
    const endAsleep = async () => {
      clock.setAhead(toMidnight + 5);
      await page.clock.setSystemTime(Date.now() + 8 * 3_600_000);
    };
    await use({ url, end, endAsleep });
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
    await expect(page.getByText("in a layout of your own")).toBeVisible();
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
  await expect(game.result.getByText("sets no score: its day ended at midnight.")).toBeInViewport({ ratio: 1 });
  await expect(game.result).not.toContainText("A ranked win!");
  await page.goto(`${evening.url}/daily`);
  await expect(page.getByTestId("daily-streak")).toContainText("1-day streak");
  await expect(page.getByRole("link", { name: "Play the square board" })).toBeVisible();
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

/** A date as the page writes it in English. */
const written = (day: string) => new Date(day).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });

test("after a night's sleep with no event, the header and the daily page show the new day", async ({
  page,
  evening,
}) => {
  const client = new Client(evening.url);
  const begun = (daily: string) => client.begin({ daily, offset_minutes: OFFSET_MINUTES });
  const won = await client.win(await begun("square"));
  await client.lose(await begun("hex"));
  await client.lendTo(page.context());
  await page.goto(`${evening.url}/daily`);
  await expect(page.getByTestId("daily-date")).toHaveText(written(won.daily!));
  await expect(page.getByTestId("daily-note")).toHaveText("done");
  await expect(page.getByTestId("daily-streak")).toHaveText(/^1-day streak · Next in (9|10|11)\smin$/);

  await evening.endAsleep();
  await page.clock.runFor(60_000);
  await expect(page.getByTestId("daily-date")).toHaveText(written(dayAfter(won)));
  await expect(page.getByTestId("daily-note")).toHaveText("waiting");
  await expect(page.getByTestId("daily-streak")).toContainText("1-day streak · Next in 24");
  await expect(page.getByRole("link", { name: "Play the square board" })).toBeVisible();
});

test("a window that gets the focus after a sleep has the new day's board", async ({ game, page, evening }) => {
  const old = await dealtAfter(page, () => game.visit(evening.url + DAILY));
  await expect(page.getByTestId("daily-note")).toHaveText("waiting");
  await evening.endAsleep();
  const next = await dealtAfter(page, () => page.evaluate(() => dispatchEvent(new Event("focus"))));
  expect(next.daily).toBe(dayAfter(old));
});

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("the wait allows for summer time, and a wrong date on the device changes no board", async ({
    clock,
    page,
    startServer,
  }) => {
    // 00:30 on the day of 25 hours.
    const night = Date.parse("2033-10-29T22:30:10Z");
    clock.setAhead(Math.round((night - Date.now()) / 1000));
    const { url } = await startServer({ config: SMALL, env: clock.env });
    await page.clock.install({ time: night });
    await page.goto(`${url}/daily`);
    await expect(page.getByTestId("daily-streak")).toHaveText(/^Next in 24\sh 30\smin$/);

    await page.clock.setSystemTime("2001-07-01");
    const dealt = await dealtAfter(page, () => page.goto(url + DAILY));
    expect(dealt.daily).toBe("2033-10-30");
    await expect(page.getByTestId("daily-note")).toHaveText("waiting");
    await page.close();
  });
});

test(
  "the calendar has past results and rankings, and a missed day is played as practice",
  { tag: "@both" },
  async ({ clock, game, page, startServer }) => {
    const setDay = (day: string) => clock.setAhead(Math.round((Date.parse(day) - Date.now()) / 1000));
    setDay("2033-01-30T02:00Z");
    const { url } = await startServer({ config: SMALL, env: clock.env });
    const client = new Client(url);
    const name = await client.signUp();
    await client.win(await client.begin({ daily: "square" }));
    await client.lose(await client.begin({ daily: "hex" }));
    await client.lendTo(page.context());
    setDay("2033-02-01T02:00Z");

    await page.goto(`${url}/daily`);
    const calendar = page.getByTestId("daily-calendar");
    await expect(calendar.getByRole("heading")).toHaveText("February 2033");
    await expect(calendar.getByRole("link")).toHaveCount(1);
    await expect(game.button("Next month")).toBeDisabled();
    await game.button("Previous month").click();
    await calendar.getByRole("link", { name: "Jan 30, 2033; Squares: Cleared; Hexagons: Hit a mine" }).click();
    const squares = page.getByTestId("daily-square");
    await expect(squares.getByText("You cleared it in")).toBeInViewport();
    await expect(squares.locator("li[aria-current]")).toContainText(name);
    await expect(squares.getByRole("link", { name: "See your square game" })).toHaveAttribute("href", /replay/);

    await calendar.getByRole("link", { name: "Jan 31, 2033", exact: true }).click();
    await expect(squares).toContainText("You did not play this one.");
    await game.button("Practise the square board").click();
    await game.ready();
    await expect(game.cells("covered")).toHaveCount(36);
    await expect(game.button("Hint")).toBeVisible();
    await game.look();
    await game.open(new URL(page.url()).searchParams.get("start")!);
    await win(game, SMALL_BOARD);
    await page.goBack();
    await expect(squares).toContainText("You did not play this one.");
    await expect(page.getByTestId("daily-streak")).toHaveText(/^Next in/);
    await page.close();
  },
);

test(
  "a phone shares a daily result through its sheet, and copies it only if the sheet fails",
  { tag: "@phone" },
  async ({ game, page, startServer }) => {
    const { url } = await startServer({ config: SMALL });
    const sheets: string[] = [];
    const errors = [undefined, "AbortError", "NotAllowedError"];
    await page.exposeFunction("sheet", (text: string) => errors[sheets.push(text) - 1]);
    await page.addInitScript(`navigator.share = async ({ text }) => {
      const error = await sheet(text);
      if (error) throw new DOMException("", error);
    }`);
    await begin(game, url + DAILY);
    await win(game, SMALL_BOARD);
    for (const count of [1, 2, 3]) {
      await game.look();
      await expect(page.getByTestId("share")).toHaveCount(0);
      await game.button("Share").click();
      await expect.poll(() => sheets.length).toBe(count);
    }
    await expect(page.getByTestId("share")).toHaveValue(sheets[0]!.replaceAll("\n", " "));
    expect(sheets[0]).toMatch(/^Minesweeper daily · .+\nSquares cleared in [\d.]+\ss\n[🟩🟨🟧]{8}\nhttp\S+\/daily$/u);
    await page.close();
  },
);

test("coming back to the daily page fetches its calendar and rankings again only if something has changed", async ({
  page,
  server,
  context,
}) => {
  const fetched: string[] = [];
  page.on(
    "request",
    (request) => /v1\/(daily\/calendar|leaderboards)/.test(request.url()) && fetched.push(request.url()),
  );
  const comeBack = async () => {
    await Promise.all([
      page.waitForResponse(/v1\/me\b/),
      page.evaluate(() => dispatchEvent(new Event("visibilitychange"))),
    ]);
  };
  await page.goto("/daily");
  await expect.poll(() => fetched.length).toBe(3);
  await comeBack();
  await comeBack();
  expect(fetched).toHaveLength(3);

  const client = new Client(server.url);
  await client.must(200, "POST", "/api/v1/guest");
  await client.lendTo(context);
  await comeBack();
  await expect.poll(() => fetched.length).toBe(6);
});
