// An account's devices: each is listed, and can be signed out from another.
import { form, openAccount, who } from "../../support/account";
import { Client, PASSWORD, expectError } from "../../support/api";
import { expect, test } from "../../support/test";

const PHONE = "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0";

test("another device is signed out from this one, and no row moves", { tag: "@both" }, async ({ page, server }) => {
  const [own, phone, tablet] = [new Client(server.url), new Client(server.url), new Client(server.url)];
  const name = await own.signUp();
  await phone.send("POST", "/api/v1/session", { name, password: PASSWORD }, { "user-agent": PHONE });
  await tablet.signIn(name);
  await openAccount(page, own);
  const rows = page.getByRole("region", { name: "Your devices" }).getByRole("listitem");
  await expect(rows).toHaveCount(3);
  await expect(rows.first()).toContainText("This device");

  const row = form(page, "Firefox on Android");
  const { height } = (await row.boundingBox())!;
  await row.getByRole("button", { name: "Sign out" }).click();
  await expect(row.getByRole("status")).toHaveText("Signed out");
  expect((await row.boundingBox())!.height).toBe(height);
  expectError(await phone.get("/api/v1/account/details"), 401, "signed_out");
  await tablet.must(200, "GET", "/api/v1/account/details");
  await page.reload();
  await expect(rows).toHaveCount(2);
});

test("a device that was signed out from another finds out when it next asks", async ({
  game,
  page,
  server,
  problems,
}) => {
  problems.allow(/status of 401/);
  const [own, other] = [new Client(server.url), new Client(server.url)];
  await other.signIn(await own.signUp());
  await openAccount(page, own);
  const { devices } = await other.must<{ devices: { id: string }[] }>(200, "GET", "/api/v1/account/details");
  await other.must(204, "DELETE", `/api/v1/account/devices/${devices[1]!.id}`);
  await game.button("Leave the leaderboards").click();
  await expect(who(page)).toHaveText("Guest");
  await expect(form(page, "Been here before")).toBeVisible();
});
