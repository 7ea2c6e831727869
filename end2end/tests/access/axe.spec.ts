// axe's WCAG 2.2 AA rules on every page and state, in every theme.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { claimGames, enter, saveCode } from "../../support/account";
import { Client, TINY } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import { run } from "../../support/hosting";
import { layoutLink } from "../../support/layout";
import { RAWVF } from "../../support/files";
import { history, upload } from "../../support/progress";
import { BOARD, Racer, expect, go, join, test } from "../../support/race";
import { NETWORK_NOISE, begin, win } from "../../support/ranked";
import { stallWorkers } from "../../support/workers";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

// Without motion, colours are never measured halfway through a fade.
test.use({ contextOptions: { reducedMotion: "reduce" } });

/** `part` spares axe the cells of a large board. */
async function audit(page: Page, state: string, part = "html") {
  const found = async (axe: AxeBuilder) =>
    (await axe.include(part).setLegacyMode().analyze()).violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 100)}: ${node.failureSummary}`),
    );
  // Neither the compiler nor axe objects to a misspelt tag.
  const unknownTags = await page.evaluate(() =>
    [...document.querySelectorAll("*")].filter((it) => it instanceof HTMLUnknownElement).map((it) => it.tagName),
  );
  expect.soft(unknownTags, `${state}, unknown tags`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await found(new AxeBuilder({ page }).withTags(WCAG)), `${state}, light`).toEqual([]);
  // The themes differ only in their colours.
  await page.emulateMedia({ colorScheme: "dark" });
  expect
    .soft(await found(new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"])), `${state}, dark`)
    .toEqual([]);
  const applyAppearance = (theme: string) => page.evaluate(`minesweeper.applyAppearance("${theme}")`);
  await applyAppearance("classic");
  await expect(page.locator("html")).toHaveCSS("--led", /./);
  expect
    .soft(
      await found(new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"])),
      `${state}, classic`,
    )
    .toEqual([]);
  await applyAppearance("");
}

test("a practice game, from the first click to the review", { tag: "@both" }, async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.flag("E2");
  await game.button("Odds").click();
  await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toBeVisible();
  await audit(page, "a hint and the odds");
  await game.open("E4");
  await expect(game.result).toBeVisible();
  await audit(page, "a loss");
  await game.button("Review").click();
  await expect(page.getByTestId("verdict")).toBeVisible();
  await audit(page, "the review");
  await game.load(WALL);
  await game.open("A1", ...WALL_REST);
  await game.button("Share").click();
  await expect(page.getByTestId("share")).toBeVisible();
  await audit(page, "a shared win");
});

test("Learn and Progress", { tag: "@both" }, async ({ game, page }) => {
  test.slow();
  await game.load(WALL);
  await game.open("A1", "E2");
  for (const path of ["/tutorial", "/learn/1-2-1", "/drills"]) {
    await game.visit(path);
    await audit(page, path);
  }
  await game.open("E4");
  await expect(page.getByTestId("reply")).toContainText("has to be a mine");
  await audit(page, "a wrong answer");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText("The next comes back")).toBeVisible();
  await audit(page, "the lessons");
  await page.goto("/progress");
  await upload(page, history(20));
  await page.getByRole("combobox").selectOption("Beginner");
  await page.getByText("As a table").first().click();
  await audit(page, "progress");
});

test("the analysis board and a review's details", { tag: "@both" }, async ({ game, page }) => {
  test.slow();
  await game.visit("/analyse");
  await expect(page.getByTestId("finding")).toContainText("guess");
  await audit(page, "the analysis board");
  await game.button("Open a file").click();
  await game.button("Open the text").click();
  await audit(page, "opening a file");
  await page.getByRole("textbox").fill(RAWVF);
  await game.button("Open the text").click();
  await game.button("Details").click();
  await expect(page.getByTestId("timeline")).toBeVisible();
  await audit(page, "the details");
});

test("new boards, the dialogs and the aids", async ({ game, page }) => {
  await game.visit("/?board=easy");
  await game.open("E5");
  await audit(page, "a hex game");
  await game.visit("/?board=classic");
  await audit(page, "a new board");
  await game.choose();
  await page.getByLabel("No guessing").check();
  await page.getByLabel("Columns").fill("1");
  await game.button("Discard").click();
  await audit(page, "the start screen");
  await page.keyboard.press("Escape");
  await game.inSettings(async (dialog) => {
    await expect(dialog.getByLabel("Sound")).toBeVisible();
    await audit(page, "the settings");
  });
  await game.load(WALL);
  await game.turnOn("Dim finished", "too many flags", "Question marks");
  await game.open("A1", "E1", "F1");
  await game.flag("E2", "E4", "E5", "F5", "F5");
  await audit(page, "the aids");
});

test(
  "the messages of slow work, a replaced game and a lost server",
  { tag: "@both" },
  async ({ game, page, startServer, problems }) => {
    problems.allow(...NETWORK_NOISE);
    const server = await startServer();
    await game.visit(`${server.url}/?board=100x100/3500&no_guess=1&seed=1`);
    await stallWorkers(page);
    await game.open("AY51");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await audit(page, "a search", ".dock");
    await game.button("Cancel").click();
    await expect(game.button("Allow guesses")).toBeVisible();
    await audit(page, "a cancelled search", ".dock");

    await game.visit(server.url + layoutLink(WALL));
    await game.open("A1");
    await game.startAnother();
    await expect(game.button("Go back to it")).toBeVisible();
    await audit(page, "a game left unfinished");
    await server.stop();
    await page.getByRole("link", { name: "Scores" }).click();
    await expect(page.getByRole("heading", { name: "You need a connection" })).toBeVisible();
    await audit(page, "no connection");
  },
);

test("a ranked game and signing up", { tag: "@phone" }, async ({ game, page, startServer, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const server = await startServer({ config: TINY });
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await audit(page, "a ranked game");
  await server.stop();
  await expect(page.getByRole("alert")).toBeVisible();
  await audit(page, "reconnecting");
  await server.start();
  await win(game, "5x5/4");
  await audit(page, "a ranked win");
  await page.getByRole("link", { name: "Pick a name" }).click();
  await page.getByText("Forgot your password?").click();
  await enter(page, "Sign in", "Nobody");
  await claimGames(page);
  await expect(page.getByRole("alert")).toBeVisible();
  await audit(page, "a refused sign-in");
  await page.reload();
  await enter(page, "Create account", "Ada");
  await claimGames(page);
  await expect(page.getByTestId("recovery-code")).toBeVisible();
  await audit(page, "a recovery code");
  await saveCode(page);
  await game.goTo("Me");
  await page.getByRole("link", { name: "Account" }).click();
  await expect(game.button("Sign out")).toBeVisible();
  await audit(page, "an account");
});

test("the server's pages", { tag: "@phone" }, async ({ game, page, context, server, problems }) => {
  problems.allow(/status of 404/);
  const client = new Client(server.url);
  await client.signUp();
  const won = await client.win();
  await client.win(await client.begin({ daily: "hex" }));
  await client.lendTo(context);
  const profile = `/players/${(await client.standings()).own!.player}?public=1`;
  for (const path of [
    "/daily",
    "/daily?day=2026-12-25",
    profile,
    "/help",
    "/nowhere",
    "/?board=0x0/0",
    "/leaderboards?board=beginner&no_guess=true",
  ]) {
    await page.goto(path);
    await audit(page, path);
  }
  await page.goto("/leaderboards");
  await page.getByText("Change the board").click();
  await audit(page, "an empty leaderboard and its filters");
  await game.visit(`/replay/${won.id}`);
  await audit(page, "a replay");
});

test("a race, from opening it to the podium", { tag: "@both" }, async ({ game, page, site }) => {
  test.slow();
  await page.goto(`${site.url}/race`);
  await expect(game.button("Open a race")).toBeVisible();
  await audit(page, "opening a race");
  const first = await Racer.host(site.url, "Ann");
  await join(game, `${site.url}/race/${first.race}`, "Bo");
  const rival = await Racer.join(site.url, first.race, "Cy");
  await first.must(200, "POST", first.route("/leave"));
  await game.button("Remove Cy").click();
  await audit(page, "the lobby");
  await game.button("Start the race").click();
  await go(game);
  await rival.lose(await rival.go());
  await audit(page, "the race");
  await game.button("Standings").click();
  await audit(page, "the standings");
  await page.keyboard.press("Escape");
  await game.look();
  await win(game, BOARD);
  await expect(game.button("Rematch")).toBeVisible();
  await audit(page, "the podium");
});

test("the administrator's page, on a site with a notice and links", { tag: "@both" }, async ({ page, startServer }) => {
  test.slow();
  const server = await startServer({
    config: { ...TINY, site: { notice: "Be kind.", links: { rules: "https://example.org/" } } },
  });
  const [admin, player] = [new Client(server.url), new Client(server.url)];
  await run(server.folder, "user", "promote", await admin.signUp());
  await player.signUp("Bob");
  const { id } = await player.win();
  await admin.lendTo(page.context());
  for (const path of [
    "/admin",
    "/admin?find=b",
    `/admin?player=${(await player.standings()).own!.player}`,
    `/replay/${id}`,
  ]) {
    await page.goto(server.url + path);
    await expect(page.locator("form").first()).toBeVisible();
    await audit(page, path);
  }
});
