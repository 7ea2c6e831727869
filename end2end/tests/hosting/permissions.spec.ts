// The server and its commands among users: files that cannot be written, and the Debian package's service.
import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "../../support/api";
import { expect, run } from "../../support/hosting";
import { Server } from "../../support/server";
import { NOBODY, after, test } from "../../support/system";

const AS_NOBODY = ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"];

const runUnder = (wrapper: string[], cwd: string, ...args: string[]) => run({ cwd, wrapper, binary: join(cwd, "minesweeper") }, ...args);

test("whatever cannot be written is named at start, and the cure that it gives works", async ({ commons, startServer }) => {
  test.slow();
  const killed = await startServer();
  await new Client(killed.url).signUp("Ada");
  await killed.stop("SIGKILL");
  const data = join(commons, "data");
  const paths = ["", "minesweeper.db", "minesweeper.db-wal", "minesweeper.db-shm"].map((name) => join(data, name));
  const faults = ["sound", "read-only", "foreign"];
  const combinations = faults.flatMap((a) => faults.flatMap((b) => faults.flatMap((c) => faults.map((d) => [a, b, c, d]))));

  for (const combination of combinations.slice(1)) {
    rmSync(data, { recursive: true, force: true });
    execFileSync("cp", ["-r", join(killed.folder, "minesweeper-data"), data]);
    paths.forEach((path, index) => {
      chownSync(path, ...((combination[index] === "foreign" ? [1234, 1234] : [NOBODY, NOBODY]) as [number, number]));
      chmodSync(path, (index === 0 ? 0o755 : 0o644) & (combination[index] === "read-only" ? 0o555 : 0o777));
    });
    const { status, stderr } = await runUnder(AS_NOBODY, commons, "--listen", "127.0.0.1:0", "--data-dir", data);
    const named = [...stderr.matchAll(/(\S+) cannot be written to/g)].map((found) => found[1]);
    expect([status, named], stderr).toEqual([1, paths.filter((_, index) => combination[index] !== "sound")]);
    for (const [, cure] of stderr.matchAll(/`(.+?)`/g)) execFileSync("sh", ["-c", cure!.replaceAll("sudo ", "")]);
    expect((await runUnder(AS_NOBODY, commons, "user", "delete", "Ada", "--data-dir", data)).stdout).toBe("Deleted Ada.\n");
  }
});

test("a closed folder, a missing one and a read-only file system each get their own cure", async ({ commons }) => {
  const start = async (wrapper: string[], data: string) => (await runUnder(wrapper, commons, "--listen", "127.0.0.1:0", "--data-dir", data)).stderr;
  mkdirSync(join(commons, "closed"), 0o700);
  expect(await start(AS_NOBODY, "closed")).toMatch(new RegExp(`chown ${NOBODY}:${NOBODY} '${commons}/closed'`));
  expect(await start(AS_NOBODY, "new/data")).toContain(`install -d -o ${NOBODY} -g ${NOBODY} '${commons}/new/data'`);
  expect(await start(after("--mount", "mount -t tmpfs -o ro none closed"), "closed")).toContain("read-only file system");
  expect(await start(AS_NOBODY, ".")).toContain(`install -d -o ${NOBODY} -g ${NOBODY} '${commons}/minesweeper'`);
});

test("a killed server's site is backed up from a read-only file system", async ({ startServer }) => {
  const server = await startServer();
  await new Client(server.url).signUp("Ada");
  await server.stop("SIGKILL");
  const wrapper = after("--mount", "mount --bind -o ro minesweeper-data minesweeper-data");
  expect(await run({ cwd: server.folder, wrapper }, "backup", "site.db")).toMatchObject({ status: 0 });
  await run(server.folder, "restore", "site.db", "--data-dir", "copy");
  expect((await run(server.folder, "user", "list", "--data-dir", "copy")).stdout).toContain("Ada");
});

test("administration commands find the service without flags, and leave it every file", async ({ commons }) => {
  const [settings, home] = [join(commons, "default"), join(commons, "lib/minesweeper")];
  mkdirSync(settings);
  mkdirSync(home, { recursive: true });
  chownSync(home, NOBODY, NOBODY);
  const service = new Server({ binary: join(commons, "minesweeper"), wrapper: AS_NOBODY, args: ["--data-dir", join(home, "site")] });
  chmodSync(service.folder, 0o755);
  const packaged = after("--mount", "mount --bind default /etc/default; mount --bind lib /var/lib");
  const sudo = (...args: string[]) => runUnder(packaged, commons, ...args);
  try {
    await service.start();
    const lines = ["# Settings", `MINESWEEPER_LISTEN=${new URL(service.url).host}`, 'MINESWEEPER_DATA_DIR="site"'];
    writeFileSync(join(settings, "minesweeper"), lines.join("\n"), { mode: 0o640 });
    await new Client(service.url).signUp("Ada");
    expect((await sudo("user", "list")).stdout).toContain("Ada");
    expect((await runUnder([...packaged, ...AS_NOBODY], commons, "user", "list")).stderr).toContain("use sudo");
    expect((await sudo("healthcheck")).status).toBe(0);
    expect([(await sudo("backup", "own.db")).status, (await sudo("backup", "/var/lib/minesweeper/site/backups/kept.db")).status]).toEqual([0, 0]);
    expect((await sudo("restore", "own.db", "--force")).stderr).toContain("systemctl stop minesweeper");

    await service.stop();
    expect((await sudo("restore", "own.db", "--force")).status).toBe(0);
    writeFileSync(join(home, "site/minesweeper.db"), "damaged");
    expect((await sudo("restore", "own.db", "--force")).status).toBe(0);
    const owners = readdirSync(home, { recursive: true, encoding: "utf8" }).map((name) => statSync(join(home, name)).uid);
    expect([new Set(owners), owners.length > 4, statSync(join(commons, "own.db")).uid]).toEqual([new Set([NOBODY]), true, 0]);
    await service.start();
    await new Client(service.url).win();
    mkdirSync(join(commons, "minesweeper-data"));
    expect((await sudo("user", "list")).stderr).toContain("not the service's database");
  } finally {
    await service.dispose();
  }
});
