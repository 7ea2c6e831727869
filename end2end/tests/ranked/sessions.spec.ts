// What a session promises: it stays its own site's, and a guest can take or delete their data.
import type { Page } from "@playwright/test";
import { Client, PASSWORD, expectError } from "../../support/api";
import { expect, test } from "../../support/test";

async function submit(page: Page, form: string, name?: string): Promise<void> {
  const fields = page.getByRole("form", { name: form });
  if (name) {
    await fields.getByLabel("Name").fill(name);
    await fields.getByLabel("Password").fill(PASSWORD);
  }
  // A button ignores the pointer just after it appears.
  await fields.getByRole("button").press("Enter");
  await page.waitForURL(/done=/);
}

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
  const headings = async () => {
    const found = [];
    for (const { url } of [first, second, third]) {
      await page.goto(`${url}/account`);
      found.push(await page.getByRole("heading", { level: 1 }).textContent());
    }
    return found;
  };
  for (const [{ url }, name] of [
    [second, "Bo"],
    [third, "Cy"],
  ] as const) {
    await page.goto(`${url}/account`);
    await submit(page, "New here", name);
  }
  expect(await headings()).toEqual(["Ada", "Bo", "Cy"]);
  await submit(page, "This device");
  expect(await headings()).toEqual(["Ada", "Bo", "Pick a name"]);
});

test("a guest can download and delete their games @both", async ({ context, page, server }) => {
  const panel = page.getByRole("region", { name: "Your games as a guest" });
  await page.goto("/account");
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
