// The name that a renamed player used to have.
import { enter } from "../../support/account";
import { Client, expectError, uniqueName } from "../../support/api";
import { expect, run, test } from "../../support/hosting";

test("a renamed player learns the new name from the old one, but only with the right password", async ({
  page,
  problems,
  server,
}) => {
  problems.allow(/status of 403/);
  const [old, name, visitor] = [await new Client(server.url).signUp(), uniqueName(), new Client(server.url)];
  await run(server.folder, "user", "rename", old, name);
  const [wrong, unknown] = [await visitor.signIn(old, "not the password"), await visitor.signIn(uniqueName())];
  expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);
  expectError(await visitor.signIn(old), 403, "renamed");
  expect(visitor.cookie).toBe("");

  await page.goto("/account");
  await enter(page, "Sign in", old);
  await expect(page.getByRole("alert")).toContainText(`renamed your account. Sign in as “${name}”`);
  await enter(page, "Sign in", name);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("an administrator finds a player by a former name", async ({ game, page, server }) => {
  const [admin, name] = [new Client(server.url), uniqueName()];
  const old = await new Client(server.url).signUp();
  await run(server.folder, "user", "promote", await admin.signUp());
  await run(server.folder, "user", "rename", old, name);
  await admin.lendTo(page.context());
  await page.goto("/admin");
  await page.getByRole("searchbox").fill(old.slice(-8).toUpperCase());
  await game.button("Find a player").click();
  await expect(page.getByRole("region", { name: "Found" }).getByRole("listitem")).toHaveText([
    new RegExp(`^${name}.*formerly ${old}`),
  ]);
  await page.getByRole("link", { name }).click();
  await expect(page.getByTestId("standing")).toContainText(old);
});
