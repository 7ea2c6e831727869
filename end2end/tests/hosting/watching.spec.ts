// What a host watches and sets once: addresses, readiness, metrics and daily backups.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, expectError } from "../../support/api";
import { expect, psql, run } from "../../support/hosting";
import { Relay } from "../../support/relay";
import { freePort } from "../../support/server";
import { after, test } from "../../support/system";

const status = async (url: string, headers?: Record<string, string>) => (await fetch(url, { headers })).status;

test("/readyz and healthcheck fail while the disk is full, and recover", async ({ startServer }) => {
  const server = await startServer({ wrapper: after("--mount", "mkdir minesweeper-data; mount -t tmpfs -o size=3m none minesweeper-data") });
  const [client, ballast] = [new Client(server.url), `/proc/${server.pid}/root${server.folder}/minesweeper-data/ballast`];
  const healthcheck = () => run(server.folder, "healthcheck", "--listen", new URL(server.url).host);
  const game = await client.begin();
  expect(await healthcheck()).toEqual({ status: 0, stdout: "ready\n", stderr: "" });

  expect(() => writeFileSync(ballast, Buffer.alloc(4 << 20))).toThrow(/ENOSPC/);
  expectError(await client.get("/readyz"), 503, "unavailable");
  expectError(await client.move(game.id, 1, "flag", "A1"), 503, "unavailable");
  expect(await healthcheck()).toMatchObject({ status: 1, stderr: expect.stringContaining("not ready") });
  await client.must(200, "GET", "/healthz");

  rmSync(ballast);
  await client.win(game);
  await client.must(200, "GET", "/readyz");
  await server.stop();
  expect(await healthcheck()).toMatchObject({ status: 1, stderr: expect.stringContaining("no server answers") });
});

test("/readyz fails while PostgreSQL is read-only, and the pool recovers by itself", async ({ database, startServer }) => {
  const { url } = await startServer({ args: ["--database-url", database] });
  const name = new URL(database).pathname.slice(1);
  psql(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  psql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
  expect([await status(`${url}/readyz`), await status(`${url}/leaderboards`)]).toEqual([503, 200]);
  psql(`ALTER DATABASE ${name} RESET default_transaction_read_only`);
  await expect.poll(() => status(`${url}/readyz`)).toBe(200);
  await new Client(url).win();
});

test("connections to PostgreSQL that go silent in mid-query are given up", async ({ database, startServer }) => {
  const [relay, through] = [await Relay.to(database), new URL(database)];
  through.host = new URL(relay.url).host;
  const { url } = await startServer({ args: ["--database-url", through.href] });
  relay.silenceOn = "FROM bests";
  const hangUp = () => fetch(`${url}/api/v1/leaderboards`, { signal: AbortSignal.timeout(1000) }).then(() => "answered", () => "hung");
  expect(new Set(await Promise.all(Array.from({ length: 14 }, hangUp)))).toEqual(new Set(["hung"]));
  relay.silenceOn = undefined;
  await expect.poll(() => status(`${url}/api/v1/leaderboards`), { timeout: 20_000 }).toBe(200);
  relay.close();
});

test("--listen takes several addresses", async ({ startServer }) => {
  const [second, third] = [await freePort(), await freePort()];
  const server = await startServer({ args: ["--listen", `127.0.0.1:${second}, 127.0.0.2:${third}`] });
  const urls = [server.url, `http://127.0.0.1:${second}`, `http://127.0.0.2:${third}`];
  await expect.poll(() => server.log.match(/(?<=Minesweeper is at ).+/g)).toEqual(urls);
  expect(await Promise.all(urls.map((url) => status(`${url}/readyz`)))).toEqual([200, 200, 200]);
});

test("[::] serves both families where the system's default is IPv6 only", async ({ startServer }) => {
  test.skip(spawnSync("ip", ["-V"]).status !== 0, "iproute2 is not installed");
  const wrapper = after("--net", "ip link set lo up; echo 1 >/proc/sys/net/ipv6/bindv6only");
  const server = await startServer({ wrapper, args: ["--listen", "[::]:3000"] });
  const inside = ["nsenter", "--target", String(server.pid), "--net"];
  for (const listen of ["127.0.0.1:3000,[::1]:3000", "[::]:3000"]) {
    expect(await run({ cwd: server.folder, wrapper: inside }, "healthcheck", "--listen", listen)).toMatchObject({ status: 0 });
  }
});

test("the metrics can have an address of their own, or a token", async ({ startServer }) => {
  const own = `127.0.0.1:${await freePort()}`;
  const apart = await startServer({ args: ["--metrics", own] });
  expect(await Promise.all([`${apart.url}/metrics`, `http://${own}/metrics`, `http://${own}/`].map((url) => status(url)))).toEqual([404, 200, 404]);

  const guarded = await startServer({ env: { MINESWEEPER_METRICS_TOKEN: "open-sesame" }, args: ["--log-level", "debug"] });
  const tries = ["", "Bearer open", "Basic open-sesame", "Bearer open-sesame"];
  expect(await Promise.all(tries.map((authorization) => status(`${guarded.url}/metrics`, { authorization })))).toEqual([401, 401, 401, 200]);
  expect(guarded.log).not.toContain("sesame");
});

test("the server takes a backup each day, keeps the last few and reports the latest one's age", async ({ clock, startServer }) => {
  const server = await startServer({ env: clock.env });
  await new Client(server.url).signUp("Ada");
  const [folder, days] = [join(server.folder, "minesweeper-data/backups"), [] as string[]];
  for (const ahead of [0, 1, 2]) {
    clock.setAhead(ahead * 86_400);
    await server.restart({ args: ["--backups", "2", "--metrics"] });
    days.push(`daily-${new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10)}.db`);
    await expect.poll(() => readdirSync(join(folder, "..")).includes("backups") && readdirSync(folder).sort()).toEqual(days.slice(-2));
  }
  expect((await new Client(server.url).get("/metrics")).text).toMatch(/^minesweeper_backup_age_seconds \d+$/m);
  await run(server.folder, "restore", join(folder, days[2]!), "--data-dir", "copy");
  expect((await run(server.folder, "user", "list", "--data-dir", "copy")).stdout).toContain("Ada");
});
