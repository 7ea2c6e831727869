// The referee, through the JSON API: what it reveals, what it refuses, and what it keeps.
import { Client, type GameView, expectError, layoutOf, solve } from "../../support/api";
import { cellsWith } from "../../support/layout";
import { command } from "../../support/server";
import { expect, test } from "../../support/test";

const state = ({ status, rows, moves }: GameView) => ({ status, rows, moves });

test("every preset can be ranked, ordinary or no-guess, and no other board", async ({ server }) => {
  const client = new Client(server.url);
  for (const board of ["10x10/10", "10x10/20", "beginner", "intermediate", "expert", "dense", "easy", "hex6/22", "hard"]) {
    for (const no_guess of [false, true]) {
      expect(await client.create({ board, no_guess }), board).toMatchObject({ no_guess, status: "playing", moves: 0 });
    }
  }
  for (const board of ["10x10/9", "10x10/21", "100x100/1", "hex50/1", "nonsense", ""]) {
    expectError(await client.send("POST", "/api/v1/games", { board }), 400, "bad_request");
  }
});

for (const board of ["classic", "easy"]) {
  test(`a game of ${board} is won from the replies alone, and the server does the counting`, async ({ server }) => {
    const client = new Client(server.url);
    const game = await client.create({ board, no_guess: true });
    await client.play(game, "open", "E5");
    const won = await client.win(game);
    expect(state(won)).toEqual(state(game));
    expect(won.record?.moves).toHaveLength(game.moves);
    expect(won.elapsed_ms).toBe(parseInt(won.record!.moves.at(-1)!));
    expect(cellsWith(won.rows, "012345678")).toEqual(cellsWith(layoutOf(won), "."));
  });
}

test("a flag toggles and starts no clock, and a chord needs its flags", async ({ server }) => {
  const client = new Client(server.url);
  const game = await client.create({ board: "expert", no_guess: true });
  expect((await client.play(game, "flag", "a1")).changes).toEqual([{ cell: "A1", value: "F" }]);
  expect((await client.play(game, "open", "A1")).changes).toEqual([]);
  expect((await client.play(game, "flag", "A1")).changes).toEqual([{ cell: "A1", value: "#" }]);
  expect(await client.view(game.id)).toMatchObject({ moves: 3, elapsed_ms: 0 });

  await client.play(game, "open", "H8");
  const chordAll = async () => {
    const before = cellsWith(game.rows, "#").length;
    for (const cell of cellsWith(game.rows, "12345678")) await client.play(game, "chord", cell);
    return before - cellsWith(game.rows, "#").length;
  };
  expect(await chordAll()).toBe(0);
  let opened = 0;
  while (opened === 0) {
    const { safe, mines } = solve(game.board, game.rows);
    for (const cell of cellsWith(game.rows, "#")) if (mines.includes(cell)) await client.play(game, "flag", cell);
    opened = await chordAll();
    if (opened === 0) await client.play(game, "open", safe[0]!);
  }
  expect(state(await client.view(game.id))).toEqual({ ...state(game), status: "playing" });
});

test("no reply or page gives away a covered cell before the end", async ({ server }) => {
  const client = new Client(server.url);
  const game = await client.create({ board: "intermediate", no_guess: true });
  const reply = await client.play(game, "open", "H8");
  const view = await client.view(game.id);
  expect(Object.keys(reply).sort()).toEqual(["changes", "elapsed_ms", "seq", "status"]);
  expect(Object.keys(view).sort().join(" ")).toBe("board daily elapsed_ms id moves no_guess player rows start status");
  expect(view.rows).toEqual(game.rows);
  expect(view.rows.join("")).toMatch(/^[#0-8]+$/);

  const profile = /\/players\/\w+/.exec((await client.get("/account")).text)![0];
  const paths = [`/api/v1/games/${game.id}`, "/api/v1/account", `/replay/${game.id}`, profile, "/"];
  const seen = await Promise.all(paths.map((path) => client.get(path)));
  const { record } = await client.lose(game);
  for (const { text } of seen) expect(text).not.toContain(record!.mines);
});

test("the latest move can be sent again, and any other out of turn is 409", async ({ server }) => {
  const client = new Client(server.url);
  const game = await client.begin();
  const cell = cellsWith(game.rows, "#")[0]!;
  const reply = await client.play(game, "flag", cell);
  expect((await client.move(game.id, 1, "flag", cell)).body).toEqual(reply);
  for (const [seq, action, at] of [[0, "open", "C3"], [1, "open", cell], [3, "flag", cell]] as const) {
    expectError(await client.move(game.id, seq, action, at), 409, "out_of_turn");
  }
  expect(state(await client.view(game.id))).toEqual(state(game));
});

test("racing first moves deal one layout", async ({ server }) => {
  const client = new Client(server.url);
  const { id } = await client.create({ board: "expert" });
  const replies = await Promise.all(["A1", "H8", "P9", "AD16"].map((cell) => client.move(id, 0, "open", cell)));
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409, 409]);
  expect((await client.view(id)).moves).toBe(1);
});

