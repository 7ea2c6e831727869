// A leaderboard of more than one page.
import { Client, type Entry, TINY } from "../../support/api";
import { expect, test } from "../../support/test";

test("a long leaderboard is paged, with the player's own rank on every page", async ({
  startServer,
  page,
  context,
}) => {
  const { url } = await startServer({ config: TINY });
  const players = Array.from({ length: 27 }, () => new Client(url));
  for (const client of players) {
    await client.signUp();
    await client.win();
  }
  const query = "board=beginner&no_guess=true&by=moves";
  const first = await new Client(url).standings(query);
  const second = await new Client(url).standings(`${query}&after=${first.next}`);
  expect([first.entries.length, second.entries.length, second.next]).toEqual([25, 2, null]);
  const all = [...first.entries, ...second.entries];
  const tie = (entry: Entry) =>
    all.findIndex((other) => other.moves === entry.moves && other.time_ms === entry.time_ms);
  expect(all.map((entry) => entry.rank)).toEqual(all.map((entry) => tie(entry) + 1));
  const own = await Promise.all(players.map(async (client) => (await client.standings(query)).own));
  expect(own).toEqual(expect.arrayContaining(all));

  const last = all.at(-1)!;
  await players[own.findIndex((entry) => entry?.name === last.name)]!.lendTo(context);
  await page.goto(`${url}/leaderboards?${query}`);
  await expect(page.locator("tr[aria-current] td").first()).toHaveText(String(last.rank));
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page.locator("tbody bdi")).toHaveText(second.entries.map((entry) => entry.name));
});
