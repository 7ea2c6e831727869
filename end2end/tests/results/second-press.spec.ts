// A second press on a slow connection, and a form that is posted twice, do what one would have done.
import type { Locator, Page } from "@playwright/test";
import { Client, PASSWORD, expectError, uniqueName } from "../../support/api";
import { middleOf } from "../../support/game";
import { test as base, expect, run } from "../../support/hosting";
import { Presses } from "../../support/presses";
import type { Relay } from "../../support/relay";

const FORM = { "content-type": "application/x-www-form-urlencoded" };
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
async function pressTwiceUnanswered(button: Locator, line: Relay): Promise<void> {
  const [page, bodies, said] = [button.page(), [] as unknown[], [] as string[]];
  page.on("request", (request) => request.method() === "POST" && bodies.push(request.postData()));
  // A page that is waiting to navigate cannot be queried, so it reports by itself.
  page.on("console", (message) => said.push(message.text()));
  await button.evaluate((pressed) => {
    const form = pressed.closest("form")!;
    new MutationObserver(() => console.log(`busy: ${form.ariaBusy}, ${getComputedStyle(pressed).cursor}`)).observe(
      form,
      { attributeFilter: ["aria-busy"] },
    );
  });
  await page.waitForLoadState("networkidle");
  line.hold();
  await pressTwice(button);
  line.release();
  await page.waitForEvent("load");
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

/** What a browser would post for this form. */
function bodyOf(form: Locator): Promise<string> {
  return form.evaluate((found: HTMLFormElement) => String(new URLSearchParams([...new FormData(found)] as string[][])));
}

async function fillNewAccount(page: Page, url: string, name: string): Promise<Locator> {
  const form = page.getByRole("form", { name: "New here" });
  await page.goto(`${url}/account`);
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Password").fill(PASSWORD);
  return form;
}

test("Create account, pressed twice on a slow line, signs the player in", { tag: "@phone" }, async ({ page, line }) => {
  const name = uniqueName();
  await pressTwiceUnanswered((await fillNewAccount(page, line.url, name)).getByRole("button"), line);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("Create account signs the player in when its form has been posted once already", async ({ page, server }) => {
  const name = uniqueName();
  const form = await fillNewAccount(page, server.url, name);
  await new Client(server.url).send("POST", "/account", await bodyOf(form), FORM);
  expect((await new Client(server.url).signIn(name)).status).toBe(200);
  await form.getByRole("button").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("Change password says that it is changed, when pressed twice and when its form has been posted already", async ({
  page,
  line,
  server,
}) => {
  const player = new Client(server.url);
  const name = await player.signUp();
  await player.lendTo(page.context());
  await page.goto(`${line.url}/account`);
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  const form = page.getByRole("form", { name: "Password", exact: true });
  const body = await bodyOf(form);
  await pressTwiceUnanswered(form.getByRole("button"), line);
  await expect(page.getByRole("status")).toContainText("Your password is changed");
  expect((await player.send("POST", "/account", body, FORM)).text).toContain("Your password is changed");
  expect([(await player.signIn(name)).status, (await player.signIn(name, "battery staple")).status]).toEqual([
    401, 200,
  ]);
});

test("Reset the password shows one that works, after a second press and after a reload", async ({
  game,
  page,
  line,
  managed: { name, player },
}) => {
  await page.getByText("Forgotten password").click();
  await pressTwiceUnanswered(game.button("Reset the password"), line);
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
