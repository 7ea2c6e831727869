// The administration commands, run against sites that have players.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, expectError } from "../../support/api";
import { expect, run, test } from "../../support/hosting";
import { cellsWith } from "../../support/layout";

const succeeded = { status: 0, stderr: "" };
const succeededOnSite = { status: 0, stderr: expect.stringMatching(/^Site: .*minesweeper\.db\n$/) };
const refused = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });

/** An account with a score and a game under way, and a check that another server has it all. */
async function settle(url: string) {
  const client = new Client(url);
  const [name, won, live] = [await client.signUp(), await client.win(), await client.begin()];
  const expectAt = async (url: string) => {
    const moved = new Client(url, client.cookie);
    expect(await moved.ranked()).toEqual([won.id]);
    expect(await moved.view(won.id)).toEqual(won);
    await moved.win(live);
    expect((await moved.signIn(name)).status).toBe(200);
  };
  return { client, name, won, expectAt };
}

test("a backup taken during play restores to a whole site", async ({ startServer }) => {
  const server = await startServer();
  const { client, expectAt } = await settle(server.url);
  const busy = await client.create({ board: "expert" });
  await client.play(busy, "flag", "A1");
  let done = false;
  const backup = run(server.folder, "backup", "site.db").finally(() => (done = true));
  while (!done) await client.play(busy, "flag", "A1");
  expect(await backup).toMatchObject(succeeded);

  expect(await run(server.folder, "restore", "site.db", "--data-dir", "copy")).toMatchObject(succeeded);
  await server.restart({ args: ["--data-dir", "copy"] });
  const { moves, rows } = await client.view(busy.id);
  expect(moves).toBeGreaterThan(0);
  expect(cellsWith(rows, "F")).toHaveLength(moves % 2);
  await expectAt(server.url);
});

test("neither backup nor restore overwrites by accident", async ({ startServer }) => {
  const server = await startServer();
  const { url, folder } = server;
  const names = async (...args: string[]) => (await run(folder, "user", "list", ...args)).stdout.match(/(?<=\t).+/g);
  await new Client(url).signUp("Ada");
  expect(await run(folder, "backup", "site.db")).toMatchObject(succeeded);
  await new Client(url).signUp("Bo");
  expect(await run(folder, "backup", "site.db")).toMatchObject(refused("exists already"));
  expect(await run(folder, "backup", "other.db", "--data-dir", "mistyped")).toMatchObject(refused("no site"));
  await server.stop();
  expect(await run(folder, "restore", "site.db")).toMatchObject(refused("--force"));
  const whole = readFileSync(join(folder, "site.db"));
  for (const bytes of ["", "not a database", whole.subarray(0, whole.length / 2)]) {
    writeFileSync(join(folder, "bad.db"), bytes);
    expect(await run(folder, "restore", "bad.db", "--force")).toMatchObject(refused("not a whole"));
  }
  expect(await names()).toEqual(["Ada", "Bo"]);

  const { stdout } = await run(folder, "restore", "site.db", "--force");
  expect(await names()).toEqual(["Ada"]);
  expect(await run(folder, "restore", /kept in (.+)\.$/m.exec(stdout)![1]!, "--data-dir", "undone")).toMatchObject(succeeded);
  expect(await names("--data-dir", "undone")).toEqual(["Ada", "Bo"]);
});

test("a site moves to PostgreSQL, and back by way of a backup", async ({ database, startServer }) => {
  const [server, postgres] = [await startServer(), ["--database-url", database]];
  const { client, expectAt } = await settle(server.url);
  await server.stop();
  expect(await run(server.folder, "move-to-postgres", ...postgres)).toMatchObject(succeeded);
  expect(await run(server.folder, "move-to-postgres", ...postgres)).toMatchObject(refused("has players already"));
  for (const args of [["backup", "stale.db"], ["user", "list"], ["--listen", "127.0.0.1:0"]]) {
    expect(await run(server.folder, ...args)).toMatchObject(refused("the site was moved to the PostgreSQL database minesweeper_"));
  }
  const moved = await startServer({ args: postgres });
  await expectAt(moved.url);

  expect(await run(server.folder, "backup", "site.db", ...postgres)).toMatchObject(succeeded);
  expect(await run(server.folder, "restore", "site.db", "--force")).toMatchObject(succeeded);
  await server.start();
  expect((await client.standings()).entries).toEqual((await new Client(moved.url).standings()).entries);
});

test("a site in use is neither restored over nor moved, on either database", async ({ database, startServer }) => {
  const postgres = ["--database-url", database];
  const [onFile, onPostgres] = [await startServer(), await startServer({ args: postgres })];
  const [{ expectAt }, { folder }] = [await settle(onFile.url), onFile];
  const inUse = { status: 1, stdout: "", stderr: expect.stringMatching(/in use; stop the server.*systemctl stop/) };
  await run(folder, "backup", "site.db");
  expect(await run(folder, "restore", "site.db", "--force")).toEqual(inUse);
  expect(await run(folder, "restore", "site.db", "--force", ...postgres)).toEqual(inUse);
  expect(await run(folder, "move-to-postgres", ...postgres)).toEqual(inUse);
  await onFile.stop("SIGKILL");
  expect(await run(folder, "move-to-postgres", ...postgres)).toEqual(inUse);
  await onPostgres.stop("SIGKILL");
  expect(await run(folder, "move-to-postgres", ...postgres)).toMatchObject(succeeded);
  await onPostgres.start();
  await expectAt(onPostgres.url);
});

test("a damaged database is not set aside under a server either", async ({ startServer }) => {
  const { url, folder } = await startServer();
  await new Client(url).signUp();
  await run(folder, "backup", "site.db");
  writeFileSync(join(folder, "minesweeper-data/minesweeper.db"), "not a database", { flag: "r+" });
  expect(await run(folder, "restore", "site.db", "--force")).toMatchObject(refused("in use"));
});

test("`user` lists, removes a score, resets a password and deletes, while the server runs", async ({ startServer }) => {
  const { url, folder } = await startServer();
  const { client, name, won } = await settle(url);
  const games = [won.id, (await client.win()).id];
  const best = (await client.standings()).own!;
  expect((await run(folder, "user", "list")).stdout).toBe(`${best.player}\t${name}\n`);

  expect(await run(folder, "user", "remove-score", best.game)).toMatchObject(succeededOnSite);
  expect(await client.ranked()).toEqual(games.filter((game) => game !== best.game));

  const password = (await run(folder, "user", "reset-password", name.toUpperCase())).stdout.trim().split(" ").at(-1);
  expectError(await client.get("/api/v1/account"), 401, "signed_out");
  expect([(await client.signIn(name)).status, (await client.signIn(name, password)).status]).toEqual([401, 200]);

  expect(await run(folder, "user", "delete", name)).toMatchObject(succeededOnSite);
  expect(await client.ranked()).toEqual([]);
  expect(await run(folder, "user", "delete", name)).toMatchObject(refused("no account"));
});

test("the database of a killed server restores with its journal", async ({ startServer }) => {
  const server = await startServer();
  const { expectAt } = await settle(server.url);
  await server.stop("SIGKILL");
  expect(await run(server.folder, "restore", "minesweeper-data/minesweeper.db", "--data-dir", "copy")).toMatchObject(succeeded);
  await server.start({ args: ["--data-dir", "copy"] });
  await expectAt(server.url);
});
