// Signing up and in: the question about a guest's games, and a line that is down.
import { claimGames, enter, form, saveCode, signOut, who } from "../../support/account";
import { Client, PASSWORD, uniqueName } from "../../support/api";
import { NETWORK_NOISE } from "../../support/ranked";
import { expect, test } from "../../support/test";

for (const areMine of [true, false]) {
  test(`a guest's ranked win ${areMine ? "joins the account on Yes" : "stays out of it on No"}`, async ({
    page,
    server,
  }) => {
    const [guest, owner] = [new Client(server.url), new Client(server.url)];
    const [won, name] = [await guest.win(), await owner.signUp()];
    await guest.lendTo(page.context());
    await page.goto("/account");
    await enter(page, "Sign in", name);
    const question = page.getByRole("group", { name: "Are the games on this device yours?" });
    await expect(question).toBeFocused();
    await form(page, "Been here before").getByLabel("Password").press("Enter");
    await expect(question, "a second Enter is no answer").toBeFocused();
    await claimGames(page, areMine);
    await expect(who(page)).toHaveText(name);
    await expect.poll(async () => (await owner.view(won.id)).player).toBe(areMine ? name : null);
    await signOut(page);
    await page.reload();
    await expect(form(page, "Been here before")).toBeVisible();
    await expect(page.getByRole("region", { name: "Your games as a guest" })).toHaveCount(areMine ? 0 : 1);
  });
}

test("a password manager's submit() puts nothing in the address, and its requestSubmit() signs in", async ({
  page,
  server,
}) => {
  const name = await new Client(server.url).signUp();
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto("/account");
  const fields = form(page, "Been here before");
  await fields.getByLabel("Name").fill(name);
  await fields.getByLabel("Password").fill(PASSWORD);
  await fields.evaluate((element: HTMLFormElement) => element.submit());
  await fields.evaluate((element: HTMLFormElement) => element.requestSubmit());
  await expect(who(page)).toHaveText(name);
  expect(addresses.filter((address) => address.includes("password="))).toEqual([]);
});

test("an unknown game in the address leaves the player on the account page", async ({ page, problems }) => {
  problems.allow(/status of 404/);
  await page.goto("/account?game=00ab");
  await enter(page, "Create account", uniqueName());
  await Promise.all([page.waitForResponse("**/games/00ab"), saveCode(page)]);
  await expect(form(page, "This device")).toBeVisible();
});

test("the page says when it has no connection, and goes on when it is back", async ({
  game,
  page,
  context,
  server,
  problems,
}) => {
  problems.allow(...NETWORK_NOISE);
  const client = new Client(server.url);
  await client.signUp();
  await client.lendTo(context);
  await game.visit();
  await game.preloaded();
  await game.goTo("Me");
  await expect(page.getByRole("link", { name: "Account" })).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("link", { name: "Account" }).click();
  await expect(page.getByRole("heading", { name: "You need a connection" })).toBeVisible();
  await context.setOffline(false);
  await expect(form(page, "This device")).toBeVisible();
});