test("bad moves get a clear 4xx and change nothing", async ({ server }) => {
  const client = new Client(server.url);
  const game = await client.create({ board: "easy" });
  await client.play(game, "open", "E5");
  const path = `/api/v1/games/${game.id}/moves`;
  const good = { seq: 1, action: "flag", cell: "E1" };
  const offBoard = ["A1", "J5", "E10", "E0", "ZZZZZZ99999999999", "", "É5"].map((cell) => ({ ...good, cell }));
  const malformed = ["", "{", "[]", "null", { ...good, seq: -1 }, { ...good, seq: 2 ** 40 }, { ...good, action: "win" }];
  for (const body of [...offBoard, ...malformed]) expectError(await client.send("POST", path, body), 400, "bad_request");
  expectError(await client.send("POST", path, { ...good, padding: "x".repeat(10_000) }), 413, "too_large");
  expectError(await client.send("PUT", path, good), 405, "method");
  for (const missing of ["games/0123456789abcdef", "games/%ff", "nothing"]) {
    expectError(await client.get(`/api/v1/${missing}`), 404, "not_found");
  }
  expect(state(await client.view(game.id))).toEqual(state(game));
});

test("an invented or repeated result gives no score", async ({ server }) => {
  const client = new Client(server.url);
  await client.signUp();
  const claim = { status: "won", time_ms: 1, elapsed_ms: 1, moves: 1, bbbv: 99, mines: "AQ" };
  const game = await client.create({ board: "beginner", no_guess: true, ...claim });
  await client.must(200, "POST", `/api/v1/games/${game.id}/moves`, { seq: 0, action: "open", cell: "C3", ...claim });
  for (const path of [`games/${game.id}`, "leaderboards"]) expectError(await client.send("POST", `/api/v1/${path}`, claim), 405, "method");
  expect((await client.standings()).own).toBeNull();

  const won = await client.win(await client.view(game.id));
  const [standings, last] = [await client.standings(), won.record!.moves.at(-1)!.replace(/^\d+o/, "")];
  expect((await client.move(won.id, won.moves - 1, "open", last)).body.status).toBe("won");
  expectError(await client.move(won.id, won.moves, "open", last), 409, "game_over");
  expect(await client.standings()).toEqual(standings);
  expect(await client.view(won.id)).toEqual(won);
});

test("only its owner sees or plays a live game, and anyone sees it once it is over", async ({ server }) => {
  const [owner, other, nobody] = [new Client(server.url), new Client(server.url), new Client(server.url)];
  const game = await owner.begin();
  await other.create();
  for (const client of [other, nobody]) expectError(await client.get(`/api/v1/games/${game.id}`), 404, "not_found");
  expectError(await other.move(game.id, 1, "flag", "A1"), 404, "not_found");
  expectError(await other.move(game.id, 0, "open", "C3"), 404, "not_found");
  expectError(await nobody.move(game.id, 1, "flag", "A1"), 401, "signed_out");
  expect(await Promise.all([owner, other, nobody].map((client) => client.handshake(game.id)))).toEqual([101, 404, 401]);

  const lost = await owner.lose(game);
  expect(await nobody.view(game.id)).toEqual(lost);
  expectError(await owner.move(game.id, lost.moves, "flag", "A1"), 409, "game_over");
});

