// Accounts, through the JSON API: names, sessions, what a guest keeps, and leaving.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Client, PASSWORD, expectError, uniqueName } from "../../support/api";
import { expect, test } from "../../support/test";

test("names take any script, and are unique whatever their case or form", async ({ startServer }) => {
  const { url } = await startServer();
  const signUp = (name: string, password = PASSWORD) => new Client(url).send("POST", "/api/v1/accounts", { name, password });
  for (const name of ["Zoë", "李小龍", "مريم"]) expect(await signUp(name)).toMatchObject({ status: 201, body: { name } });
  for (const name of ["ZOË", "Zoe\u0308", " Ｚoë "]) expectError(await signUp(name), 409, "name_taken");
  for (const name of ["", "  ", "a\u0000b", "a\u202eb", "x".repeat(33)]) expectError(await signUp(name), 400, "bad_request");
  expectError(await signUp("Ada", "short"), 400, "bad_request");
  expect(await new Client(url).signIn("zoe\u0308")).toMatchObject({ status: 200, body: { name: "Zoë" } });
  const racers = await Promise.all([signUp("Ada"), signUp("ada")]);
  expect(racers.map((reply) => reply.status).sort()).toEqual([201, 409]);
});

test("a guest's games come along on sign-up and on sign-in", async ({ server }) => {
  const [laptop, phone] = [new Client(server.url), new Client(server.url)];
  const first = await laptop.win();
  expect(await laptop.ranked()).not.toContain(first.id);
  const name = await laptop.signUp();
  expect((await laptop.standings()).own).toMatchObject({ name, game: first.id });

  const second = await phone.win(await phone.begin({ board: "classic", no_guess: true }));
  const [live, asGuest] = [await phone.begin(), new Client(server.url, phone.cookie)];
  expect((await phone.signIn(name)).status).toBe(200);
  expect((await laptop.standings("board=10x10/15&no_guess=true")).own).toMatchObject({ name, game: second.id });
  expectError(await asGuest.move(live.id, 1, "flag", "A1"), 401, "signed_out");
  await laptop.play(live, "flag", "A1");
});

test("signing up while signed in ends the earlier session", async ({ server }) => {
  const client = new Client(server.url);
  await client.signUp();
  const copy = new Client(server.url, client.cookie);
  const name = await client.signUp();
  expectError(await copy.get("/api/v1/account"), 401, "signed_out");
  expect((await client.get("/api/v1/account")).body).toMatchObject({ name });
});

test("a wrong password and an unknown name get the same answer, and signing out ends the session", async ({ server }) => {
  const client = new Client(server.url);
  const name = await client.signUp();
  const wrong = await new Client(server.url).signIn(name, "not the password");
  expectError(wrong, 401, "wrong_password");
  expect((await new Client(server.url).signIn(uniqueName())).text).toBe(wrong.text);
  const copy = new Client(server.url, client.cookie);
  await client.must(204, "DELETE", "/api/v1/session");
  expectError(await copy.get("/api/v1/account"), 401, "signed_out");
});

test("the cookie is HttpOnly and SameSite, and Secure under an https public URL or behind a trusted HTTPS proxy", async ({ server, startServer }) => {
  const flags = async (url: string) => {
    const { headers } = await new Client(url).send("POST", "/api/v1/games", { board: "classic" }, { "x-forwarded-proto": "https" });
    return headers.get("set-cookie")!.split("; ").filter((flag) => /^(HttpOnly|SameSite|Secure)/.test(flag)).sort();
  };
  expect(await flags(server.url)).toEqual(["HttpOnly", "SameSite=Lax"]);
  for (const args of [["--public-url", "https://mines.test"], ["--trusted-proxy", "127.0.0.1"]]) {
    expect(await flags((await startServer({ args })).url)).toEqual(["HttpOnly", "SameSite=Lax", "Secure"]);
  }
});

test("neither the database nor the log holds a password or a token", async ({ startServer }) => {
  const server = await startServer({ args: ["--log-level", "debug"] });
  const client = new Client(server.url);
  await client.signUp();
  await client.begin();
  await server.stop();
  const data = join(server.folder, "minesweeper-data");
  const files = readdirSync(data, { recursive: true, encoding: "utf8" }).filter((name) => name !== "backups");
  const stored = files.map((file) => readFileSync(join(data, file), "latin1")).join("");
  expect(stored.includes("$argon2id$")).toBe(true);
  expect(server.log).toContain("/api/v1/accounts");
  expect([PASSWORD, client.cookie.split("=")[1]!].filter((secret) => (stored + server.log).includes(secret))).toEqual([]);
});

