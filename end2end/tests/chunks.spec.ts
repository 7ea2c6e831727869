// The parts that load after the first move: fetched when idle, and harmless when they do not come.
import type { Page } from "@playwright/test";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import type { Game } from "../support/game";
import { NETWORK_NOISE, RANKED } from "../support/ranked";
import { expect, test } from "../support/test";

const isLate = ({ pathname }: URL) => pathname.endsWith(".wasm") && !pathname.endsWith("/minesweeper_bg.wasm");

/** Cuts off the files that `matches` picks. It gives the function that lets them through again. */
async function cutOff(page: Page, matches = isLate) {
  await page.route(matches, (route) => route.abort());
  return () => page.unroute(matches);
}

async function tryAgain(game: Game, name: string, mend: () => Promise<void>) {
  await expect(game.page.getByRole("alert")).toContainText(`${name} could not be loaded`);
  await game.button("Try again").click();
  await expect(game.page.getByRole("alert"), "a second failure").toContainText("could not be loaded");
  await mend();
  await game.button("Try again").click();
}

test.beforeEach(({ problems }) => problems.allow(...NETWORK_NOISE));

test("once the page has been idle, nothing that the player asks for is fetched", async ({ game, page }) => {
  await game.load(WALL);
  await game.preloaded();
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("/assets/") && fetched.push(request.url()));
  await game.open("A1");
  await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toBeVisible();
  await game.inSettings((dialog) => expect(dialog.getByLabel("Sound")).toBeVisible());
  await game.open("E2");
  await game.button("Review").click();
  await expect(page.getByTestId("verdict")).toContainText("guess");
  await game.chooser.click();
  await page.getByRole("button", { name: "Intermediate" }).click();
  await game.setMode("Ranked");
  await game.open("C3");
  await game.expectState("C3", "open");
  expect(fetched.filter((url) => !url.endsWith(".svg"))).toEqual([]);
});

test(
  "with no chunk at all, a game can be played to its end and another begun",
  { tag: "@both" },
  async ({ game, page }) => {
    await cutOff(page);
    await game.load(WALL);
    await game.open("A1", ...WALL_REST);
    await expect(game.status).toHaveText("Victory");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await game.button("Play again").click();
    await game.open("C3");
    await game.expectState("C3", "open");
  },
);

for (const [name, open, proof] of [
  ["The settings", "Settings", "Sound"],
  ["The start screen", /^Choose a board/, "No guessing"],
] as const) {
  test(`${name} can be tried again, and the game goes on`, async ({ game, page }) => {
    const mend = await cutOff(page);
    await game.load(WALL);
    await game.open("A1");
    await page.getByRole("button", { name: open }).click();
    await tryAgain(game, name, mend);
    await expect(page.getByLabel(proof)).toBeVisible();
    await page.keyboard.press("Escape");
    await game.expectRows(WALL_OPENED);
  });
}

test("the result and the review can be tried again", async ({ game, page }) => {
  const mendReview = await cutOff(page, ({ pathname }) => /review[^/]*\.wasm$/.test(pathname));
  const mend = await cutOff(page, ({ pathname }) => /result[^/]*\.wasm$/.test(pathname));
  await game.load(WALL);
  await game.open("A1", "E2");
  await tryAgain(game, "The result", mend);
  await game.button("Review").click();
  await game.button("Done").click();
  await game.button("Review").click();
  await tryAgain(game, "The review", mendReview);
  await expect(page.getByTestId("verdict")).toContainText("Move 1 of 2");
});

const SOLVER_PARTS = { "its chunk": isLate, "the engine": ({ pathname }: URL) => pathname.includes("/engine") };
for (const [part, matches] of Object.entries(SOLVER_PARTS)) {
  test(`a no-guess deal that lacks ${part} keeps its first cell for the next try`, async ({ game, page }) => {
    const mend = await cutOff(page, matches);
    await game.visit("/?board=expert&no_guess=1");
    await game.open("O8");
    await tryAgain(game, "The solver", mend);
    await game.expectState("O8", "open");
    await expect(game.moves).toHaveText("1");
  });

  test(`a hint that lacks ${part} can be tried again`, async ({ game, page }) => {
    const mend = await cutOff(page, matches);
    await game.load(WALL);
    await game.open("A1");
    await game.button("Hint").click();
    await tryAgain(game, "The solver", mend);
    await expect(page.getByTestId("hint")).toContainText("There is a safe cell");
  });
}

test("a ranked move made without its chunk is sent once that arrives", async ({ game, page }) => {
  const mend = await cutOff(page);
  await game.visit(RANKED);
  await game.open("C3");
  await tryAgain(game, "Ranked play", mend);
  await game.expectState("C3", "open");
});

test("a tab whose chunks went with an upgrade reloads into its game", async ({ game, page }) => {
  await page.route(isLate, (route) => route.fulfill({ status: 404 }));
  await game.load(WALL);
  await game.open("A1");
  await game.button("Settings").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unroute(isLate);
  await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
  await game.expectRows(WALL_OPENED);
  await game.inSettings((dialog) => expect(dialog.getByLabel("Sound")).toBeVisible());
});
