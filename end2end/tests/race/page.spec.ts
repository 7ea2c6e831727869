// A race as people meet it: from the first screen to a rematch, and through reloads and outages.
import { TINY } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import { type Game, boxOf } from "../../support/game";
import { BOARD, Racer, expect, go, join, test } from "../../support/race";
import { NETWORK_NOISE, win } from "../../support/ranked";

const players = (game: Game) => game.page.getByRole("list", { name: "Players" }).getByRole("listitem");
const bars = (game: Game) => game.page.getByRole("list", { name: "Nearby racers" }).getByRole("listitem");
const heading = (game: Game) => game.page.getByRole("heading", { level: 1 });

test(
  "two friends race by one link, watch a replay, and have a rematch",
  { tag: "@both" },
  async ({ game, page, friend, site }) => {
    test.slow();
    await game.visit(`${site.url}/?board=beginner`);
    await game.goTo("Friends");
    await page.getByLabel("Your nickname").fill("Ann");
    await game.button("Open a race").dblclick();
    const link = await page.getByTestId("race-link").inputValue();
    expect(link).toBe(page.url());
    await expect(page.getByRole("img", { name: "QR code" })).toHaveJSProperty("complete", true);
    await expect(game.button("Start the race")).toBeDisabled();

    await join(friend, link, "<b>Bo</b>");
    await expect(players(game)).toHaveText([/Ann.*you, host/, /<b>Bo<\/b>/]);
    await expect(friend.button("Start the race")).toHaveCount(0);
    await game.button("Start the race").click();
    await expect(friend.page.getByTestId("countdown")).toBeVisible();
    await expect(friend.page.locator("[data-mark=start]")).toHaveCount(1);
    await friend.open(...(await friend.names("[data-mark=start]")));
    const place = await boxOf(friend.grid);
    await go(game);
    await friend.expectNoMove();
    await expect(bars(friend)).toHaveText([/Ann.*[1-9]\d*%/, /Bo.*0%/]);
    await win(game, BOARD);
    await expect(bars(friend).first()).toContainText(/\d\.\d{3}\ss/);
    expect(await boxOf(friend.grid)).toEqual(place);

    await go(friend);
    await win(friend, BOARD);
    await expect(heading(game)).toHaveText("You win!");
    await expect(heading(friend)).toHaveText(/Ann.? wins/);
    await expect(players(friend)).toHaveText([/Ann.*2\spoints/, /Bo.*1\spoint/]);
    await friend.page.getByRole("link", { name: "Replay of Ann" }).click();
    await expect(friend.page.locator(".byline")).toContainText("Ann · Beginner");
    await expect(friend.page.getByRole("link", { name: "Back to the race" })).toBeVisible();

    await page.getByRole("combobox").selectOption({ label: "Hex Easy, 8 mines" });
    await game.button("Rematch").click();
    await expect(friend.cells()).toHaveCount(61);
    await go(friend);
    await game.button("Standings").click();
    await game.button("End the round for everyone").click();
    await game.button("Yes, end it").click();
    await expect(friend.page.getByTestId("score")).toHaveText(/After 2 rounds, 2 share the lead with 2\spoints/);
    await game.button("Leave the race").click();
    await game.ready();
    await expect(await game.unfinished()).toHaveCount(0);
    await expect(players(friend).first()).toContainText("you, host");
  },
);

test("a reload, a restart and a dropped connection cost a racer nothing", async ({
  game,
  page,
  problems,
  startRelay,
  startServer,
}) => {
  test.slow();
  problems.allow(...NETWORK_NOISE);
  const server = await startServer({ config: TINY });
  const [host, relay] = [await Racer.host(server.url, "Ann", "intermediate"), await startRelay(server.url)];
  await join(game, `${relay.url}/race/${host.race}`, "Bo");
  await host.start();
  await go(game);
  const rows = await game.rows();
  await game.reload();
  await game.expectRows(rows);
  await server.restart();

  relay.down = true;
  relay.cut();
  await expect(page.getByTestId("news")).toContainText("Reconnecting");
  await game.flag((await game.names("[data-state=covered]"))[0]!);
  await host.lose(await host.go());
  await page.goto("about:blank");
  [relay.down, relay.blocksSockets] = [false, true];
  await page.goto(`${relay.url}/race/${host.race}`);
  await expect(bars(game).last()).toContainText("mine at");
  const own = (await (await Racer.of(page.context(), server.url)).get<{ game: string }>(host.route())).body.game;
  await expect.poll(async () => (await (await Racer.of(page.context(), server.url)).view(own)).moves).toBe(2);
});

test("a latecomer watches and joins the next round, and someone who is removed is told", async ({
  game,
  page,
  problems,
  site,
}) => {
  problems.allow(...NETWORK_NOISE);
  const host = await Racer.host(site.url, "Ann");
  await Racer.join(site.url, host.race, "Bo");
  await host.start();
  await page.goto(`${site.url}/race/${host.race}`);
  await page.getByLabel("Your nickname").fill("BO");
  await game.button("Join the next round").click();
  await expect(page.getByRole("alert")).toContainText("has that nickname");
  await page.getByLabel("Your nickname").fill("Cy");
  await game.button("Join the next round").click();
  await host.win(await host.go());
  await expect(players(game)).toHaveText([/Ann.*\ss/, /Bo.*0%/, /Cy.*next round/]);
  await expect(game.cells()).toHaveCount(0);

  await host.must(200, "POST", host.route("/end"));
  await host.start();
  await expect(game.cells()).toHaveCount(25);
  await host.must(200, "POST", host.route("/remove"), { nickname: "Cy" });
  await expect(page.getByRole("alert")).toContainText("no longer in this race");
  await game.button("Join the next round").click();
  await expect(page.getByRole("alert").last()).toContainText("You were removed");
});

test("the host removes a player with two presses, and a link to no race says so", async ({
  game,
  page,
  problems,
  site,
}) => {
  problems.allow(/status of 404/);
  const host = await Racer.host(site.url, "Ann");
  await Racer.join(site.url, host.race, "Bo");
  await host.lendTo(page.context());
  await page.goto(`${site.url}/race/${host.race}`);
  await game.button("Remove Bo").dblclick();
  await game.button("Remove Bo").click();
  await expect(players(game)).toHaveCount(2);
  await game.button("Remove").click();
  await expect(players(game)).toHaveCount(1);
  expect((await page.goto(`${site.url}/race/0123`))!.status()).toBe(404);
  await expect(page.getByRole("link", { name: "Open a race" })).toBeVisible();
});

test(
  "a shared win is a challenge, and the friend's result is set beside it",
  { tag: "@both" },
  async ({ game, page, friend }) => {
    await game.load(WALL);
    await game.open("A1", ...WALL_REST);
    const time = (await page.getByTestId("result-time").textContent())!.replace(" s", "");
    await game.button("Share").click();
    await friend.visit(await page.getByTestId("share").inputValue());
    await expect(friend.page.getByText(`A challenge: clear this board in under ${time}`)).toBeVisible();
    await friend.open("A1");
    await friend.reload();
    await friend.open(...WALL_REST);
    await expect(friend.page.getByTestId("challenge")).toContainText(time);
  },
);