test("writes and sockets from another site are refused", async ({ server }) => {
  const client = new Client(server.url);
  await client.signUp();
  const { id } = await client.create();
  const move = { seq: 0, action: "flag", cell: "A1" };
  const writes = [["POST", `/api/v1/games/${id}/moves`], ["POST", "/api/v1/games"], ["DELETE", "/api/v1/session"], ["POST", "/account"]] as const;
  const foreign: Record<string, string>[] = [{ origin: "http://other.test" }, { origin: "null" }, { "sec-fetch-site": "cross-site" }];
  for (const headers of foreign) {
    for (const [method, path] of writes) expectError(await client.send(method, path, move, headers), 403, "cross_site");
    expect(await client.handshake(id, headers)).toBe(403);
  }
  expect((await client.view(id)).moves).toBe(0);
  expect((await client.send(...writes[0], move, { origin: server.url })).status).toBe(200);
});

test("guessing a password is throttled, and other names are not", async ({ startServer }) => {
  const { url } = await startServer({ rateLimits: true });
  const [target, other] = [await new Client(url).signUp(), await new Client(url).signUp()];
  const guesser = new Client(url);
  let reply = await guesser.signIn(target, "a first guess");
  for (let tries = 1; tries < 15 && reply.status === 401; tries++) reply = await guesser.signIn(target.toUpperCase(), `guess ${tries}`);
  expectError(reply, 429, "rate_limited");
  expect(Number(reply.headers.get("retry-after"))).toBeGreaterThan(0);
  const form = await fetch(`${url}/account`, { method: "POST", body: new URLSearchParams({ action: "sign-in", name: target, password: "one more" }) });
  expect([form.status, form.headers.has("retry-after")]).toEqual([429, true]);
  expect((await guesser.signIn(other)).status).toBe(200);
});

test("changing the password ends the other sessions", async ({ server }) => {
  const [here, there] = [new Client(server.url), new Client(server.url)];
  const name = await here.signUp();
  await there.signIn(name);
  const [path, new_password] = ["/api/v1/account/password", "battery staple"];
  expectError(await here.send("PUT", path, { password: "wrong", new_password }), 401, "wrong_password");
  await there.must(200, "GET", "/api/v1/account");
  await here.must(204, "PUT", path, { password: PASSWORD, new_password });
  await here.must(200, "GET", "/api/v1/account");
  expectError(await there.get("/api/v1/account"), 401, "signed_out");
  expectError(await there.signIn(name), 401, "wrong_password");
  expect((await there.signIn(name, new_password)).status).toBe(200);
});

test("a player can hide, export and delete everything", async ({ startServer }) => {
  const { url } = await startServer();
  const [client, stranger] = [new Client(url), new Client(url)];
  const name = await client.signUp('"Ada" \\');
  const [won, lost] = [await client.win(), await client.lose()];
  const profile = `/players/${(await client.standings()).own!.player}`;

  await client.must(204, "PATCH", "/api/v1/account", { hidden: true });
  expect(await stranger.ranked()).toEqual([]);
  expect((await stranger.view(won.id)).player).toBeNull();
  expect([(await stranger.get(profile)).status, (await client.get(profile)).status]).toEqual([404, 200]);
  await client.must(204, "PATCH", "/api/v1/account", { hidden: false });
  expect(await stranger.ranked()).toEqual([won.id]);

  const games = [won, lost].map(({ id, status, record }) => ({ summary: expect.objectContaining({ game: id, status }), record }));
  expect((await client.get("/api/v1/account")).body).toEqual({
    name, hidden: false, joined_at: expect.any(Number), former_names: [], nicknames: [], unfinished: [], games: expect.arrayContaining(games),
  });

  expectError(await client.send("DELETE", "/api/v1/account", {}), 401, "wrong_password");
  await client.must(204, "DELETE", "/api/v1/account", { password: PASSWORD });
  expect(await stranger.ranked()).toEqual([]);
  for (const path of [profile, `/api/v1/games/${won.id}`]) expect((await stranger.get(path)).status).toBe(404);
  await stranger.signUp(name);
});
