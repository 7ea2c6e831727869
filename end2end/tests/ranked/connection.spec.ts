// A ranked game over a poor connection: no move is lost, repeated or reordered.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, solve } from "../../support/api";
import { Game } from "../../support/game";
import { NETWORK_NOISE, answered, begin, covered } from "../../support/ranked";
import type { Relay } from "../../support/relay";
import { test as base, expect } from "../../support/test";

/** Large enough that no test wins it by accident. */
const BOARD = "/?board=intermediate&no_guess=1&ranked=1";

const test = base.extend<{ relay: Relay }>({
  relay: async ({ server, startRelay }, use) => use(await startRelay(server.url)),
});

/** Begins a game, and returns once its moves travel over the WebSocket. */
async function beginOnSocket(game: Game, origin: string, server = origin) {
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Network.enable");
  const opened = new Promise((done) => devtools.once("Network.webSocketHandshakeResponseReceived", done));
  const id = await begin(game, origin + BOARD);
  await opened;
  await game.settle();
  return { id, client: await Client.of(game.page.context(), server) };
}

/** The page and the server must come to the same position, after exactly this many moves. */
async function expectAgreed(game: Game, client: Client, id: string, moves: number) {
  await expect.poll(async () => (await client.view(id)).moves).toBe(moves);
  await answered(game);
  await game.expectRows((await client.view(id)).rows);
  await expect(game.moves).toHaveText(String(moves));
}

const reconnecting = (game: Game) => game.page.getByRole("alert").filter({ hasText: "Reconnecting" });

test("moves go out in order without waiting, and flags and presses show at once", async ({ game, relay, server }) => {
  const { id, client } = await beginOnSocket(game, relay.url, server.url);
  const safe = solve("16x16/40", await game.rows()).safe[0]!;
  const [a, b] = (await covered(game)).filter((cell) => cell !== safe) as [string, string];
  relay.hold();
  await game.flag(a, b, a);
  await game.open(safe);
  await game.expectState(b, "flagged");
  await expect(game.cell(safe)).toHaveAttribute("data-pressed");
  await expect.poll(async () => (await client.view(id)).moves).toBe(5);
  await game.expectState(safe, "covered");
  relay.release();
  await expectAgreed(game, client, id, 5);

  const view = await client.view(id);
  await client.play(view, "flag", b);
  const { record } = await client.lose(view);
  expect(record!.moves.slice(0, 5).map((move) => move.replace(/^\d+/, ""))).toEqual([
    "oC3",
    `f${a}`,
    `f${b}`,
    `f${a}`,
    `o${safe}`,
  ]);
});

for (const blocksSockets of [false, true]) {
  const way = blocksSockets ? "HTTP, with WebSockets blocked" : "the WebSocket";

  test(`quick moves all arrive over ${way}`, async ({ game, page, context, relay, server, problems }) => {
    if (blocksSockets) problems.allow(/WebSocket connection to/);
    relay.blocksSockets = blocksSockets;
    const id = blocksSockets ? await begin(game, relay.url + BOARD) : (await beginOnSocket(game, relay.url)).id;
    let posts = 0;
    page.on("request", (request) => (posts += Number(request.url().endsWith("/moves"))));
    relay.delay = 100;
    const flags = (await covered(game)).slice(0, 8);
    await game.flag(...flags, flags[0]!);
    await expectAgreed(game, await Client.of(context, server.url), id, 10);
    expect(await game.names("[data-state=flagged]")).toEqual(flags.slice(1));
    expect(posts).toBe(blocksSockets ? 9 : 0);
  });

  test(`a connection dropped before its reply repeats nothing over ${way}`, async ({
    game,
    context,
    relay,
    server,
    problems,
  }) => {
    problems.allow(...NETWORK_NOISE);
    relay.blocksSockets = blocksSockets;
    const id = await begin(game, relay.url + BOARD);
    const [client, flags] = [await Client.of(context, server.url), (await covered(game)).slice(0, 3)];
    relay.hold();
    await game.flag(flags[0]!, flags[1]!);
    await expect.poll(async () => (await client.view(id)).moves).toBeGreaterThan(1);
    relay.down = true;
    relay.cut();
    await expect(reconnecting(game)).toBeVisible();
    await game.flag(flags[2]!);
    relay.down = false;
    await expect(reconnecting(game)).toBeHidden();
    await expectAgreed(game, client, id, 4);
    expect(await game.names("[data-state=flagged]")).toEqual(flags);
  });
}

test("a reload and a second tab carry on the same game", async ({ game, context, server }) => {
  const { id, client } = await beginOnSocket(game, server.url);
  const [a, b, c] = (await covered(game)) as [string, string, string];
  await game.flag(a);
  await expectAgreed(game, client, id, 2);
  await game.reload();
  await expectAgreed(game, client, id, 2);

  const second = new Game(await context.newPage());
  await second.visit();
  await expectAgreed(second, client, id, 2);
  await second.flag(b);
  await expectAgreed(second, client, id, 3);

  await expectAgreed(game, client, id, 3);
  await game.flag(c);
  await expectAgreed(second, client, id, 4);
  expect(await second.names("[data-state=flagged]")).toEqual([a, b, c]);
});

test("a move chosen while another device was ahead is refused, and the tab catches up", async ({ game, server }) => {
  const { id, client } = await beginOnSocket(game, server.url);
  const [a, b] = (await covered(game)) as [string, string];
  await client.play(await client.view(id), "flag", a);
  await game.flag(b);
  await expect(game.page.getByRole("alert")).toContainText("another device");
  await expectAgreed(game, client, id, 2);
  await game.flag(b);
  await expectAgreed(game, client, id, 3);
  expect(await game.names("[data-state=flagged]")).toEqual([a, b]);
});

test("flags placed with no network outlast a reload, and are sent when it returns", async ({
  game,
  page,
  relay,
  server,
  problems,
}) => {
  problems.allow(...NETWORK_NOISE);
  const { id, client } = await beginOnSocket(game, relay.url, server.url);
  const flags = (await covered(game)).slice(0, 2);
  relay.blocksSockets = true;
  await page.route("**/api/**", (route) => route.abort());
  relay.cut();
  await expect(reconnecting(game)).toBeVisible();
  await game.flag(...flags);
  const rows = await game.rows();
  await game.reload();
  await expect(reconnecting(game)).toBeVisible();
  await game.expectRows(rows);
  await page.unroute("**/api/**");
  await expectAgreed(game, client, id, 3);
  expect(await game.names("[data-state=flagged]")).toEqual(flags);
});

test("a move made while the server restarts is kept", async ({ game, startServer, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const server = await startServer();
  const { id, client } = await beginOnSocket(game, server.url);
  const safe = solve("16x16/40", await game.rows()).safe[0]!;
  await server.stop();
  await expect(reconnecting(game)).toBeVisible();
  await game.open(safe);
  await server.start();
  await expect(reconnecting(game)).toBeHidden();
  await expectAgreed(game, client, id, 2);
  await game.expectState(safe, "open");
});

test("the time that a ranked tab is hidden counts", async ({ game, page, context, server }) => {
  await page.clock.install();
  const id = await begin(game, BOARD);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await page.clock.runFor(60_000);
  expect(Number(await game.timer.innerText())).toBeGreaterThanOrEqual(60);
  // The server has its own clock, for which only real time passes.
  await sleep(300);
  const client = await Client.of(context, server.url);
  expect((await client.lose(await client.view(id))).elapsed_ms).toBeGreaterThanOrEqual(300);
});
