// What a session promises: it stays its own site's, and a guest can take or delete their data.
import { enter, saveCode, signOut, who } from "../../support/account";
import { Client, expectError } from "../../support/api";
import { expect, test } from "../../support/test";

test("sites at several ports of one host keep their own sessions, a released cookie among them", async ({
  context,
  page,
  startServer,
}) => {
  const [first, second, third] = [await startServer(), await startServer(), await startServer()];
  const early = new Client(first.url);
  await early.signUp("Ada");
  expect(early.cookie).toMatch(/^minesweeper_session=/);
  await early.lendTo(context);
  const expectNames = async (...names: string[]) => {
    for (const [index, { url }] of [first, second, third].entries()) {
      await page.goto(`${url}/account`);
      await expect(who(page)).toHaveText(names[index]!);
    }
  };
  for (const [{ url }, name] of [
    [second, "Bo"],
    [third, "Cy"],
  ] as const) {
    await page.goto(`${url}/account`);
    await enter(page, "Create account", name);
    await saveCode(page);
  }
  await expectNames("Ada", "Bo", "Cy");
  await signOut(page);
  await expectNames("Ada", "Bo", "Guest");
});

test("a guest can download and delete their games @both", async ({ context, page, server }) => {
  const panel = page.getByRole("region", { name: "Your games as a guest" });
  await page.goto("/account");
  await expect(who(page)).toHaveText("Guest");
  await expect(panel).toBeHidden();
  const guest = new Client(server.url);
  const won = await guest.win();
  await guest.lendTo(context);
  await page.reload();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    panel.getByRole("link", { name: /Download/ }).press("Enter"),
  ]);
  expect(String(Buffer.concat(await (await download.createReadStream()).toArray()))).toContain(won.id);
  await panel.getByText("Delete them now").press("Enter");
  await panel.getByRole("button", { name: "Delete my games" }).press("Enter");
  await expect(page.getByText("Your games are deleted.")).toBeVisible();
  await expect(panel).toBeHidden();
  expectError(await guest.get(`/api/v1/games/${won.id}`), 404, "not_found");
});
