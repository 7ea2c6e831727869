// axe's WCAG 2.2 AA rules on every page and state, in the light theme and the dark.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { Client, TINY } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import { layoutLink } from "../../support/layout";
import { NETWORK_NOISE, begin, enter, win } from "../../support/ranked";
import { expect, test } from "../../support/test";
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
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await found(new AxeBuilder({ page }).withTags(WCAG)), `${state}, light`).toEqual([]);
  // The themes differ only in their colours.
  await page.emulateMedia({ colorScheme: "dark" });
  expect.soft(await found(new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"])), `${state}, dark`).toEqual([]);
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

test("new boards, the dialogs and the classic theme", async ({ game, page }) => {
  await game.visit("/?board=easy");
  await game.open("E5");
  await audit(page, "a hex game");
  await game.visit("/?board=classic");
  await audit(page, "a new board");
  await game.chooser.click();
  await page.getByLabel("No guessing").check();
  await page.getByLabel("Columns").fill("1");
  await game.button("Discard").click();
  await audit(page, "the start screen");
  await page.keyboard.press("Escape");
  await game.inSettings(async (dialog) => {
    await expect(dialog.getByLabel("Sound")).toBeVisible();
    await audit(page, "the settings");
    await dialog.getByRole("button", { name: "Classic" }).click();
  });
  await game.load(WALL);
  await game.open("A1");
  await audit(page, "the classic theme");
});

test("the messages of slow work, a replaced game and a lost server", { tag: "@both" }, async ({ game, page, startServer, problems }) => {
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
  await game.button("New game").click();
  await expect(game.button("Go back to it")).toBeVisible();
  await audit(page, "a game left unfinished");
  await server.stop();
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(page.getByRole("heading", { name: "You need a connection" })).toBeVisible();
  await audit(page, "no connection");
});

test("a ranked game and signing up", { tag: "@phone" }, async ({ game, page, startServer, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const server = await startServer({ config: TINY });
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await server.stop();
  await expect(page.getByRole("alert")).toBeVisible();
  await audit(page, "reconnecting");
  await server.start();
  await win(game, "5x5/4");
  await audit(page, "a ranked win");
  await page.getByRole("link", { name: "Pick a name" }).click();
  await enter(page, "Sign in", "Nobody");
  await expect(page.getByRole("alert")).toBeVisible();
  await audit(page, "a refused sign-in");
});

test("the server's pages", { tag: "@phone" }, async ({ game, page, context, server, problems }) => {
  problems.allow(/status of 404/);
  const client = new Client(server.url);
  await client.signUp();
  const won = await client.win();
  await client.win(await client.begin({ daily: "hex" }));
  await client.lendTo(context);
  const profile = `/players/${(await client.standings()).own!.player}`;
  for (const path of ["/daily", profile, "/account", "/help", "/nowhere", "/?board=0x0/0", "/leaderboards?board=beginner&no_guess=true"]) {
    await page.goto(path);
    await audit(page, path);
  }
  await page.goto("/leaderboards");
  await page.getByText("Change the board").click();
  await audit(page, "an empty leaderboard and its filters");
  await game.visit(`/replay/${won.id}`);
  await audit(page, "a replay");
});
