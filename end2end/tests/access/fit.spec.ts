// Walks every screen, on each display of `support/fit.ts`: no control overlaps another, and no label is cut.
// A new screen gets a line here.
import { Client, TINY } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import { expectToFit, faultsOf } from "../../support/fit";
import { run } from "../../support/hosting";
import { history, upload } from "../../support/progress";
import { BOARD, Racer, expect, go, join, test } from "../../support/race";
import { begin, win } from "../../support/ranked";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.slow();

test("the check finds a control that lies over another, and a label that is cut", async ({ page }) => {
  await page.setContent(
    `<button style="position:absolute">One</button><button style="width:20px;padding:0">Intermediate</button>`,
  );
  const faults = (await faultsOf(page)).join();
  expect(faults).toContain('button "One" lies over button "Intermediate"');
  expect(faults).toContain('"Intermediate" is cut');
});

test("new boards and their dialogs", async ({ game, page }) => {
  for (const board of ["classic", "intermediate&no_guess=1", "expert", "hard"]) {
    await game.visit(`/?board=${board}`);
    await expect(page.getByTestId("offer")).toBeVisible();
    await expectToFit(page, board);
  }
  await game.open("J10");
  await game.choose();
  await page.getByLabel("No guessing").check();
  await expectToFit(page, "the start screen");
  await page.keyboard.press("Escape");
  await game.inSettings(() => expectToFit(page, "the settings"));
});

test("a practice game, from a hint to its review", async ({ game, page }) => {
  await game.load(WALL);
  await game.turnOn("Speed panel");
  await game.open("A1");
  await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toBeVisible();
  await expectToFit(page, "a hint");
  await game.button("Pause").click();
  await expectToFit(page, "a pause");
  await game.button("Continue").click();
  await game.look();
  await game.open("E2");
  await expect(game.result).toContainText("safe");
  await expectToFit(page, "a loss");
  await game.button("Undo").click();
  await game.look();
  await game.open(...WALL_REST);
  await game.button("More figures, and what they mean").click();
  await expectToFit(page, "the figures");
  await page.keyboard.press("Escape");
  await game.button("Review").click();
  await expectToFit(page, "the review");
  await game.button("Details").click();
  await expectToFit(page, "the details");
});

test("a long game on a broad board, in each skin", async ({ game, page }) => {
  await page.clock.install();
  await game.visit("/?board=expert&seed=1");
  await game.open("O8");
  await game.turnOn("Show tenths");
  await page.clock.fastForward(3_000_000);
  while ((await game.status.textContent()) === "Playing") await game.cells("covered").first().click();
  await expect(game.result).toBeVisible();
  await expectToFit(page, "a long loss");
  await game.inSettings((dialog) => dialog.getByRole("button", { name: "Classic" }).click());
  await expectToFit(page, "a long loss in Classic");
});

test("Learn, Analyse and Progress", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1", "E2");
  for (const path of ["/tutorial", "/learn/1-2-1", "/drills", "/puzzles", "/analyse"]) {
    await game.visit(path);
    await expectToFit(page, path);
  }
  await game.button("Open a file").click();
  await expectToFit(page, "opening a file");
  await page.goto("/learn");
  await expect(page.getByText("from your own games")).toBeVisible();
  await expectToFit(page, "/learn");
  await page.goto("/progress");
  await upload(page, history(20));
  await page.getByRole("combobox").selectOption("Beginner");
  await expect(game.button("More games")).toBeVisible();
  await expectToFit(page, "/progress");
});

test("a ranked win and the server's pages", async ({ game, page, startServer }) => {
  const server = await startServer({ config: TINY });
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await win(game, "5x5/4");
  await expect(game.result).toContainText("for rank 1");
  await expectToFit(page, "a ranked win");
  await page.goto(`${server.url}/account`);
  await expectToFit(page, "signing in");
  const client = new Client(server.url);
  await run(server.folder, "user", "promote", await client.signUp());
  const won = await client.win();
  await client.win(await client.begin({ daily: "hex" }));
  await client.lendTo(page.context());
  const profile = `/players/${(await client.standings()).own!.player}`;
  const pages = {
    help: "/help",
    daily: "/daily",
    account: "/account",
    admin: "/admin",
    profile,
    scores: "/leaderboards?board=beginner&no_guess=true",
  };
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(server.url + path);
    await expect(page.getByTestId("who")).toContainText("player");
    await expectToFit(page, name);
  }
  await game.visit(`${server.url}/replay/${won.id}`);
  await expectToFit(page, "a replay");
});

test("a race, from opening it to the podium", async ({ game, page, site }) => {
  await page.goto(`${site.url}/race`);
  await expect(game.button("Open a race")).toBeVisible();
  await expectToFit(page, "opening a race");
  const host = await Racer.host(site.url, "Ann");
  await join(game, `${site.url}/race/${host.race}`, "Bo");
  await page.getByText("Invite others").click();
  await expectToFit(page, "the lobby");
  await host.start();
  await go(game);
  await host.lose(await host.go());
  await expectToFit(page, "the race");
  await game.button("Standings").click();
  await expectToFit(page, "the standings");
  await page.keyboard.press("Escape");
  await game.look();
  await win(game, BOARD);
  await expect(page.getByRole("list", { name: "Podium" })).toBeVisible();
  await expectToFit(page, "the podium");
});

test("the pages that say what went wrong", async ({ game, page, startServer, problems }) => {
  problems.allow(/status of 404/);
  const server = await startServer();
  for (const path of ["/nowhere", "/?board=0x0/0", "/analyse/replay", "/race/0000000000000000"]) {
    await page.goto(server.url + path);
    await expect(page.locator("main .primary")).toBeVisible();
    await expectToFit(page, path);
  }
  await game.visit(server.url);
  await game.preloaded();
  await server.stop();
  await game.goTo("Scores");
  await expect(page.getByRole("heading", { name: "You need a connection" })).toBeVisible();
  await expectToFit(page, "no connection");
});
