// Ranked play as a visitor meets it: from the switch to a leaderboard, and the pages around that.
import { claimGames, enter, form, saveCode, who } from "../../support/account";
import { Client, PASSWORD, TINY, solve, uniqueName } from "../../support/api";
import { Game } from "../../support/game";
import { cellName, cellsWith } from "../../support/layout";
import { begin, win } from "../../support/ranked";
import { expect, test } from "../../support/test";

test(
  "a visitor wins, picks a name, and anyone finds the game after a restart",
  { tag: "@both" },
  async ({ game, page, context, startServer }) => {
    const [server, name] = [await startServer({ config: TINY }), "<b>Zoë</b>"];
    await game.visit(`${server.url}/?board=beginner&no_guess=1`);
    await game.setMode("Ranked");
    await expect(game.button("Hint")).toBeHidden();
    await game.open("C3");
    await game.expectState("C3", "open");
    await win(game, "5x5/4");
    const [time, moves, rows] = [
      await page.getByTestId("result-time").innerText(),
      await game.moves.innerText(),
      await game.rows(),
    ];

    await page.getByRole("link", { name: "Pick a name" }).click();
    await enter(page, "Create account", name);
    await claimGames(page);
    await saveCode(page);
    const cells = [
      "1",
      new RegExp(`^${name}\\w{3} \\d+, \\d{4}$`),
      time.replace(" ", "\u00a0"),
      /^\d+$/,
      moves,
      /%$/,
      "",
    ];
    await expect(page.locator("tr[aria-current] td")).toHaveText(cells);

    await server.restart();
    await context.clearCookies();
    await page.reload();
    await page.getByRole("link", { name: "Moves", exact: true }).click();
    await expect(page.getByRole("link", { name: "Moves", exact: true })).toHaveAttribute("aria-current", "true");
    await expect(page.locator("tbody td")).toHaveText(cells);
    await page.getByRole("link", { name: `Replay of \u2068${name}\u2069` }).click();
    await expect(page.getByText(`${name} · Beginner · ${time}`)).toBeVisible();
    await page.getByRole("slider", { name: "Move" }).press("End");
    await game.expectRows(rows);
    await expect(page).toHaveURL(/\/replay\//);
  },
);

test("a long ranked win's card shows its links whole", { tag: "@phone" }, async ({ game, page, startServer }) => {
  const server = await startServer({ config: TINY });
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await win(game, "5x5/4");
  await expect(game.result).toContainText("Your first win on this board");
  await page.getByTestId("result-time").evaluate((time) => time.prepend("88"));
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [768, 1024],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => page.locator(".outcome").evaluate((card) => card.scrollHeight - card.clientHeight), `${width} wide`)
      .toBe(0);
  }
});

test("a replay link shows its board to a player who has a game of their own under way", async ({ game, server }) => {
  const won = await new Client(server.url).win();
  await begin(game);
  await game.visit(`/replay/${won.id}`);
  await expect(game.cell("C3")).toBeVisible();
});

test("links change the page and the address without a reload, and Back returns", async ({ game, page }) => {
  await game.visit();
  let loads = 0;
  page.on("load", () => loads++);
  for (const [name, path] of [
    ["Scores", "/leaderboards"],
    ["Daily", "/daily"],
    ["Learn", "/learn"],
  ]) {
    await game.goTo(name!);
    await expect(page).toHaveURL(path!);
  }
  await page.goBack();
  await expect(page).toHaveTitle("Daily · Minesweeper");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await game.ready();
  await expect(page).toHaveURL("/");
  expect(loads).toBe(0);
});

test("a name stays text in titles and link previews", async ({ server, browser }) => {
  const [client, name] = [new Client(server.url), `"></title><i>${uniqueName()}`];
  await client.signUp(name);
  const won = await client.win();
  const page = await browser.newPage({ javaScriptEnabled: false });
  for (const path of [`/replay/${won.id}`, `/players/${(await client.standings()).own!.player}`]) {
    await page.goto(server.url + path);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
    expect(await page.title()).toContain(name);
    expect(await page.locator("meta[property='og:title']").getAttribute("content")).toContain(name);
  }
  await page.close();
});

