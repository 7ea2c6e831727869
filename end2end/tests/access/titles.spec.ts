// What a page says of itself to a tab and to a link preview, and the page for an address that is none.
import { Client } from "../../support/api";
import { expect, test } from "../../support/test";

test("each page has a title of its own, and a link preview", async ({ page, context, server }) => {
  const client = new Client(server.url);
  await client.signUp();
  const won = await client.win();
  await client.lendTo(context);
  const paths = [
    "/",
    "/help",
    "/leaderboards",
    "/daily",
    "/account",
    `/players/${(await client.standings()).own!.player}?public=1`,
    `/replay/${won.id}`,
  ];
  const preview = async (name: string) => (await page.locator(`meta[property="og:${name}"]`).getAttribute("content"))!;
  const [titles, previews] = [new Set<string>(), new Set<string>()];
  for (const path of paths) {
    await page.goto(path);
    await expect(page, path).toHaveTitle(/Minesweeper$/);
    titles.add(await page.title());
    previews.add(await preview("title"));
  }
  expect([titles.size, previews.size]).toEqual([paths.length, paths.length]);
  expect(await preview("title"), "a replay").toContain("on Beginner: Victory");
  expect(await preview("description")).toContain("Minesweeper");
  expect((await page.request.get(await preview("image"))).headers()["content-type"]).toBe("image/png");
});

test("an unknown address is a 404 with a way back to the game", async ({ game, page, problems }) => {
  problems.allow(/status of 404/);
  expect((await page.goto("/nowhere"))!.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await page.getByRole("link", { name: "Play a game" }).click();
  await game.ready();
  await expect(game.cells("covered")).toHaveCount(100);
});
