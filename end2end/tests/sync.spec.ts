// One player on two devices, and two people on one, in real browsers. The rules of merging are tested in crates/progress.
import type { Browser, Page } from "@playwright/test";
import { claimGames, enter, form, openAccount, saveCode, signOut, who } from "../support/account";
import { Client, PASSWORD, TINY, uniqueName } from "../support/api";
import { Game } from "../support/game";
import type { Problems } from "../support/problems";
import { history, upload } from "../support/progress";
import { NETWORK_NOISE } from "../support/ranked";
import { finish } from "../support/storage";
import { expect, test } from "../support/test";

async function anotherDevice(browser: Browser, problems: Problems, baseURL: string): Promise<Game> {
  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  problems.watch(context);
  return new Game(await context.newPage(), "en");
}

async function expectSynced(page: Page): Promise<void> {
  await expect(page.getByTestId("sync-status")).toHaveAttribute("data-sync", "synced");
}

/** Looks again until it holds, since the other device sends in its own time. */
async function expectGames(page: Page, count: number): Promise<void> {
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByTestId("games-played")).toHaveText(String(count), { timeout: 1500 });
  }).toPass();
}

async function winBeginner(game: Game): Promise<void> {
  await game.visit("/?board=beginner");
  await game.open("E5");
  await finish(game);
}

const accountKeys = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("minesweeper.account")));

