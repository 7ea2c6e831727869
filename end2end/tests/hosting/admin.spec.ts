// Looking after a site: `/admin`, as an administrator uses it.
import type { Page } from "@playwright/test";
import { Client, TINY, solve } from "../../support/api";
import { test as base, expect, run } from "../../support/hosting";
import { cellsWith } from "../../support/layout";
import type { Server } from "../../support/server";

interface Site {
  server: Server;
  admin: Client;
  /** Bob, who has one win that a program made. */
  player: Client;
  /** The id of that win. */
  win: string;
}

/** Wins with its moves worked out beforehand, so that they come as fast as the server takes them. */
async function winAsAMachine(client: Client): Promise<string> {
  const game = await client.begin();
  const [cell = ""] = solve(game.board, game.rows).mines.concat(cellsWith(game.rows, "#"));
  for (let flags = 0; flags < 100; flags++) await client.play(game, "flag", cell);
  return (await client.win(game)).id;
}

const test = base.extend<{ site: Site }>({
  site: async ({ startServer }, use) => {
    const server = await startServer({ config: TINY });
    const [admin, player] = [new Client(server.url), new Client(server.url)];
    await Promise.all([admin.signUp("Ada"), player.signUp("<i>Bob")]);
    expect((await run(server.folder, "user", "promote", "ada")).stdout).toContain("Ada is an administrator");
    await use({ server, admin, player, win: await winAsAMachine(player) });
  },
});

const section = (page: Page, name: string) => page.getByRole("region", { name });

test(
  "an administrator judges a win and looks after a player",
  { tag: "@both" },
  async ({ game, page, problems, site }) => {
    problems.allow(/status of 409/);
    await site.admin.lendTo(page.context());
    await page.goto(`${site.server.url}/account`);
    await page.getByRole("link", { name: "Admin" }).click();
    await expect(page.locator(".figures dd")).toHaveText(["2", "0", "1", /^0\.\d MB$/]);
    await expect(section(page, "Wins that look machine-made")).toContainText(
      /<i>Bob(Faster than a person|Evenly spaced moves)/,
    );
    expect(await site.player.ranked()).toEqual([site.win]);
    await section(page, "Wins that look machine-made").getByRole("link", { name: "Replay" }).click();
    await game.button("Remove score").click();
    await expect(game.button("Put score back")).toBeVisible();
    expect(await site.player.ranked()).toEqual([]);
    await game.button("Put score back").click();
    await expect(game.button("Remove score")).toBeVisible();

    await page.goto(`${site.server.url}/admin`);
    await expect(section(page, "Wins that look machine-made")).toContainText("None is waiting");
    await page.getByRole("searchbox").fill("bo");
    await game.button("Find a player").click();
    await page.getByRole("link", { name: "<i>Bob" }).click();
    await page.getByLabel("New name").fill("ada");
    await game.button("Rename").click();
    await expect(page.getByRole("alert")).toHaveText("That name is taken.");
    await page.getByLabel("New name").fill("Robert");
    await game.button("Rename").click();
    await game.button("Ban").click();
    await expect(page.getByTestId("standing")).toContainText("banned");
    await game.button("Lift the ban").click();
    await page.getByText("Forgotten password").click();
    await game.button("Reset the password").click();
    expect((await site.player.signIn("Robert", (await page.getByTestId("password").textContent())!)).status).toBe(200);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

    await page.goto(`${site.server.url}/admin?list=log`);
    const actions = [
      "reset the password of Robert",
      "lifted the ban on Robert",
      "banned Robert",
      "renamed <i>Bob to Robert",
      "put back a score of <i>Bob",
      "removed a score of <i>Bob",
    ];
    await expect(section(page, "Log").getByRole("listitem")).toContainText([
      ...actions.map((action) => `Ada ${action}`),
      "The command line promoted Ada",
    ]);
  },
);
