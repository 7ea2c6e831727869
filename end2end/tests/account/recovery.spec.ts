// Getting back in: a recovery code is shown until it is saved, to its owner alone, and sets a forgotten password.
import type { Page } from "@playwright/test";
import { enter, form, saveCode, signOut, who } from "../../support/account";
import { Client, PASSWORD, uniqueName } from "../../support/api";
import { expect, run, test } from "../../support/hosting";

async function recover(page: Page, name: string, code: string): Promise<void> {
  const fields = form(page, "Forgot your password?");
  await fields.getByLabel("Name").fill(name);
  await fields.getByLabel("Recovery code").fill(code);
  await fields.getByLabel("New password").fill("battery staple");
  await fields.getByRole("button", { name: "Set the new password" }).click();
}

test(
  "the code from signing up sets a forgotten password, once",
  { tag: "@both" },
  async ({ page, server, problems }) => {
    problems.allow(/status of 40[13]/);
    const name = uniqueName();
    await page.goto("/account");
    await enter(page, "Create account", name);
    await expect(page.getByTestId("recovery-code")).toBeInViewport();
    const first = await saveCode(page);
    await signOut(page);

    await page.getByText("Forgot your password?").click();
    await recover(page, name, first);
    await expect(who(page)).toHaveText(name);
    await expect(page.getByText("The recovery code that you used no longer works.")).toBeVisible();
    expect(await saveCode(page)).not.toBe(first);
    expect((await new Client(server.url).signIn(name, "battery staple")).status).toBe(200);
    await signOut(page);

    await page.getByText("Forgot your password?").click();
    await recover(page, name, first);
    await expect(form(page, "Forgot your password?").getByRole("alert")).toBeInViewport();
    await expect(who(page)).toHaveText("Guest");
  },
);

test("the code can be copied and downloaded, and is kept through a link, a reload and a change of language until it is saved", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const name = uniqueName();
  await page.goto("/account");
  await enter(page, "Create account", name);
  const code = await page.getByTestId("recovery-code").innerText();
  await game.goTo("Daily");
  await game.goTo("Me");
  await page.getByRole("link", { name: "Account" }).click();
  await expect(page.getByTestId("recovery-code")).toHaveText(code);
  await page.reload();
  await expect(page.getByTestId("recovery-code")).toHaveText(code);
  expect(await page.evaluate(() => JSON.stringify([localStorage, history.state]))).not.toContain(code);
  await game.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Download").click()]);
  const file = String(Buffer.concat(await (await download.createReadStream()).toArray()));
  for (const part of [code, name, page.url()]) expect(file).toContain(part);

  await game.button("Language").click();
  await game.button("Deutsch").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.getByTestId("recovery-code")).toHaveText(code);
  await game.button("Ich habe ihn gespeichert").click();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(code);
});

test("a code whose tab was closed is asked about until the player says that it is saved", async ({ page, context }) => {
  const closed = await context.newPage();
  await closed.goto("/account");
  await enter(closed, "Create account", uniqueName());
  await expect(closed.getByTestId("sync-status")).toHaveAttribute("data-sync", "synced");
  await closed.close();

  await page.goto("/account");
  const fields = form(page, "Recovery code");
  await expect(fields.getByText("You have not said that you saved")).toBeInViewport();
  await fields.getByRole("button", { name: "I have saved it" }).click();
  await expect(fields.getByText("Lost your recovery code?")).toBeVisible();
  await page.reload();
  await expect(fields.getByText("Lost your recovery code?")).toBeVisible();
});

test("a code that was left on the screen does not show to the next account", async ({ page, context }) => {
  const next = uniqueName();
  await page.goto("/account");
  await enter(page, "Create account", uniqueName());
  const code = await page.getByTestId("recovery-code").innerText();
  const other = await context.newPage();
  await other.goto("/account");
  await signOut(other);
  await enter(other, "Create account", next);
  await saveCode(other);

  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(who(page)).toHaveText(next);
  await expect(form(page, "This device")).toBeVisible();
  await expect(page.getByTestId("recovery-code")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(code);
});

test("an account with no code is asked to make one", async ({ page, server, problems }) => {
  problems.allow(/status of 401/);
  const name = uniqueName();
  const password = (await run(server.folder, "user", "create", name)).stdout.trim().split(" ").at(-1)!;
  await page.goto("/account");
  await enter(page, "Sign in", name, password);
  const fields = form(page, "Recovery code");
  await expect(fields.getByText("You have no recovery code.")).toBeInViewport();
  await fields.getByLabel("Password").fill(PASSWORD);
  await fields.getByRole("button", { name: "Make a recovery code" }).click();
  await expect(fields.getByRole("alert")).toBeVisible();
  await fields.getByLabel("Password").fill(password);
  await fields.getByRole("button", { name: "Make a recovery code" }).click();
  const recovery = { name, recovery_code: await saveCode(page), new_password: PASSWORD };
  await expect(fields.getByRole("button")).toHaveText("Make a new code");
  await new Client(server.url).must(200, "POST", "/api/v1/recovery", recovery);
});
