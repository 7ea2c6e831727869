// Running the server: starting, stopping, probes, logs and rate limits.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { Client, type Reply, expectError } from "../../support/api";
import { expect, run, test } from "../../support/hosting";

test("a taken port or an unusable data folder gets one clear line", async ({ startServer }) => {
  const { url, folder } = await startServer();
  const taken = await run(folder, "--listen", new URL(url).host);
  expect(taken).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^minesweeper: cannot listen on .*--listen.*\n$/) });
  // Not even root can make a folder inside a file.
  writeFileSync(join(folder, "file"), "");
  const unusable = await run(folder, "--listen", "127.0.0.1:0", "--data-dir", "file/data");
  expect(unusable).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^minesweeper: .*file\/data.*cannot be written.*\n$/) });
});

test("SIGTERM lets a move under way finish", async ({ startServer }) => {
  const server = await startServer();
  const client = new Client(server.url);
  const { id } = await client.create();
  const headers = { cookie: client.cookie, expect: "100-continue" };
  const move = request(`${server.url}/api/v1/games/${id}/moves`, { method: "POST", agent: false, headers });
  await once(move, "continue");
  const stopped = server.stop("SIGTERM");
  await expect.poll(() => client.get("/healthz").then(() => "accepted", () => "refused")).toBe("refused");
  const [reply] = (await once(move.end('{"seq":0,"action":"open","cell":"C3"}'), "response")) as [IncomingMessage];
  expect(reply.resume().statusCode).toBe(200);
  await stopped;
  await expect.poll(() => server.log).toContain("stopped");
  await server.start();
  expect((await client.view(id)).moves).toBe(1);
});

test("probes always answer, and metrics and JSON logs are opt-in", async ({ server, startServer }) => {
  const statuses = ["/healthz", "/readyz", "/metrics"].map(async (path) => (await new Client(server.url).get(path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 404]);

  const watched = await startServer({ args: ["--metrics"], env: { MINESWEEPER_LOG_FORMAT: "json" } });
  const client = new Client(watched.url);
  await client.begin();
  const lines = (await client.get("/metrics")).text.split("\n");
  expect(lines).toEqual(expect.arrayContaining(["minesweeper_moves_total 1", 'minesweeper_http_requests_total{status="2xx"} 2']));
  expect(JSON.parse(/^\{.*/m.exec(watched.log)![0])).toMatchObject({ level: "INFO", fields: { message: "serving" } });
});

test("a flood gets 429 with Retry-After while another player at its address plays on", async ({ startServer }) => {
  const { url } = await startServer({ rateLimits: true });
  const [flooder, player] = [new Client(url), new Client(url)];
  let refusal: Reply<unknown> | undefined;
  for (let sent = 0; sent < 1000 && !refusal; sent++) {
    const reply = await flooder.send("POST", "/api/v1/games", { board: "classic" });
    if (reply.status !== 201) refusal = reply;
  }
  expectError(refusal!, 429, "rate_limited");
  expect(Number(refusal!.headers.get("retry-after"))).toBeGreaterThan(0);
  await player.win();
});

test("a flooded address gets a small page that says so", async ({ startServer }) => {
  const flooder = new Client((await startServer({ rateLimits: true })).url);
  let refusal: Reply<unknown> | undefined;
  for (let round = 0; round < 50 && !refusal; round++) {
    const replies = await Promise.all(Array.from({ length: 50 }, () => flooder.get("/offline")));
    refusal = replies.find((reply) => reply.status === 429);
  }
  expect([refusal!.headers.get("content-type"), refusal!.text]).toEqual(["text/html; charset=utf-8", expect.stringContaining("Too many requests. Try again in 1 s.")]);
  expect(refusal!.headers.get("retry-after")).toBe("1");
});

test("a person who is turned away gets a page, and a program gets JSON", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource/);
  const client = new Client(server.url);
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const refusals = [
    await client.send("POST", "/account", "action=sign-out", { ...form, origin: "http://elsewhere.test" }),
    await client.send("POST", "/account", "x".repeat(9000), form),
    await client.send("POST", "/daily", "", form),
  ];
  expect(refusals.map(({ status, text }) => [status, /<h1>.*role="alert"/.test(text)])).toEqual([[403, true], [400, true], [405, true]]);
  expectError(await client.get("/api/v1/account"), 401, "signed_out");
  await page.goto("/api/v1/account");
  await expect(page.getByRole("alert")).toHaveText("Sign in first.");
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("an address as people type it leads to its page", async ({ page, server }) => {
  for (const [typed, meant] of [["/daily/", "/daily"], ["/Help", "/help"], ["/Leaderboards/?by=moves", "/leaderboards?by=moves"]]) {
    expect((await page.goto(typed!))!.status()).toBe(200);
    await expect(page).toHaveURL(server.url + meant!);
  }
  expect((await fetch(`${server.url}/players/00ab).`, { redirect: "manual" })).headers.get("location")).toBe("/players/00ab");
  expect((await new Client(server.url).get("/nowhere/")).status).toBe(404);
});

test("forty players behind one address meet no limit", async ({ startServer }) => {
  const { url } = await startServer({ rateLimits: true });
  const visit = async (client: Client) => {
    await client.must(200, "GET", "/");
    const game = await client.begin();
    for (let move = 0; move < 10; move++) await client.play(game, "flag", "A1");
    await client.signUp();
    await client.must(200, "GET", "/leaderboards");
  };
  await Promise.all(Array.from({ length: 40 }, () => visit(new Client(url))));
});

test("a run of sign-ups leaves no memory behind", async ({ startServer }) => {
  test.skip(process.platform !== "linux", "it reads /proc");
  const server = await startServer();
  const megabytes = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))![1]) / 1024;
  const before = megabytes();
  for (let round = 0; round < 5; round++) await Promise.all([1, 2, 3, 4].map(() => new Client(server.url).signUp()));
  // Each hash takes 19 MiB while it runs.
  expect(megabytes() - before).toBeLessThan(15);
});