test("a ranked loss shows every mine, and Play again is ranked too", async ({ game, page, context, server }) => {
  const id = await begin(game, "/?board=dense&ranked=1");
  const client = await Client.of(context, server.url);
  await client.lose(await client.view(id));
  await game.reload();
  await expect(game.status).toHaveText("Game Over: Loss");
  await expect(game.cells("mine")).toHaveCount(32);
  const created = page.waitForResponse("**/api/v1/games");
  await game.button("Play again").click();
  await game.open("C3");
  await game.expectState("C3", "open");
  expect((await client.view((await (await created).json()).id)).moves).toBe(1);
});

test("a profile has the win rate, streaks, bests, a chart and the history", async ({ page, context, server }) => {
  const client = new Client(server.url);
  const name = await client.signUp();
  const games = [await client.win(), await client.win(), await client.lose(), await client.win()];
  await client.lendTo(context);
  await page.goto("/leaderboards?board=dense&no_guess=true");
  await expect(page.getByText("No scores here yet")).toBeVisible();
  await new Game(page).goTo("Me");
  await page.getByRole("link", { name: "Account" }).click();
  await page.getByRole("link", { name: "See your public profile" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.getByRole("definition")).toHaveText(["4", "75%", "1", "2"]);
  const wins = games.filter((game) => game.status === "won");
  const best = (Math.min(...wins.map((game) => game.elapsed_ms)) / 1000).toFixed(3);
  const fewest = Math.min(...wins.map((game) => game.moves));
  await expect(page.getByRole("table").first().getByRole("cell")).toHaveText([
    "Beginner, no guess",
    "3",
    `${best} s`,
    `${fewest}`,
  ]);
  await expect(page.getByRole("img", { name: "last 3 wins" }).locator("circle")).toHaveCount(3);
  const replays = await page
    .getByRole("link", { name: "Replay" })
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(replays).toEqual(games.toReversed().map((game) => `/replay/${game.id}`));
  expect(await client.get("/players/%ff")).toMatchObject({
    status: 404,
    text: expect.stringContaining("no such player"),
  });
});

test("the account page signs in, hides, exports, changes the password and deletes", async ({
  page,
  server,
  problems,
}) => {
  problems.allow(/status of 401/);
  const name = await new Client(server.url).signUp();
  const press = (name: string) => page.getByRole("button", { name }).click();
  await page.goto("/account");
  await enter(page, "Sign in", name, "not the password");
  await expect(page.getByRole("alert")).toHaveText("That name and password do not match.");
  await enter(page, "Sign in", name);
  await press("Leave the leaderboards");
  await expect(page.getByText("You are off the leaderboards")).toBeVisible();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download your data" }).click();
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(JSON.parse(chunks.join(""))).toMatchObject({ name, hidden: true, unfinished: [], games: [] });

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await press("Change password");
  await expect(form(page, "Password").getByRole("status")).toContainText("Your password is changed");
  await expect(form(page, "Password").getByRole("status")).toContainText("recovery code no longer works");
  await expect(form(page, "Recovery code")).toContainText("You have no recovery code");
  await expect(page.getByLabel("New password")).toBeEmpty();
  await form(page, "Delete account").getByLabel("Password").fill("battery staple");
  await press("Delete everything");
  await expect(page.getByText("Your account and its games are deleted.")).toBeInViewport();
  await expect(who(page)).toHaveText("Guest");
  expect((await new Client(server.url).signIn(name, "battery staple")).status).toBe(401);
});

test("a daily result is copied as text that spoils nothing, and the attempt is the only one", async ({
  game,
  page,
  context,
  server,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const client = new Client(server.url);
  const name = await client.signUp();
  await client.lendTo(context);
  const id = await begin(game, "/?daily=hex");
  const { board, daily } = await client.view(id);
  await win(game, board);
  const time = await page.getByTestId("result-time").innerText();
  await game.button("Share").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Minesweeper daily · ${new Date(daily!).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`,
    `Hexagons cleared in ${time.replace(/\d\d\ss$/, "")}\u00a0s`,
    expect.stringMatching(/^[🟩🟨🟧]{8}$/u),
    `${server.url}/daily`,
  ]);

  const again = new Game(await context.newPage());
  await again.page.goto("/daily");
  await expect(again.page.locator("li[aria-current]")).toContainText(name);
  await again.page.getByRole("link", { name: "See your hex game" }).click();
  await expect(again.status).toHaveText("Victory");
  await expect(again.page.getByTestId("result-time")).toHaveText(time);
});

test("a ranked loss by a chord announces the mine that was hit", async ({ game }) => {
  await begin(game, "/?board=expert&no_guess=1&ranked=1");
  for (;;) {
    // A 1 whose mine is still covered, with a safe neighbour to put the wrong flag on.
    const rows = await game.rows();
    const { safe, mines } = solve("30x16/99", rows);
    const around = (name: string) => {
      const [x, y] = [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];
      return [-1, 0, 1].flatMap((dy) =>
        [-1, 0, 1].filter((dx) => rows[y + dy]?.[x + dx]).map((dx) => cellName(x + dx, y + dy)),
      );
    };
    const ones = cellsWith(rows, "1").filter((name) => /^[A-Z]\d/.test(name));
    const one = ones.find((name) => [safe, mines].every((cells) => around(name).some((cell) => cells.includes(cell))));
    if (!one) {
      await game.open(safe[0]!);
      await game.expectState(safe[0]!, "open");
      continue;
    }
    await game.flag(around(one).find((cell) => safe.includes(cell))!);
    await game.open(one);
    return expect(game.announcement).toContainText(`Mine at ${around(one).find((cell) => mines.includes(cell))}.`);
  }
});

test("the player's own choice follows a daily board", async ({ game }) => {
  await game.visit("/?daily=square");
  await game.button("New game").click();
  await expect(game.chooser).toHaveText("Choose a board: Classic");
  await expect(game.button("Hint")).toBeVisible();

  await game.chooser.click();
  await game.page.getByRole("button", { name: /^Hex Easy/ }).click();
  await begin(game, "/?daily=square");
  await game.button("New game").click();
  await game.button("Go back to it").click();
  await expect(game.chooser).toHaveText("Choose a board: Daily");
  await game.button("New game").click();
  await expect(game.chooser).toHaveText("Choose a board: Hex Easy");
});

test("the daily page says how each attempt stands", async ({ page, context, server }) => {
  const client = new Client(server.url);
  const square = await client.begin({ daily: "square" });
  await client.lendTo(context);
  await page.goto("/daily");
  await expect(page.locator(".panel .button")).toHaveText(["Continue the square board", "Play the hex board"]);
  await client.lose(square);
  await client.win(await client.begin({ daily: "hex" }));
  await page.reload();
  await expect(page.locator(".panels .panel")).toContainText([
    "Your attempt hit a mine.",
    /You cleared it in \d+\.\d{3}\ss\./,
  ]);
  await expect(page.locator(".panel .button")).toHaveText(["See your square game", "See your hex game"]);
});

test("in a ranked game the header leads to its leaderboard, and the mode of this game stays clear", async ({
  game,
  page,
}) => {
  await begin(game, "/?board=intermediate&ranked=1&no_guess=1");
  await game.setMode("Practice");
  await expect(page.getByText("This game is ranked. The next is practice.")).toBeVisible();
  await page.getByRole("link", { name: "Scores" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Scores Intermediate, 40 mines, no guess");
});

test("a failed sign-in is told in its own form, and in view", { tag: "@phone" }, async ({ page, problems }) => {
  problems.allow(/status of 401/);
  await page.goto("/account");
  await enter(page, "Sign in", "nobody at all", "not the password");
  const fields = form(page, "Been here before");
  await expect(page.getByRole("alert")).toHaveCount(1);
  await expect(fields.getByRole("alert")).toBeInViewport();
  await expect(fields.getByLabel("Password")).toBeInViewport();
  await expect(fields.getByLabel("Name")).toHaveValue("nobody at all");
  await expect(fields.getByLabel("Password")).toHaveValue("not the password");
});
