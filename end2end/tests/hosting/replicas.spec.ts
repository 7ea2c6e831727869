// Two replicas on one PostgreSQL database, with no sticky sessions.
import { Client, expectError } from "../../support/api";
import { test as base, expect, psql } from "../../support/hosting";
import { cellsWith } from "../../support/layout";
import type { Server } from "../../support/server";

const test = base.extend<{ replicas: [Server, Server] }>({
  // They start, and so migrate the empty database, at the same moment.
  replicas: async ({ database, startServer }, use) => {
    const options = { args: ["--database-url", database] };
    await use(await Promise.all([startServer(options), startServer(options)]));
  },
});

test("a game moves between replicas at every move, and its score shows on both", async ({ replicas }) => {
  const client = new Client(replicas[0].url);
  await client.signUp();
  const game = await client.begin();
  const cell = cellsWith(game.rows, "#")[0]!;
  for (let turn = 1; turn <= 6; turn++) {
    client.url = replicas[turn % 2]!.url;
    const reply = await client.play(game, "flag", cell);
    client.url = replicas[(turn + 1) % 2]!.url;
    expect((await client.move(game.id, turn, "flag", cell)).body).toEqual(reply);
  }
  await client.win(game);
  for (const { url } of replicas) expect(await new Client(url).ranked()).toEqual([game.id]);
});

test("racing moves apply once", async ({ replicas }) => {
  const here = new Client(replicas[0].url);
  const { id } = await here.create({ board: "expert" });
  const there = new Client(replicas[1].url, here.cookie);
  const first = await Promise.all([here.move(id, 0, "open", "H8"), there.move(id, 0, "open", "H8")]);
  expect(first[0].status).toBe(200);
  expect(first[1].body).toEqual(first[0].body);

  const covered = cellsWith((await here.view(id)).rows, "#");
  for (let seq = 1; seq <= 10; seq++) {
    const replies = await Promise.all([here.move(id, seq, "flag", covered[seq]!), there.move(id, seq, "flag", covered[seq + 10]!)]);
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409]);
  }
  const { moves, rows } = await there.view(id);
  expect([moves, cellsWith(rows, "F").length]).toEqual([11, 10]);
});

test("both serve the same daily board, even when first asked at once", async ({ replicas }) => {
  const win = async (client: Client) => {
    const { start } = await client.win(await client.begin({ daily: "hex" }));
    const { games } = await client.must<{ games: { summary: { bbbv: number } }[] }>(200, "GET", "/api/v1/account");
    return [start, games[0]!.summary.bbbv];
  };
  const [here, there] = await Promise.all(replicas.map(({ url }) => win(new Client(url))));
  expect(here).toEqual(there);
});

test("killing one loses nothing", async ({ replicas }) => {
  const client = new Client(replicas[0].url);
  await client.signUp();
  const game = await client.begin();
  await replicas[0].stop("SIGKILL");
  client.url = replicas[1].url;
  expect((await client.view(game.id)).rows).toEqual(game.rows);
  await client.win(game);
  expect(await client.ranked()).toEqual([game.id]);
});

test("with the database away ranked play says so, practice is served, and it recovers", async ({ database, startServer }) => {
  const client = new Client((await startServer({ args: ["--database-url", database] })).url);
  const [game, name] = [await client.begin(), new URL(database).pathname.slice(1)];
  psql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  psql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
  expectError(await client.move(game.id, 1, "flag", "A1"), 503, "unavailable");
  const statuses = await Promise.all(["/", "/healthz", "/readyz"].map(async (path) => (await client.get(path)).status));
  expect(statuses).toEqual([200, 200, 503]);
  expect(await client.get("/leaderboards")).toMatchObject({ status: 503, text: expect.stringContaining("<h1>") });
  psql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  await expect.poll(async () => (await client.get("/readyz")).status, { timeout: 10_000 }).toBe(200);
  await client.win(game);
});
