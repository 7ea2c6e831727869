// A host whose site has lost its file is told where the backup is.
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Client } from "../../support/api";
import { expect, run, test } from "../../support/hosting";

const dailies = (data: string) =>
  existsSync(join(data, "backups"))
    ? readdirSync(join(data, "backups")).filter((name) => name.startsWith("daily-"))
    : [];

test("a site that starts empty says that a backup has players, in its log and on /admin", async ({
  context,
  page,
  startServer,
}) => {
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
  await expect
    .poll(() => server.log)
    .toContain(`There is a backup with players in it that this site does not have: ${real}`);
  await showAdmin("Newcomer");
  await expect(panel).toContainText(real);
  expect(readFileSync(real).equals(before)).toBe(true);
});
