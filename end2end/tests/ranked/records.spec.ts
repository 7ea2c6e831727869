// What a player's record says: the order of their games, those they left, and a daily board's secret.
import type { Page } from "@playwright/test";
import { Client, expectError, solve } from "../../support/api";
import { makeDayIdentical } from "../../support/daily";
import { expect, test } from "../../support/hosting";
import { cellsWith } from "../../support/layout";
import { NETWORK_NOISE, answered, begin } from "../../support/ranked";

const results = (page: Page) => page.getByRole("table").last().locator("tbody td:nth-child(2)");

async function profileOf(client: Client): Promise<string> {
  return `/players/${(await client.must<{ player: string }>(200, "GET", "/api/v1/me")).player}?public=1`;
}

test("the profile goes by when games ended, shows the unfinished, and agrees with the export", async ({
  page,
  context,
  server,
}) => {
  const client = new Client(server.url);
  const [first, second, third] = [await client.begin(), await client.begin(), await client.begin()];
  await client.begin({ board: "expert" });
  await client.create();
  const ended = [await client.lose(second), await client.win(third), await client.win(first)];
  await client.lendTo(context);
  await page.goto(await profileOf(client));
  await expect(page.getByRole("definition")).toHaveText(["4", "50%", "2", "2"]);
  await expect(results(page)).toHaveText(["unfinished", "won", "won", "lost"]);
  await expect(page.getByText("1 game is unfinished")).toBeVisible();
  const { games, unfinished } = await client.must<{ games: { summary: { game: string } }[]; unfinished: object[] }>(
    200,
    "GET",
    "/api/v1/account",
  );
  expect([games.map(({ summary }) => summary.game), unfinished]).toEqual([
    ended.map(({ id }) => id),
    [expect.objectContaining({ status: "playing", bbbv: 0 })],
  ]);
});

test("more quick restarts than a page holds do not push a win off the first page", async ({
  page,
  context,
  server,
}) => {
  const client = new Client(server.url);
  await client.win();
  for (let game = 0; game < 25; game++)
    await client.must(200, "POST", `/api/v1/games/${(await client.begin({ board: "expert" })).id}/give-up`);
  await client.lendTo(context);
  await page.goto(await profileOf(client));
  await expect(page.getByRole("table").last().locator("tbody tr")).toContainText(["25 games restarted early", "won"]);
});

test("a long history is paged, and a page stays put while more games end", async ({ page, context, server }) => {
  const client = new Client(server.url);
  await client.win();
  for (let game = 0; game < 22; game++) await client.lose();
  await client.lendTo(context);
  const profile = await profileOf(client);
  await page.goto(`${profile}&page=1`);
  await expect(results(page)).toHaveText(["lost", "lost", "won"]);
  await page.getByRole("link", { name: "Newer" }).click();
  await expect(results(page)).toHaveCount(20);
  await client.lose();
  await page.getByRole("link", { name: "Older" }).click();
  await expect(results(page)).toHaveText(["lost", "lost", "won"]);
  expect((await client.get(`${profile}&before=nonsense`)).status).toBe(400);
});

test(
  "discarding a ranked game gives it up at once and says how it counts",
  { tag: "@both" },
  async ({ game, page, context, server, problems }) => {
    problems.allow(...NETWORK_NOISE);
    const id = await begin(game, "/?board=intermediate&ranked=1");
    const [client, row] = [await Client.of(context, server.url), await game.unfinished()];
    await expect(page.getByText("Discarding a ranked game counts as a loss.")).toBeVisible();
    const { height } = (await row.boundingBox())!;
    await page.route("**/give-up", (route) => route.abort(), { times: 1 });
    await game.button("Discard").click();
    await expect(row).toContainText("No answer");
    expect((await client.view(id)).status).toBe("playing");

    await game.button("Discard").dblclick();
    await expect(row).toContainText("Given up: it counts as a loss");
    await expect(row.getByRole("button")).toHaveCount(0);
    expect((await row.boundingBox())!.height, "the rows below must not move under a finger").toBe(height);
    expectError(await client.move(id, 1, "flag", "A1"), 404, "not_found");
    await page.keyboard.press("Escape");
    await expect(game.moves).toHaveText("0");
    await expect(await game.unfinished()).toHaveCount(0);
    await page.goto(await profileOf(client));
    await expect(results(page)).toHaveText(["abandoned"]);
  },
);

test("giving up a daily board gives no second attempt", async ({ game, page, context, server, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const client = new Client(server.url);
  const { id } = await client.begin({ daily: "hex" });
  expectError(await new Client(server.url).send("POST", `/api/v1/games/${id}/give-up`), 401, "signed_out");
  expect(await client.must(200, "POST", `/api/v1/games/${id}/give-up`)).toEqual({ counts: true });
  expectError(await client.send("POST", "/api/v1/games", { daily: "hex" }), 409, "game_over");
  await client.lendTo(context);
  await game.visit("/?daily=hex");
  await expect(page.getByText("You gave up today’s board").first()).toBeVisible();
  await page.goto("/daily");
  await expect(page.getByTestId("daily-hex")).toContainText("You gave up your attempt.");
});

test(
  "a loss on a day with one layout for all shows only the mine that was hit, and says when the rest will",
  { tag: "@both" },
  async ({ database, game, page, startServer }) => {
    const { url } = await startServer({ args: ["--database-url", database] });
    await makeDayIdentical(url, database);
    await begin(game, `${url}/?daily=square`);
    while ((await game.status.textContent()) === "Playing") {
      const rows = await game.rows();
      const { safe, mines } = solve("16x16/40", rows);
      await game.open(mines[0] ?? cellsWith(rows, "#").find((cell) => !safe.includes(cell))!);
      await answered(game);
    }
    for (let reloads = 0; reloads < 2; reloads++) {
      await expect(game.status).toHaveText("Game Over: Loss");
      await expect(page.getByTestId("result")).toContainText("once this day is over everywhere");
      await expect(page.locator("[data-state=exploded]")).toHaveCount(1);
      await expect(page.locator("[data-state=mine]")).toHaveCount(0);
      await game.reload();
    }
    await game.button("Share").click();
    await expect(page.getByTestId("share")).toHaveValue(/hit a mine at \d+% 🟩*💥⬜* \S+\/daily$/u);
    await game.button("Play again").click();
    await expect(game.status).toHaveText("Playing");
    await page.close();
  },
);
