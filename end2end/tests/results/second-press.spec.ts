// A second press on a slow connection, and a form that is sent again after a lost reply, do what one would have done.
import type { Locator, Page, Route } from "@playwright/test";
import { form, openAccount, saveCode, who } from "../../support/account";
import { Client, PASSWORD, expectError, uniqueName } from "../../support/api";
import { middleOf } from "../../support/game";
import { test as base, expect, run } from "../../support/hosting";
import { Presses } from "../../support/presses";
import { NETWORK_NOISE } from "../../support/ranked";
import type { Relay } from "../../support/relay";

const SECOND_PRESS_MS = 500;

interface Fixtures {
  /** The way to the server, on which a test can hold the replies back. */
  line: Relay;
  /** A player, whose page in `/admin` an administrator has open. */
  managed: { name: string; player: Client };
}

const test = base.extend<Fixtures>({
  line: async ({ server, startRelay }, use) => use(await startRelay(server.url)),
  managed: async ({ page, line, server }, use) => {
    const [admin, player] = [new Client(server.url), new Client(server.url)];
    const [adminName, name] = await Promise.all([admin.signUp(), player.signUp()]);
    await run(server.folder, "user", "promote", adminName);
    await admin.lendTo(page.context());
    await page.goto(`${line.url}/admin?find=${name}`);
    await page.goto(line.url + (await page.getByRole("link", { name }).getAttribute("href"))!);
    await use({ name, player });
  },
});

/** Presses a button twice, half a second apart. */
async function pressTwice(button: Locator): Promise<void> {
  await button.click({ trial: true });
  const [presses, at] = [await Presses.on(button.page()), await middleOf(button)];
  await presses.press(at);
  await presses.press(at, SECOND_PRESS_MS);
}

/** The same with no reply until after the second press. The form must show that it is busy, and be sent once. */
async function pressTwiceUnanswered(button: Locator, line: Relay, answer: Locator): Promise<void> {
  const [page, bodies, said] = [button.page(), [] as unknown[], [] as string[]];
  page.on(
    "request",
    (request) =>
      /password|accounts|admin/.test(request.url()) && request.method() !== "GET" && bodies.push(request.postData()),
  );
  // A page that is waiting to navigate cannot be queried, so it reports by itself.
  page.on("console", (message) => said.push(message.text()));
  await button.evaluate((pressed) => {
    const fields = pressed.closest("form")!;
    new MutationObserver(() => console.log(`busy: ${fields.ariaBusy}, ${getComputedStyle(pressed).cursor}`)).observe(
      fields,
      { attributeFilter: ["aria-busy"] },
    );
  });
  await page.waitForLoadState("networkidle");
  line.hold();
  await pressTwice(button);
  line.release();
  await expect(answer).toBeVisible();
  expect(bodies).toHaveLength(1);
  expect(said).toContain("busy: true, progress");
}

/** Runs in the page. Playwright's own clock would also hide from the page that it came by a redirect. */
function holdTimers(): void {
  const later = setTimeout;
  const hold = (work: () => void, ms: number) =>
    addEventListener("start timers", () => later(work, ms), { once: true });
  Object.assign(window, { setTimeout: hold });
}

/** The server gets the next such request, from a client with these cookies, and the page gets no reply. */
async function loseReply(page: Page, path: string, client: Client): Promise<void> {
  const lose = async (route: Route) => {
    await client.send(route.request().method(), path, route.request().postData());
    await route.abort();
  };
  await page.route(`**${path}`, lose, { times: 1 });
}

async function fillNewAccount(page: Page, url: string, name: string): Promise<Locator> {
  await page.goto(`${url}/account`);
  await form(page, "New here").getByLabel("Name").fill(name);
  await form(page, "New here").getByLabel("Password").fill(PASSWORD);
  return page.getByRole("button", { name: "Create account" });
}

async function fillNewPassword(page: Page, url: string, player: Client): Promise<Locator> {
  await openAccount(page, player, url);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  return page.getByRole("button", { name: "Change password" });
}

