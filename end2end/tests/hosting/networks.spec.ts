// The game as a LAN or a proxy serves it: plain HTTP on a name that is not localhost, and nginx.
import config from "../../playwright.config";
import { claimGames, enter, saveCode, signOut } from "../../support/account";
import { TINY, uniqueName } from "../../support/api";
import { expect, test } from "../../support/hosting";
import { RANKED, begin, covered, win } from "../../support/ranked";

const launch = config.use!.launchOptions!;
test.use({
  serviceWorkers: "allow",
  launchOptions: {
    ...launch,
    args: [...launch.args!, "--no-proxy-server", "--host-resolver-rules=MAP mines.test 127.0.0.1"],
  },
});

const named = (url: string) => url.replace("127.0.0.1", "mines.test");

test("plain HTTP on a LAN name has ranked play, sharing, sign-in and the solver", async ({
  game,
  page,
  startServer,
}) => {
  const [origin, name] = [named((await startServer({ config: TINY })).url), uniqueName()];
  await begin(game, origin + RANKED);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await win(game, "5x5/4");
  await game.button("Share").click();
  const link = await page.getByTestId("share").inputValue();
  expect(link).toContain(`${origin}/?board=5x5/4&mines=`);

  await page.getByRole("link", { name: "Pick a name" }).click();
  await enter(page, "Create account", name);
  await claimGames(page);
  await game.button("Copy").click();
  await expect(page.getByText("Select the code, or download it.")).toBeVisible();
  await saveCode(page);
  await expect(page.locator("tr[aria-current]")).toContainText(name);
  await game.goTo("Me");
  await page.getByRole("link", { name: "Account" }).click();
  await signOut(page);
  await enter(page, "Sign in", name);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);

  await game.visit(link);
  await game.open("C3");
  await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toBeVisible();
});

test("behind nginx, moves travel over the WebSocket and a name can be picked", async ({
  game,
  page,
  startBehindNginx,
}) => {
  const origin = named(
    await startBehindNginx({ config: TINY, rateLimits: true, args: ["--trusted-proxy", "127.0.0.1"] }),
  );
  const frames: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  await begin(game, origin + RANKED);
  // Moves use HTTP until the socket is open, so a flag goes on and off until then.
  const cell = (await covered(game))[0]!;
  await expect.poll(() => game.flag(cell, cell).then(() => frames.length)).toBeGreaterThan(0);
  await win(game, "5x5/4");
  expect(JSON.parse(frames.at(-1)!).status).toBe("won");
  await page.getByRole("link", { name: "Pick a name" }).click();
  await enter(page, "Create account", "Ada");
  await claimGames(page);
  await saveCode(page);
  await expect(page.locator("tr[aria-current]")).toContainText("Ada");
});
