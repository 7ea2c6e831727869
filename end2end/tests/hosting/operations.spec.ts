// What a person gets for a request that is refused, or an address that is mistyped.
import { Client, expectError } from "../../support/api";
import { expect, test } from "../../support/test";

test("a person who is turned away gets a page, and a program gets JSON", async ({ page, server, problems }) => {
  problems.allow(/Failed to load resource/);
  const client = new Client(server.url);
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const refusals = [
    await client.send("POST", "/admin", "action=hide", { ...form, origin: "http://elsewhere.test" }),
    await client.send("POST", "/account", "action=sign-out", form),
    await client.send("POST", "/daily", "", form),
  ];
  expect(refusals.map(({ status, text }) => [status, /<h1>.*role="alert"/.test(text)])).toEqual([
    [403, true],
    [405, true],
    [405, true],
  ]);
  expectError(await client.get("/api/v1/account"), 401, "signed_out");
  await page.goto("/api/v1/account");
  await expect(page.getByRole("alert")).toHaveText("Sign in first.");
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("an address as people type it leads to its page", async ({ page, server }) => {
  for (const [typed, meant] of [
    ["/daily/", "/daily"],
    ["/Help", "/help"],
    ["/me", "/progress"],
    ["/Leaderboards/?by=moves", "/leaderboards?by=moves"],
  ]) {
    expect((await page.goto(typed!))!.status()).toBe(200);
    await expect(page).toHaveURL(server.url + meant!);
  }
  expect((await fetch(`${server.url}/players/00ab).`, { redirect: "manual" })).headers.get("location")).toBe(
    "/players/00ab",
  );
  expect((await new Client(server.url).get("/nowhere/")).status).toBe(404);
});

test("a link to your own profile leads to Progress, and Back leaves it in one step", async ({ page, server }) => {
  await page.request.post("/api/v1/accounts", { data: { name: "Ada", password: "correct horse" } });
  const { player } = (await (await page.request.get("/api/v1/me")).json()) as { player: string };
  await page.goto("/");
  await expect(page.getByRole("grid")).toHaveAttribute("data-ready");
  // As a leaderboard's row has, with no need of a win.
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.body.append(link);
    link.click();
  }, `/players/${player}`);
  await expect(page).toHaveURL(`${server.url}/progress`);
  await expect(page).toHaveTitle(/^Progress/);
  await page.goBack();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goForward();
  await expect(page).toHaveURL(`${server.url}/progress`);

  await page.goto(`/players/${player}`);
  await expect(page).toHaveURL(`${server.url}/progress`);
  await page.goto(`/players/${player}?public=1`);
  await expect(page.getByText("ranked games only")).toBeVisible();
});
