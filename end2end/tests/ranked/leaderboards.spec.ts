// Leaderboards and the daily boards, through the JSON API.
import { Client, type Entry, type GameView, TINY, expectError } from "../../support/api";
import { expect, test } from "../../support/test";

const ofDay = ({ board, daily }: GameView) => `board=${board}&daily=${daily}`;

test("each player's best is listed once, by each measure and period", async ({ startServer }) => {
  const { url } = await startServer({ config: TINY });
  const players = [new Client(url), new Client(url), new Client(url)];
  const wins = new Map<string, GameView[]>();
  for (const client of players) wins.set(await client.signUp(), [await client.win(), await client.win(), await client.win()]);
  const measures = {
    time: (entry: Entry) => entry.time_ms,
    moves: (entry: Entry) => entry.moves,
    efficiency: (entry: Entry) => -entry.bbbv / entry.moves,
    speed: (entry: Entry) => -entry.bbbv / Math.max(entry.time_ms, 1000),
    no_flags: (entry: Entry) => entry.time_ms,
  };
  for (const [by, score] of Object.entries(measures)) {
    const query = `board=5x5/4&no_guess=true&by=${by}`;
    const { entries } = await new Client(url).standings(query);
    expect(entries.map((entry) => entry.name).sort()).toEqual([...wins.keys()].sort());
    expect(entries.map(score)).toEqual(entries.map(score).sort((a, b) => a - b));
    for (const entry of entries) {
      const games = wins.get(entry.name)!;
      expect(games).toContainEqual(expect.objectContaining({ id: entry.game, elapsed_ms: entry.time_ms, moves: entry.moves }));
      if (by === "time" || by === "moves") expect(score(entry)).toBe(Math.min(...games.map((game) => (by === "time" ? game.elapsed_ms : game.moves))));
    }
    expect((await new Client(url).standings(`${query}&period=week`)).entries).toEqual(entries);
  }
  expect(await new Client(url).ranked("board=5x5/4")).toEqual([]);
});

test("a long leaderboard is paged, with the player's own rank on every page", async ({ startServer, page, context }) => {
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
  const tie = (entry: Entry) => all.findIndex((other) => other.moves === entry.moves && other.time_ms === entry.time_ms);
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

test("editing a preset does not mix its results with the old board's", async ({ startServer }) => {
  const server = await startServer({ config: TINY });
  const client = new Client(server.url);
  await client.signUp();
  const won = await client.win();
  await server.restart({ config: {} });
  expect(await client.ranked()).toEqual([]);
  expect(await client.ranked("board=5x5/4&no_guess=true")).toEqual([won.id]);
});

test("a bad leaderboard query is a 400", async ({ server }) => {
  for (const query of ["board=0x0/0", "by=luck", "period=ever", "after=x", "daily=today", "daily=2026-02-30", "daily=----------", "no_guess=perhaps"]) {
    expectError(await new Client(server.url).get(`/api/v1/leaderboards?${query}`), 400, "bad_request");
  }
});

for (const daily of ["square", "hex"]) {
  test(`the ${daily} daily board begins on one mark for all, and has a leaderboard and replays of its own`, async ({ server }) => {
    const [winner, loser] = [new Client(server.url), new Client(server.url)];
    await winner.signUp();
    const game = await winner.create({ daily });
    expect(game.board.startsWith("hex")).toBe(daily === "hex");
    expectError(await winner.move(game.id, 0, "open", game.start === "G7" ? "G6" : "G7"), 400, "bad_request");
    await winner.play(game, "open", game.start!);
    const [won, lost] = [await winner.win(game), await loser.lose(await loser.begin({ daily }))];
    expect(lost.start).toBe(won.start);
    expect(lost.record!.mines).not.toBe(won.record!.mines);

    expect(await loser.ranked(ofDay(won))).toContain(won.id);
    expect(await loser.ranked(`board=${won.board}&no_guess=true`)).not.toContain(won.id);
    expect((await loser.get(`/replay/${won.id}`)).status).toBe(200);
    const profile = `/players/${(await winner.standings(ofDay(won))).own!.player}`;
    for (const path of [profile, `/leaderboards?${ofDay(won)}`]) expect((await loser.get(path)).text).toContain(`/replay/${won.id}`);
  });
}

test("a daily board that cannot be dealt is refused before a guest is made", async ({ startServer }) => {
  const config = { difficulties: { square: { intermediate: { columns: 2, rows: 2, mines: 2 } } } };
  const server = await startServer({ config });
  const reply = await new Client(server.url).send("POST", "/api/v1/games", { daily: "square" });
  expectError(reply, 422, "no_layout");
  expect(reply.headers.has("set-cookie")).toBe(false);
});

test("only the first attempt at a daily board counts, even if a guest's win is brought along", async ({ server }) => {
  const [player, guest] = [new Client(server.url), new Client(server.url)];
  const name = await player.signUp();
  const lost = await player.lose(await player.begin({ daily: "hex" }));
  expect(await player.create({ daily: "hex" })).toEqual(lost);
  await guest.win(await guest.begin({ daily: "hex" }));
  expect((await guest.signIn(name)).status).toBe(200);
  expect((await guest.standings(ofDay(lost))).own).toBeNull();
  expect((await guest.create({ daily: "hex" })).id).toBe(lost.id);
});
