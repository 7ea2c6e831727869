// The `site` section of config.json: the name, the notice and links, who may sign up, and what is turned off.
import { enter } from "../../support/account";
import { Client, PASSWORD, expectError } from "../../support/api";
import { expect, run, test } from "../../support/hosting";
import { NETWORK_NOISE } from "../../support/ranked";

test("the name, the notice and the links are shown as text", { tag: "@both" }, async ({ game, page, startServer }) => {
  const name = `Year 6's "Mines" </script><b> ß`;
  const site = {
    name,
    notice: "Be <em>kind</em>.",
    links: { rules: "https://example.org/rules?a=1&b=2", contact: "mailto:host@example.org" },
  };
  const { url } = await startServer({ config: { site } });
  await game.visit(url);
  await expect(page).toHaveTitle(name);
  await expect(page.getByRole("note")).toHaveText(site.notice);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await game.chooser.click();
  const links = page.getByRole("navigation", { name: "About this site" }).getByRole("link");
  await expect(links).toHaveText(["Rules", "Contact"]);
  await expect(links.first()).toHaveAttribute("href", site.links.rules);
  for (const [path, title] of [
    ["/leaderboards", "Scores"],
    ["/learn", "Learn"],
  ]) {
    await page.goto(url + path);
    await expect.poll(() => page.title()).toMatch(new RegExp(`^${title}.* · Year 6's`));
  }
  expect(await (await fetch(`${url}/manifest.webmanifest`)).json()).toMatchObject({ name });
});

test("a join code is asked for, and no page holds it or depends on it", async ({ page, problems, startServer }) => {
  problems.allow(/status of 403/);
  const server = await startServer({ config: { site: { sign_up: "code", join_code: "Blue Owl" } } });
  const client = new Client(server.url);
  expectError(await client.send("POST", "/api/v1/accounts", { name: "Ada", password: PASSWORD }), 403, "wrong_code");
  await page.goto(`${server.url}/account`);
  await page.getByLabel("Join code").fill("red owl");
  expect(await page.content()).not.toMatch(/blue owl/i);
  await enter(page, "Create account", "Ada");
  await expect(page.getByRole("alert")).toContainText("not this site’s join code");
  await page.getByLabel("Join code").fill(" blue owl ");
  await enter(page, "Create account", "Ada");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada");

  const release = async () => (await client.get("/")).headers.get("x-release");
  const before = await release();
  await server.restart({ config: { site: { sign_up: "code", join_code: "another" } } });
  expect(await release()).toBe(before);
});

test("with sign-up closed, only the host makes accounts", async ({ page, startServer }) => {
  const server = await startServer({ config: { site: { sign_up: "closed" } } });
  expectError(
    await new Client(server.url).send("POST", "/api/v1/accounts", { name: "Ada", password: PASSWORD }),
    403,
    "turned_off",
  );
  const password = (await run(server.folder, "user", "create", "Ada")).stdout.trim().split(" ").at(-1);
  await page.goto(`${server.url}/account`);
  await expect(page.getByRole("form")).toHaveCount(1);
  await enter(page, "Sign in", "Ada", password);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada");
});

for (const [off, kept, dead, route] of [
  ["ranked", "/race", /^\/(leaderboards|daily|players|\?.*(ranked|daily))/, "games"],
  ["races", "/leaderboards", /^\/race/, "races"],
] as const) {
  test(`with ${off} off, nothing leads there`, async ({ game, page, problems, startServer }) => {
    // The page may be asking the server that has stopped for its ranked game.
    problems.allow(...NETWORK_NOISE);
    const server = await startServer();
    await game.visit(server.url);
    await game.setMode("Ranked");
    const client = new Client(server.url);
    await client.signUp();
    await server.restart({ config: { site: { [off]: false } } });
    expectError(await client.send("POST", `/api/v1/${route}`, { board: "beginner", nickname: "a" }), 403, "turned_off");
    await client.lendTo(page.context());

    const links = () => page.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
    await page.evaluate(() => sessionStorage.clear());
    await game.reload();
    await game.choose();
    const found = await links();
    await expect(game.button("Ranked")).toHaveCount(off === "ranked" ? 0 : 1);
    if (off === "ranked") await expect(game.chooser).not.toContainText("ranked");
    for (const path of ["/help", "/account", "/learn", "/progress"]) {
      await page.goto(server.url + path);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      if (path === "/account") await expect(game.button("Sign out")).toBeVisible();
      found.push(...(await links()));
    }
    expect([found.filter((href) => dead.test(href)), found.includes(kept)]).toEqual([[], true]);
    await page.goto(`${server.url}/help`);
    await page.getByRole("link", { name: "account page" }).click();
    await expect(game.button("Sign out")).toBeVisible();
    expect((await client.get(off === "ranked" ? "/leaderboards" : "/race")).status).toBe(404);
  });
}
