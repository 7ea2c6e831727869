// Races through the API: the countdown, secrecy, refusals, the time limit and replicas.
import { Client, TINY, expectError } from "../../support/api";
import { psql } from "../../support/hosting";
import { type RaceView, Racer, expect, test } from "../../support/race";

test("one layout for all, no move before the start, and nothing given away until the last racer is done", async ({ site }) => {
  const ann = await Racer.host(site.url, "Ann", "intermediate", true);
  const [bo, cy, watcher] = [await Racer.join(site.url, ann.race, "Bo"), await Racer.join(site.url, ann.race, "Cy"), new Client(site.url)];
  await ann.signUp();
  expect(await ann.look()).toMatchObject({ status: "waiting", start: null, game: null });
  expectError(await bo.send("POST", bo.route("/start")), 403, "not_host");
  const { status, start, game } = await ann.start();
  expect(status).toBe("countdown");
  expectError(await ann.move(game!, 0, "open", start!), 409, "not_started");
  expectError(await ann.send("POST", ann.route("/start")), 409, "under_way");

  const [first, second] = [await ann.go(), await bo.go()];
  expect(second.rows).toEqual(first.rows);
  const [won, lost] = [await ann.win(first), await bo.lose(second)];
  expect([won.record!.mines, lost.record!.mines, lost.rows.join("").split("*").length]).toEqual(["", "", 2]);
  for (const id of [won.id, lost.id]) {
    for (const client of [cy, watcher]) expectError(await client.get(`/api/v1/games/${id}`), 403, "hidden");
    expect((await ann.get(`/replay/${id}`)).status).toBe(403);
  }
  const seen = await watcher.must<RaceView>(200, "GET", ann.route());
  expect(seen.players.map((it) => [it.nickname, it.status, it.replay])).toEqual([["Ann", "won", null], ["Cy", "playing", null], ["Bo", "lost", null]]);
  expect(seen.players[0]).toMatchObject({ progress: 1, time_ms: won.elapsed_ms });

  await cy.lose(await cy.go());
  const [annNow, boNow] = [await watcher.view(won.id), await watcher.view(lost.id)];
  expect([annNow.player, annNow.record!.mines.length > 0, boNow.record!.mines]).toEqual(["Ann", true, annNow.record!.mines]);
  expect((await ann.look()).status).toBe("finished");
  expect(await ann.ranked("board=intermediate&no_guess=true")).toEqual([]);
});

test("bad requests are refused, and make no guest", async ({ site }) => {
  const [host, visitor] = [await Racer.host(site.url, "Ann"), new Client(site.url)];
  for (const body of [{ board: "7x7/3", nickname: "a" }, { board: "beginner", nickname: " " }, { board: "beginner" }]) {
    expectError(await visitor.send("POST", "/api/v1/races", body), 400, "bad_request");
  }
  for (const nickname of ["x".repeat(33), "a\u202eb", "a\0"]) expectError(await visitor.send("POST", host.route("/players"), { nickname }), 400, "bad_request");
  expectError(await visitor.send("POST", host.route("/players"), { nickname: "ＡNN" }), 409, "name_taken");
  expectError(await visitor.send("POST", "/api/v1/races/zz/players", { nickname: "Bo" }), 404, "not_found");
  for (const route of ["/start", "/end", "/leave"]) expectError(await visitor.send("POST", host.route(route)), 401, "signed_out");
  expectError(await host.send("POST", host.route("/start")), 409, "too_few");
  expectError(await host.send("POST", host.route("/leave"), undefined, { origin: "https://elsewhere.test" }), 403, "cross_site");
  expect([visitor.cookie, (await host.look()).players.length]).toEqual(["", 1]);
});

test("racers on two replicas see each other, and the time limit ends what one has left", async ({ database, page, startServer }) => {
  const options = { config: TINY, args: ["--database-url", database] };
  const [here, there] = await Promise.all([startServer(options), startServer(options)]);
  const ann = await Racer.host(here.url, "Ann", "intermediate");
  const bo = await Racer.join(there.url, ann.race, "Bo");
  const heard: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  await page.goto(`${there.url}/race/${ann.race}`);
  await expect.poll(() => heard.length).toBeGreaterThan(0);
  await ann.start();
  const [first, second] = [await ann.go(), await bo.go()];
  expect(second.start).toEqual(first.start);
  await expect.poll(() => heard.join()).toMatch(/"standings":\[\[[12],1,0\.\d*[1-9]/);
  await here.stop("SIGKILL");
  ann.url = there.url;
  await ann.win(first);
  await expect.poll(() => heard.join()).toContain('"nickname":"Ann","status":"won"');

  psql("UPDATE races SET clock = NULL, shared_ms = shared_ms - 8 * 60000", database);
  await expect.poll(() => heard.join()).toContain('"status":"finished"');
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Ann");
  await page.close();
  expect((await bo.look()).players.map((it) => [it.status, it.points])).toEqual([["won", 2], ["stopped", 0]]);
  expectError(await bo.move(second.id, 1, "flag", "A1"), 409, "game_over");
  expect((await ann.view(second.id)).record!.moves).toHaveLength(1);
});
