// Races whose results hold: matched layouts or one for all, a round that ends only when meant, and a lost reply.
import type { Page, Route } from "@playwright/test";
import { layoutOf, solve } from "../../support/api";
import type { Game } from "../../support/game";
import { BOARD, Racer, expect, go, join, test } from "../../support/race";
import { NETWORK_NOISE } from "../../support/ranked";

const players = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

/** Opens a race in the page, with Bo on the API as the rival. */
async function openRace(game: Game, url: string, isIdentical: boolean): Promise<{ ann: Racer; bo: Racer }> {
  const { page } = game;
  await page.goto(`${url}/race`);
  await page.getByLabel("Your nickname").fill("Ann");
  await page.getByRole("combobox").selectOption("16x16/40");
  await expect(page.getByLabel("One layout for all")).not.toBeChecked();
  await page.getByLabel("One layout for all").setChecked(isIdentical);
  await game.button("Open a race").click();
  const race = (await page.getByTestId("race-link").inputValue()).split("/").at(-1)!;
  const ann = Object.assign(new Racer(url, (await Racer.of(page.context(), url)).cookie), { race });
  return { ann, bo: await Racer.join(url, race, "Bo") };
}

/** Joins Ann's race as Bo. The server gets the request, but the browser gets neither the reply nor its cookie. */
async function joinUnanswered(game: Game, url: string): Promise<void> {
  const [{ page }, host] = [game, await Racer.host(url, "Ann")];
  const isListening = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.goto(`${url}/race/${host.race}`);
  await isListening;
  const loseReply = async (route: Route) => {
    // Playwright's own `route.fetch` would hand the cookie over.
    await (await Racer.of(page.context(), url)).must(201, "POST", host.route("/players"), route.request().postData());
    await route.abort("connectionreset");
  };
  await page.route("**/players", loseReply, { times: 1 });
  await page.getByLabel("Your nickname").fill("Bo");
  await game.button("Join the race").click();
  await expect(page.getByRole("alert")).toContainText("Try again");
}

/** Holds back the page's requests to these addresses, until the function that it gives is called. */
async function hold(page: Page, addresses: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((done) => (release = done));
  await page.route(addresses, (route) => released.then(() => route.continue()));
  return release;
}

for (const [isIdentical, words] of [
  [false, "Each player has their own layout, equally hard."],
  [true, "Everyone has the same layout."],
] as const) {
  test(
    isIdentical
      ? "with One layout for all, both racers have the same mines"
      : "by default each racer has their own mines",
    async ({ game, page, site }) => {
      const { ann, bo } = await openRace(game, site.url, isIdentical);
      await expect(page.getByText(words)).toBeVisible();
      await game.button("Start the race").click();
      const { id } = await ann.lose(await ann.go());
      await expect(page.getByTestId("news")).toContainText("The others race on");
      await expect(page.getByRole("link", { name: "Review" })).toBeVisible({ visible: !isIdentical });
      expect((await bo.get(`/api/v1/games/${id}`)).status).toBe(isIdentical ? 403 : 200);

      const [second, first] = [await bo.lose(await bo.go()), await ann.view(id)];
      expect(second.start).toBe(first.start);
      expect(layoutOf(second).join() === layoutOf(first).join()).toBe(isIdentical);
    },
  );
}

test(
  "a matched loser reviews while the others race on, and is left there when they finish",
  { tag: "@phone" },
  async ({ game, page, site }) => {
    const host = await Racer.host(site.url, "Ann");
    await join(game, `${site.url}/race/${host.race}`, "Bo");
    await host.start();
    await go(game);
    while ((await game.status.textContent()) === "Playing") {
      const { safe, mines } = solve(BOARD, await game.rows());
      const cell = mines[0] ?? (await game.names("[data-state=covered]")).find((name) => !safe.includes(name))!;
      await game.open(cell);
      await expect(game.cell(cell)).not.toHaveAttribute("data-state", "covered");
    }
    await expect(game.cells("mine")).toHaveCount(3);
    await page.getByRole("link", { name: "Review" }).click();
    const slider = page.getByRole("slider", { name: "Move" });
    await expect(slider).toBeVisible();

    await host.win(await host.go());
    expect((await host.look()).status).toBe("finished");
    await game.look();
    await expect(slider).toBeVisible();
    await page.getByRole("link", { name: "Back to the race" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Ann.? wins/);
  },
);

test(
  "End the round for everyone asks first, even after a double tap",
  { tag: "@phone" },
  async ({ game, page, site }) => {
    const host = await Racer.host(site.url, "Ann");
    await Racer.join(site.url, host.race, "Bo");
    await host.start();
    await host.lendTo(page.context());
    await page.goto(`${site.url}/race/${host.race}`);
    await game.button("Standings").click();
    await game.button("End the round for everyone").dblclick();
    await expect(game.button("Yes, end it")).toBeInViewport({ ratio: 1 });
    const leave = await game.button("Leave the race").boundingBox();
    await game.button("Race on").click();
    await expect(game.button("Yes, end it")).toBeHidden();
    expect(await game.button("Leave the race").boundingBox(), "it must not move under a second press").toEqual(leave);
    expect((await host.look()).status).not.toBe("finished");

    await game.button("End the round for everyone").click();
    await game.button("Yes, end it").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nobody cleared the board");
  },
);

test("removing the winner leaves the runner-up second", async ({ game, page, site }) => {
  const host = await Racer.host(site.url, "Ann");
  const winner = await Racer.join(site.url, host.race, "Bo");
  await host.start();
  await winner.win(await winner.go());
  await host.win(await host.go());
  await host.lendTo(page.context());
  await page.goto(`${site.url}/race/${host.race}`);
  await game.button("Remove Bo").click();
  await game.button("Remove").click();
  await expect(players(page)).toHaveText([/^1A former player.*2\spoints/, /^2Ann.*1\spoint/]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/A former player.? wins/);
  await expect(page.locator("[data-place='2']")).toContainText("Ann");
  await expect(game.button("Remove"), "the question goes with the player").toBeHidden();
});

test("a first Join whose reply is lost can be sent again, with the same nickname", async ({
  game,
  page,
  problems,
  site,
}) => {
  problems.allow(...NETWORK_NOISE);
  await joinUnanswered(game, site.url);
  await game.button("Join the race").click();
  await expect(players(page)).toHaveText([/Ann/, /Bo.*you/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after such a Join, a page that finds its seat by itself no longer says to try again", async ({
  game,
  page,
  problems,
  site,
}) => {
  problems.allow(...NETWORK_NOISE);
  await joinUnanswered(game, site.url);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(players(page)).toHaveText([/Ann/, /Bo.*you/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("each of a race's forms is busy until it is answered", async ({ game, page, friend, site }) => {
  const press = async (who: Game, name: string, address: string) => {
    const release = await hold(who.page, address);
    const busy = who.page.locator("[aria-busy=true]");
    await who.button(name).click();
    await expect(busy.getByRole("button", { name })).toHaveCSS("cursor", "progress");
    release();
    await expect(busy).toHaveCount(0);
  };
  await page.goto(`${site.url}/race`);
  await page.getByLabel("Your nickname").fill("Ann");
  await press(game, "Open a race", "**/api/v1/races");
  await friend.page.goto(await page.getByTestId("race-link").inputValue());
  await friend.page.getByLabel("Your nickname").fill("Bo");
  await press(friend, "Join the race", "**/players");
  await press(game, "Start the race", "**/start");
  await friend.button("Standings").click();
  await press(friend, "Leave the race", "**/leave");
});