test("a player begins on one device, signs in on another, and finds it all there", async ({
  browser,
  game,
  page,
  problems,
  server,
}) => {
  const name = uniqueName();
  await winBeginner(game);
  await game.inSettings((dialog) => dialog.getByRole("button", { name: "Dark" }).click());
  await game.visit("/?board=expert");
  await game.open("E5");
  const rows = await game.rows();
  await page.goto("/account");
  await enter(page, "Create account", name);
  await claimGames(page);
  await saveCode(page);
  await expectSynced(page);

  const laptop = await anotherDevice(browser, problems, server.url);
  await laptop.page.goto("/account");
  await enter(laptop.page, "Sign in", name);
  await expectSynced(laptop.page);
  await expect(laptop.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await laptop.page.getByRole("link", { name: "Progress" }).click();
  await expectGames(laptop.page, 1);
  await laptop.page.getByRole("table", { name: "Games" }).getByRole("link").click();
  await expect(laptop.grid).toBeVisible();
  await laptop.visit("/?board=expert");
  await laptop.expectRows(rows);
  const [covered = ""] = await laptop.names("[data-state=covered]");
  await laptop.flag(covered, covered);
  await finish(laptop);

  await page.getByRole("link", { name: "Progress" }).click();
  await expectGames(page, 2);
  await expect(page.getByTestId("games-won")).toHaveText("2");
  await laptop.page.context().close();
});

test("games played with no connection arrive when it is back", async ({
  browser,
  context,
  game,
  page,
  problems,
  server,
}) => {
  problems.allow(...NETWORK_NOISE);
  const client = new Client(server.url);
  await client.signUp();
  await openAccount(page, client);
  await game.visit("/?board=beginner");
  await game.preloaded();
  await context.setOffline(true);
  await game.open("E5");
  await finish(game);
  await game.goTo("Me");
  await expect(page.getByTestId("sync-status")).toHaveAttribute("data-sync", "waiting");
  await page.getByRole("button", { name: "Erase", exact: true }).click();
  await game.look();
  await page.getByRole("button", { name: "Erase it all" }).click();
  await expect(page.getByTestId("data-status")).toContainText("could not be reached");
  await expectGames(page, 1);

  await context.setOffline(false);
  await expectSynced(page);
  const laptop = await anotherDevice(browser, problems, server.url);
  await openAccount(laptop.page, client);
  await laptop.page.goto("/progress");
  await expectGames(laptop.page, 1);
  await laptop.page.context().close();
});

test("a shared device keeps people apart, in every tab", async ({ context, game, page }) => {
  const [ada, bob] = [uniqueName(), uniqueName()];
  await winBeginner(game);
  await page.goto("/account");
  await enter(page, "Create account", ada);
  await claimGames(page, false);
  await saveCode(page);
  await page.goto("/progress");
  await expectGames(page, 0);
  await upload(page, history(5));
  await expectGames(page, 5);
  const other = new Game(await context.newPage(), "en");
  await other.visit("/?board=expert");
  await other.open("E5");
  await expect(other.cells("open")).not.toHaveCount(0);

  await page.goto("/account");
  await signOut(page);
  await expect(other.status).toHaveText("Victory");
  await other.page.close();
  await page.getByRole("link", { name: "Progress" }).click();
  await expectGames(page, 1);

  await page.goto("/account");
  await enter(page, "Create account", bob);
  await claimGames(page);
  await saveCode(page);
  await page.getByRole("link", { name: "Progress" }).click();
  await expectGames(page, 1);
  await page.goto("/account");
  await signOut(page);
  await enter(page, "Sign in", ada);
  await expect(who(page)).toHaveText(ada);
  await page.getByRole("link", { name: "Progress" }).click();
  await expectGames(page, 5);
});

test("erasing and deleting reach the other device", async ({ browser, game, page, problems, server }) => {
  problems.allow(/401/);
  const client = new Client(server.url);
  await client.signUp();
  const laptop = await anotherDevice(browser, problems, server.url);
  for (const device of [page, laptop.page]) {
    await openAccount(device, client);
    await device.goto("/progress");
  }
  await upload(page, history(1200));
  await expectGames(laptop.page, 1200);
  await page.getByRole("button", { name: "Erase", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("each of your devices");
  await game.look();
  await page.getByRole("button", { name: "Erase it all" }).click();
  await expectGames(laptop.page, 0);

  await upload(laptop.page, history(3));
  await expectGames(page, 3);
  await client.must(204, "DELETE", "/api/v1/account", { password: PASSWORD });
  await expectGames(laptop.page, 0);
  await expect(who(laptop.page)).toHaveText("Guest");
  await expect(laptop.page.getByTestId("sync-status")).toContainText("was signed out");
  await expect.poll(() => accountKeys(laptop.page)).toEqual([]);
  await laptop.page.context().close();
});

test("an account from before there was sync is asked once, and its ranked games join its figures", async ({
  context,
  game,
  page,
  startServer,
}) => {
  const server = await startServer({ config: { ...TINY, site: { sync: false } } });
  const client = new Client(server.url);
  await client.signUp();
  await client.win();
  await page.goto(`${server.url}/progress`);
  await upload(page, history(4));
  await expectGames(page, 4);
  await page.goto("about:blank");
  await server.restart({ config: TINY });
  await client.lendTo(context);

  await game.visit(server.url);
  await page.getByTestId("sync-offer").getByRole("link").click();
  await page.getByRole("button", { name: "Yes, add them to my account" }).click();
  await expectGames(page, 5);
  expect((await client.get<{ used_bytes: number }>("/api/v1/sync")).body.used_bytes).toBe(0);
  await game.look();
  await page.getByRole("button", { name: "Turn sync on" }).click();
  await expectSynced(page);
  expect((await client.get("/api/v1/account")).text).toContain('"key":"game/game3"');
  expect(await client.ranked()).toHaveLength(1);
  await page.reload();
  await expectSynced(page);
  await expect(page.getByRole("region", { name: "Keep your progress on every device?" })).toHaveCount(0);

  await page.goto(`${server.url}/account`);
  await page.getByRole("button", { name: "Turn sync off" }).click();
  await game.look();
  await page.getByRole("dialog").getByRole("button", { name: "Turn sync off" }).click();
  await expect(page.getByTestId("sync-status")).toHaveAttribute("data-sync", "off");
  expect((await client.get("/api/v1/account")).text).not.toContain("game3");
});

test("erasing a damaged history leaves the account's, which comes back", async ({ game, page, server }) => {
  const client = new Client(server.url);
  await client.signUp();
  await openAccount(page, client);
  await page.goto("/progress");
  await upload(page, history(6));
  await expect.poll(async () => (await client.get("/api/v1/account")).text).toContain("game/game5");
  await page.goto("/manifest.webmanifest");
  await page.evaluate(async () => {
    const request = indexedDB.open(`minesweeper.account.${JSON.parse(localStorage["minesweeper.owner"]).data}`);
    await new Promise((done) => (request.onsuccess = done));
    const transaction = request.result.transaction("progress", "readwrite");
    transaction.objectStore("progress").put("{", "head");
    await new Promise((done) => (transaction.oncomplete = done));
  });
  await page.goto("/progress");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.getByRole("button", { name: "Erase", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("in this browser");
  await game.look();
  await page.getByRole("button", { name: "Erase it all" }).click();
  await expectGames(page, 6);
});

test("an open page shows another device's lessons, and a board says that it was signed out", async ({
  game,
  page,
  problems,
  server,
}) => {
  problems.allow(/401/);
  const client = new Client(server.url);
  await client.signUp();
  await openAccount(page, client);
  await page.goto("/learn");
  await expect(page.locator("main")).toContainText("0 of 16");
  const { player: account } = await client.must<{ player: string }>(200, "GET", "/api/v1/me");
  const lesson = { key: "lesson/1-2", rank: "00000000ffffffff.1.1", content: String(2 ** 32 - 1) };
  await expect(async () => {
    const { cursor } = await client.must<{ cursor: unknown }>(200, "POST", "/api/v1/sync", { account });
    await client.must(200, "POST", "/api/v1/sync", { account, cursor, items: [lesson] });
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await expect(page.locator("main")).toContainText("1 of 16", { timeout: 1500 });
  }).toPass();

  await game.visit("/?board=expert");
  await expect(page.getByTestId("who")).toContainText("player");
  await client.must(204, "DELETE", "/api/v1/session");
  await game.open("E5");
  await expect(page.locator(".messages")).toContainText("This device was signed out.");
  await expect(game.cells("open")).toHaveCount(0);
});

test("a full account says so and loses nothing", async ({ page, startServer }) => {
  const server = await startServer({ config: { site: { sync_quota_mb: 1 } } });
  const client = new Client(server.url);
  await client.signUp();
  await openAccount(page, client);
  await page.goto(`${server.url}/progress`);
  await upload(page, history(1600));
  await expect(page.getByTestId("sync-status")).toHaveAttribute("data-sync", "full", { timeout: 30_000 });
  await expectGames(page, 1600);
});

test("an account that the server has lost gets its progress back under its name", async ({ page, startServer }) => {
  const server = await startServer();
  const client = new Client(server.url);
  await client.signUp("Ada");
  await openAccount(page, client);
  await page.goto(`${server.url}/progress`);
  await upload(page, history(7));
  await expectGames(page, 7);
  await page.goto("about:blank");
  await server.restart({ args: ["--data-dir", "empty"] });

  await page.goto(`${server.url}/account`);
  await expect(form(page, "New here")).toBeVisible();
  await enter(page, "Create account", "Ada");
  await saveCode(page);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByRole("region", { name: "Are the games in this browser yours?" })).toContainText(
    "an earlier account",
  );
  await expectGames(page, 0);
  await page.getByRole("button", { name: "Yes, add them to my account" }).click();
  await expectGames(page, 7);
});
