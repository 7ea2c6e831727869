// Looking after a site: the `user` commands, and `/admin` for an administrator and for everyone else.
import type { Page } from "@playwright/test";
import { Client, PASSWORD, TINY, expectError, solve } from "../../support/api";
import { test as base, expect, run } from "../../support/hosting";
import { cellsWith } from "../../support/layout";
import type { Server } from "../../support/server";

interface Site {
  server: Server;
  admin: Client;
  /** Bob, who has one win that a program made. */
  player: Client;
  ids: { player: string; game: string };
  user: (...args: string[]) => ReturnType<typeof run>;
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
    const user = (...args: string[]) => run(server.folder, "user", ...args);
    expect((await user("promote", "ada")).stdout).toContain("Ada is an administrator");
    const game = await winAsAMachine(player);
    await use({ server, admin, player, user, ids: { game, player: (await player.standings()).entries[0]!.player } });
  },
});

const section = (page: Page, name: string) => page.getByRole("region", { name });

test("each command takes a name or an id, and can be undone", async ({ site: { server, player, user, ids } }) => {
  const visitor = new Client(server.url);
  const seen = async () => [(await visitor.standings()).entries.map((entry) => entry.name), (await visitor.get(`/players/${ids.player}`)).status];
  await user("hide", ids.player);
  await player.must(204, "PATCH", "/api/v1/account", { hidden: false });
  expect([await seen(), (await visitor.view(ids.game)).player]).toEqual([[[], 404], null]);
  await user("unhide", "<I>BOB");
  await user("rename", ids.player, "Robert");
  expect(await seen()).toEqual([["Robert"], 200]);
  expect(await user("rename", "Ada", "<i>Bob")).toMatchObject({ status: 1, stderr: expect.stringContaining("taken") });

  await user("ban", "Robert");
  expect(await seen()).toEqual([[], 404]);
  expectError(await player.get("/api/v1/account"), 401, "signed_out");
  expectError(await player.signIn("Robert"), 403, "banned");
  expectError(await visitor.send("POST", "/api/v1/accounts", { name: "robert", password: PASSWORD }), 409, "name_taken");
  expect((await user("list")).stdout).toMatch(/\tAda\tadministrator\n.*\tRobert\tbanned\n/);
  await user("unban", "Robert");
  await user("rename", "Robert", "<i>Bob");
  await user("remove-score", ids.game);
  expect(await seen()).toEqual([[], 200]);
  await user("restore-score", ids.game);
  expect([await seen(), (await player.signIn("<i>Bob")).status]).toEqual([[["<i>Bob"], 200], 200]);

  await visitor.signUp(ids.player);
  expect(await user("ban", ids.player)).toMatchObject({ status: 1, stderr: expect.stringContaining("give one of those") });
});

test("an administrator judges a win and looks after a player", { tag: "@both" }, async ({ game, page, problems, site }) => {
  problems.allow(/status of 409/);
  await site.admin.lendTo(page.context());
  await page.goto(`${site.server.url}/account`);
  await page.getByRole("link", { name: "Admin" }).click();
  await expect(page.locator(".figures dd")).toHaveText(["2", "0", "1", /^0\.\d MB$/]);
  await expect(section(page, "Wins that look machine-made")).toContainText(/<i>Bob(Faster than a person|Evenly spaced moves)/);
  expect(await site.player.ranked()).toEqual([site.ids.game]);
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
  const deeds = ["reset the password of Robert", "lifted the ban on Robert", "banned Robert", "renamed <i>Bob to Robert", "put back a score of <i>Bob", "removed a score of <i>Bob"];
  await expect(section(page, "Log").getByRole("listitem")).toContainText([...deeds.map((deed) => `Ada ${deed}`), "The command line promoted Ada"]);
});

test("every administrative route is a 404 to a guest and a player, and is refused from another site", async ({ site }) => {
  const { server, admin, player, ids, user } = site;
  const [nobody, guest] = [new Client(server.url), new Client(server.url)];
  await guest.create();
  const lists = ["suspects", "games", "sign-ups", "log"].map((list) => `?list=${list}`);
  const paths = ["", "?find=bob", `?player=${ids.player}`, "?list=nonsense", ...lists].map((query) => `/admin${query}`);
  const onPlayer = ["promote", "demote", "ban", "unban", "hide", "unhide", "rename", "reset-password"];
  const forms = [
    ...onPlayer.map((action) => `action=${action}&id=${ids.player}&name=Eve`),
    ...["remove-score", "restore-score", "clear"].map((action) => `action=${action}&id=${ids.game}`),
  ];
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const fragment = { "x-fragment": "1" };
  const state = async () => [(await user("list")).stdout, await nobody.ranked(), (await admin.get("/admin", fragment)).text];
  const before = await state();

  // The walk must know every action that the pages offer.
  const offered = (await Promise.all(paths.map(async (path) => (await admin.get(path)).text))).join().matchAll(/name="action" value="([^"]+)"/g);
  const actions = new Set([...offered].map(([, action]) => action));
  expect([actions.size > 5, [...actions].filter((action) => !forms.some((body) => body.startsWith(`action=${action}&`)))]).toEqual([true, []]);

  for (const client of [nobody, guest, player]) {
    const missing = (await client.get("/no-such-page", fragment)).text;
    for (const path of paths) expect([(await client.get(path)).status, (await client.get(path, fragment)).text], path).toEqual([404, missing]);
    for (const body of forms) expect((await client.send("POST", "/admin", body, form)).status, body).toBe(404);
    for (const method of ["PUT", "DELETE", "OPTIONS"]) expect((await client.send(method, "/admin")).status, method).toBe(404);
    expect(await client.view(ids.game)).not.toHaveProperty("counted");
  }
  for (const foreign of [{ origin: "https://elsewhere.test" }, { "sec-fetch-site": "cross-site" }] as Record<string, string>[]) {
    for (const body of forms) expect((await admin.send("POST", "/admin", body, { ...form, ...foreign })).status, body).toBe(403);
  }
  // A link from another site brings the cookie, so no GET may act.
  for (const body of forms) await admin.get(`/admin?${body}`);
  expect(await state()).toEqual(before);

  for (const body of forms) expect((await admin.send("POST", "/admin", body, form)).status, body).toBe(200);
  const own = (await user("list")).stdout.slice(0, 16);
  expect((await admin.send("POST", "/admin", `action=ban&id=${own}`, form)).status).toBe(400);
  await user("demote", "Ada");
  expect((await admin.get("/admin")).status).toBe(404);
});
