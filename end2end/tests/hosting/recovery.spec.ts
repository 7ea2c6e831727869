// A host who changed no setting gets the site back: after a full disk, a lost file or a new machine.
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Client, PASSWORD, expectError } from "../../support/api";
import { expect, run } from "../../support/hosting";
import { type SmallDisk, test } from "../../support/system";

const FORMAT_1 = join(import.meta.dirname, "../../../tests/fixtures/format-1.db");

const dailies = (data: string) => (existsSync(join(data, "backups")) ? readdirSync(join(data, "backups")).filter((name) => name.startsWith("daily-")) : []);

/** Runs work that must be refused on a nearly full disk and change nothing, and then leaves the room that it asked for. */
async function leaveWhatItAsks(disk: SmallDisk, work: () => Promise<string>): Promise<void> {
  const listing = () => readdirSync(disk.seenAt, { recursive: true }).sort();
  disk.leave(200_000);
  const before = listing();
  const needed = /not enough room: this needs ([\d.]+) MB free/.exec(await work());
  expect([needed === null, listing()]).toEqual([false, before]);
  disk.leave(Number(needed![1]) * 1e6 + 100_000);
}

test("a backup and a restore say how much room they need, and that is enough", async ({ database, disk, startServer }) => {
  const server = await startServer({ args: ["--database-url", database] });
  await new Client(server.url).signUp("Ada");
  const [backup, site] = [join(disk.folder, "site.db"), ["--data-dir", join(disk.folder, "data")]];
  for (const args of [["backup", backup, "--database-url", database], ["restore", backup, ...site], ["restore", backup, "--force", ...site]]) {
    const command = () => run({ cwd: server.folder, wrapper: disk.wrapper }, ...args);
    await leaveWhatItAsks(disk, async () => (await command()).stderr);
    expect(await command()).toMatchObject({ status: 0, stderr: "" });
  }
  const restored = await startServer({ wrapper: disk.wrapper, args: site });
  const client = new Client(restored.url);
  expect((await client.signIn("Ada")).status).toBe(200);
  // Together these write more than the room that is left, so the journal must be emptied as it goes.
  const game = await client.begin();
  for (let move = 0; move < 400; move++) await client.play(game, "flag", "A1");
});

test("so does an upgrade, which leaves one copy however often it is tried", async ({ disk, startServer }) => {
  mkdirSync(join(disk.seenAt, "data"));
  copyFileSync(FORMAT_1, join(disk.seenAt, "data/minesweeper.db"));
  const start = () => startServer({ wrapper: disk.wrapper, args: ["--data-dir", join(disk.folder, "data")] });
  await leaveWhatItAsks(disk, () => start().then(() => "it started", String));
  expect((await new Client((await start()).url).signIn("Zoë", "fixture password")).status).toBe(200);
  expect(readdirSync(join(disk.seenAt, "data")).filter((name) => name.includes(".v1-"))).toHaveLength(1);
});

test("a server whose file is deleted acknowledges nothing more, and saves all that it did", async ({ startServer }) => {
  const server = await startServer();
  const client = new Client(server.url);
  await client.signUp("Ada");
  const game = await client.begin();
  rmSync(join(server.folder, "minesweeper-data/minesweeper.db"));
  expectError(await client.move(game.id, 1, "flag", "A1"), 503, "unavailable");
  expectError(await new Client(server.url).send("POST", "/api/v1/accounts", { name: "Bo", password: PASSWORD }), 503, "unavailable");
  expectError(await client.get("/readyz"), 503, "unavailable");
  await server.stop();

  const saved = /The site is saved in (\S+)\. /.exec(server.log)![1]!;
  expect(await run(server.folder, "restore", saved)).toMatchObject({ status: 0 });
  await server.start();
  await client.win(game);
});

test("a site that starts empty says that a backup has players, in its log and on /admin", async ({ context, page, startServer }) => {
  const server = await startServer({ args: ["--backups", "1", "--metrics"] });
  const data = join(server.folder, "minesweeper-data");
  const panel = page.getByRole("region", { name: "Backups" });
  const showAdmin = async (name: string) => {
    const admin = new Client(server.url);
    await admin.signUp(name);
    await run(server.folder, "user", "promote", name);
    await server.restart();
    await admin.lendTo(context);
    await expect.poll(async () => (await admin.get("/metrics")).text).toMatch(/^minesweeper_backup_age_seconds \d+$/m);
    await page.goto(`${server.url}/admin`);
  };
  await showAdmin("Ada");
  await expect(panel).toContainText("The last good backup is from");
  await expect(panel).not.toContainText("players");
  await page.goto("about:blank");
  await server.stop();

  const real = join(data, "backups", dailies(data)[0]!);
  const before = readFileSync(real);
  rmSync(join(data, "minesweeper.db"));
  await server.start();
  await expect.poll(() => server.log).toContain(`There is a backup with players in it that this site does not have: ${real}`);
  await showAdmin("Newcomer");
  await expect(panel).toContainText(real);
  expect(readFileSync(real).equals(before)).toBe(true);
});

test("with no setting changed, a closed site comes back closed on a new machine", async ({ startServer }) => {
  const old = await startServer({ config: { site: { name: "École", sign_up: "closed" } } });
  const data = join(old.folder, "minesweeper-data");
  await expect.poll(() => dailies(data)).toHaveLength(1);
  const fresh = await startServer();
  await fresh.stop();
  const { stdout } = await run(fresh.folder, "restore", join(data, "backups", dailies(data)[0]!));
  expect(stdout).toContain("config.json is now minesweeper-data/config.json");
  await fresh.start();
  const visitor = new Client(fresh.url);
  expectError(await visitor.send("POST", "/api/v1/accounts", { name: "Bo", password: PASSWORD }), 403, "turned_off");
  expect((await visitor.get("/")).text).toContain("École");
});
