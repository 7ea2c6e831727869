// No step or skew of a wall clock gives a time that was never played, or opens a daily board early.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type GameView, expectError, layoutOf } from "../../support/api";
import { expect } from "../../support/hosting";
import { makeDayIdentical } from "../../support/daily";
import { begin, win } from "../../support/ranked";
import { anotherMachine, test } from "../../support/system";

const PAUSE = 400;

/** Begins a game, lets `meanwhile` upset things and name the server to finish on, and wins. */
async function winAfter(url: string, meanwhile: () => Promise<string> | string) {
  const client = new Client(url);
  await client.signUp();
  const [before, game] = [performance.now(), await client.begin()];
  const begun = performance.now();
  await sleep(PAUSE);
  client.url = await meanwhile();
  const least = Math.floor(performance.now() - begun);
  const won = await client.win(game);
  return { won, listed: (await client.standings()).own, least, most: performance.now() - before + 50 };
}

function expectTrueTime({ won, listed, least, most }: Awaited<ReturnType<typeof winAfter>>) {
  expect(won.unscored).toBeUndefined();
  expect(listed?.time_ms).toBeGreaterThanOrEqual(least);
  expect(listed?.time_ms).toBeLessThanOrEqual(most);
}

for (const step of [-40, 40]) {
  test(`a step of ${step} s changes no time, in one process or across a kill`, async ({ clock, startServer }) => {
    const server = await startServer({ env: clock.env });
    expectTrueTime(await winAfter(server.url, () => (clock.setAhead(step), server.url)));
    const restart = async () => {
      await server.stop("SIGKILL");
      clock.setAhead(2 * step);
      await server.start();
      return server.url;
    };
    expectTrueTime(await winAfter(server.url, restart));
  });
}

test("a replica on another machine whose clock is behind gives the true time", async ({ clock, database, startServer }) => {
  const args = ["--database-url", database];
  clock.setAhead(-40);
  const [first, second] = [await startServer({ args }), await startServer({ args, env: clock.env, wrapper: anotherMachine() })];
  expectTrueTime(await winAfter(first.url, () => second.url));
  expectTrueTime(await winAfter(second.url, () => first.url));

  const { won, listed } = await winAfter(first.url, async () => (await startServer({ args, wrapper: anotherMachine() })).url);
  expect([won.unscored, listed]).toEqual([expect.stringContaining("sets no score"), null]);
});

test("after a reboot the win sets no score, and the player is told", { tag: "@both" }, async ({ game, page, context, startServer, problems }) => {
  problems.allow(/Failed to load resource/, /WebSocket connection to/);
  const server = await startServer();
  const client = new Client(server.url);
  await client.signUp();
  await client.lendTo(context);
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await server.restart({ wrapper: anotherMachine() });
  await win(game);
  await expect(page.getByTestId("result").getByText("sets no score")).toBeInViewport({ ratio: 1 });
  await expect(game.button("Play again")).toBeInViewport({ ratio: 1 });
  expect(await client.ranked()).toEqual([]);
  await game.reload();
  await expect(page.getByTestId("result")).toContainText("sets no score");
});

test("a day that was stored with one layout for all keeps it until midnight, and then opens it everywhere", async ({ clock, database, startServer }) => {
  const toMidnight = Math.floor(86_400 - ((Date.now() / 1000) % 86_400));
  clock.setAhead(toMidnight - 600);
  const { url } = await startServer({ env: clock.env, args: ["--database-url", database] });
  const [loser, winner, stranger] = [new Client(url), new Client(url), new Client(url)];
  await makeDayIdentical(url, database);
  const game = await loser.begin({ daily: "square" });
  const [lost, won] = [await loser.lose(game), await winner.win(await winner.begin({ daily: "square" }))];
  const exported = async () => (await loser.must<{ games: GameView[] }>(200, "GET", "/api/v1/account")).games[0]!.record!;
  const mines = ({ rows }: GameView) => rows.join("").split("*").length - 1;

  const [, action, cell] = /(\D)(.+)/.exec(lost.record!.moves.at(-1)!)!;
  expect(action).toBe("o");
  const again = (await loser.move(lost.id, lost.moves - 1, "open", cell!)).body;
  expect(again.changes).toEqual([{ cell, value: "*" }]);
  const records = [game.record, again.record, lost.record, won.record, (await loser.create({ daily: "square" })).record, await exported()];
  for (const record of records) expect(record).toEqual({ board: "16x16/40", mines: "", hints: "", start: game.start, moves: expect.any(Array) });
  expect([mines(game), mines(lost)]).toEqual([1, 1]);
  expect((await loser.get(`/replay/${lost.id}`)).status).toBe(403);
  clock.setAhead(toMidnight - 2 * 86_400);
  expectError(await stranger.get(`/api/v1/games/${lost.id}`), 403, "hidden");

  clock.setAhead(toMidnight + 5);
  const opened = await stranger.view(lost.id);
  expect([mines(opened), layoutOf(opened)]).toEqual([40, won.rows.map((row) => row.replace(/\d/g, ".").replaceAll("#", "*"))]);
  expect((await exported()).mines).toBe(opened.record!.mines);
  expect((await stranger.get(`/replay/${lost.id}`)).status).toBe(200);
});