test("Create account, pressed twice on a slow line, signs the player in", { tag: "@phone" }, async ({ page, line }) => {
  const name = uniqueName();
  await pressTwiceUnanswered(await fillNewAccount(page, line.url, name), line, page.getByTestId("recovery-code"));
  await expect(who(page)).toHaveText(name);
});

test("Create account, after a lost reply, signs in with a code that works", async ({ page, server, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const name = uniqueName();
  const button = await fillNewAccount(page, server.url, name);
  await loseReply(page, "/api/v1/accounts", new Client(server.url));
  await button.click();
  await expect(page.getByRole("alert")).toContainText("The server could not be reached");
  expect((await new Client(server.url).signIn(name)).status).toBe(200);
  await button.click();
  await expect(who(page)).toHaveText(name);
  const recovery = { name, recovery_code: await saveCode(page), new_password: "battery staple" };
  await new Client(server.url).must(200, "POST", "/api/v1/recovery", recovery);
});

test("Change password, pressed twice on a slow line, is sent once", async ({ page, line, server }) => {
  const player = new Client(server.url);
  await player.signUp();
  const button = await fillNewPassword(page, line.url, player);
  await pressTwiceUnanswered(button, line, page.getByText("Your password is changed"));
});

test("Change password, after a lost reply, says that it is changed", async ({ page, server, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const player = new Client(server.url);
  const name = await player.signUp();
  const button = await fillNewPassword(page, server.url, player);
  await loseReply(page, "/api/v1/account/password", player);
  await button.click();
  await expect(page.getByRole("alert")).toContainText("The server could not be reached");
  expect((await new Client(server.url).signIn(name, "battery staple")).status).toBe(200);
  await button.click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a second press on Leave the leaderboards does not join them again", async ({ game, page, server }) => {
  const player = new Client(server.url);
  await player.signUp();
  await openAccount(page, player);
  await pressTwice(game.button("Leave the leaderboards"));
  await game.button("Join the leaderboards").click({ trial: true });
  expect((await player.get("/api/v1/account/details")).body).toMatchObject({ hidden: true });
});

test("Reset the password shows one that works, after a second press and after a reload", async ({
  game,
  page,
  line,
  managed: { name, player },
}) => {
  await page.getByText("Forgotten password").click();
  await pressTwiceUnanswered(game.button("Reset the password"), line, page.getByTestId("password"));
  const password = await page.getByTestId("password").innerText();
  expect((await player.signIn(name, password)).status).toBe(200);
  await page.reload();
  await expect(page.getByTestId("password")).toHaveText(password);
  expect((await player.get("/api/v1/account")).status, "the player stays signed in").toBe(200);
});

test(
  "a second press on Ban does not lift the ban",
  { tag: "@both" },
  async ({ game, page, managed: { name, player } }) => {
    const [ban, lift, presses] = [game.button("Ban"), game.button("Lift the ban"), await Presses.on(page)];
    await ban.click({ trial: true });
    const at = await middleOf(ban);
    // The second press is early however slow the machine is, and the answer's WebAssembly never comes to help.
    await page.addInitScript(holdTimers);
    await page.route("**/minesweeper_bg.wasm", () => {});
    await Promise.all([page.waitForEvent("load"), presses.press(at)]);
    // This waits for two frames. Before the first, Chromium gives a simulated finger the wrong scale.
    await lift.scrollIntoViewIfNeeded();
    expect(await middleOf(lift)).toEqual(at);
    await presses.press(at, SECOND_PRESS_MS);

    await page.evaluate(() => dispatchEvent(new Event("start timers")));
    await lift.click({ trial: true });
    expectError(await player.signIn(name), 403, "banned");
    await lift.click();
    await expect(ban).toBeVisible();
  },
);

test(
  "Promote asks first, and a double tap is no answer",
  { tag: "@phone" },
  async ({ game, page, managed: { player } }) => {
    const promote = page.getByText("Promote", { exact: true });
    await pressTwice(promote);
    await promote.click();
    await expect(game.button("Yes, make them an administrator")).toBeVisible();
    expect((await player.get("/admin")).status).toBe(404);
    await game.button("Yes, make them an administrator").click();
    await expect(game.button("Demote")).toBeVisible();
    expect((await player.get("/admin")).status).toBe(200);
  },
);