test("the socket answers each message in order, and closes on an oversized one", async ({ server, page, context }) => {
  const client = new Client(server.url);
  const { id } = await client.create();
  await client.lendTo(context);
  await page.goto("/help");
  const flag = (seq: number) => JSON.stringify({ seq, action: "flag", cell: "A1" });
  const converse = (messages: string[]) =>
    page.evaluate(
      ([url, ...messages]) =>
        new Promise<unknown[]>((done) => {
          const [socket, replies] = [new WebSocket(url!), [] as unknown[]];
          socket.onopen = () => messages.forEach((message) => socket.send(message));
          socket.onmessage = ({ data }) => replies.push(JSON.parse(data)) === messages.length && socket.close();
          socket.onclose = () => done(replies);
        }),
      [`${server.url.replace("http", "ws")}/api/v1/games/${id}/socket`, ...messages],
    );
  const [on, off] = ["F", "#"].map((value, seq) => ({ seq, changes: [{ cell: "A1", value }] }));
  const replies = await converse([flag(0), flag(0), "{", flag(5), flag(1)]);
  expect(replies).toMatchObject([on!, on!, { error: "bad_request" }, { error: "out_of_turn" }, off!]);
  expect(await converse([flag(2).padEnd(10_000)])).toEqual([]);
  expect((await client.view(id)).moves).toBe(2);
});

test("no layout is under its board's 3BV floor", async ({ server }) => {
  const client = new Client(server.url);
  for (const [board, floor] of [["beginner", 2], ["intermediate", 30], ["expert", 100]] as const) {
    const layouts = [];
    while (layouts.length < 10) {
      const game = await client.begin({ board });
      while (game.status === "playing") await client.play(game, "open", cellsWith(game.rows, "#").at(-1)!);
      layouts.push(JSON.stringify({ rows: layoutOf(game) }));
    }
    expect(new Set(layouts).size).toBe(10);
    const stats = command(["stats"], layouts.join("\n")).trim().split("\n");
    expect(Math.min(...stats.map((line) => JSON.parse(line).bbbv)), board).toBeGreaterThanOrEqual(floor);
  }
});

test("one game too many abandons the player's oldest", async ({ server }) => {
  const client = new Client(server.url);
  const [oldest, next] = [await client.begin({ board: "expert" }), await client.begin({ board: "expert" })];
  for (let live = 2; live <= 32; live++) await client.begin({ board: "expert" });
  expectError(await client.move(oldest.id, 1, "flag", "A1"), 404, "not_found");
  expect((await client.view(next.id)).status).toBe("playing");
});

test("games, sessions and scores outlive a killed server", async ({ startServer }) => {
  const server = await startServer();
  const client = new Client(server.url);
  await client.signUp();
  const [won, live] = [await client.win(), await client.create()];
  const reply = await client.play(live, "open", "C3");
  await server.stop("SIGKILL");
  await server.start();
  expect(await client.ranked()).toEqual([won.id]);
  expect((await client.move(live.id, 0, "open", "C3")).body).toEqual(reply);
  await client.win(live);
});

test("the OpenAPI description lists the routes, and its references resolve", async ({ server }) => {
  const { body, text } = await new Client(server.url).get<{ paths: Record<string, object> }>("/api/v1/openapi.json");
  const routes = Object.entries(body.paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));
  const promised = ["post games", "post games/{id}/moves", "get games/{id}", "post games/{id}/give-up", "post accounts", "post session", "delete session", "get leaderboards"];
  expect(routes).toEqual(expect.arrayContaining(promised.map((route) => route.replace(" ", " /api/v1/"))));
  const references = [...text.matchAll(/"\$ref":"#\/([^"]+)"/g)].map((found) => found[1]!);
  expect(references).not.toEqual([]);
  for (const reference of references) expect(body).toHaveProperty(reference.split("/"));
});
