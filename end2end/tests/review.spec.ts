// After a game: the verdict on a loss, the review and its controls, retry and share.
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import type { Game } from "../support/game";
import { rowsWith } from "../support/layout";
import { dealt } from "../support/storage";
import { expect, test } from "../support/test";

/** A first move, a proven one, a flag, and a mine that the numbers gave away. */
async function loseByMistake(game: Game) {
  await game.load(WALL);
  await game.open("A1", "E3");
  await game.flag("E4");
  await game.open("E2");
}

test("a loss by mistake says so, and shows a safe move", async ({ game }) => {
  await loseByMistake(game);
  await expect(game.result).toContainText(/A mistake: that had to be a mine, while .* was safe\./);
  const [safe] = await game.names("[data-mark=safe]");
  expect(WALL_REST).toContain(safe);
  await expect(game.result).toContainText(`${safe} was safe`);
});

test("a loss to a forced guess is bad luck, with its risk", async ({ game }) => {
  await game.load(["..*", "..."]);
  await game.open("A1", "C1");
  await expect(game.result).toContainText("Bad luck: a forced guess at 50% risk, and the best there was.");
});

test("a loss leaves the mine in view, wherever the safe cell is", { tag: "@phone" }, async ({ game }) => {
  await game.load(
    Array(5)
      .fill(".".repeat(30))
      .map((row, index) => (index % 2 ? `....*${row.slice(6)}*` : row)),
  );
  for (const name of ["A1", "AD2"]) {
    await game.cell(name).scrollIntoViewIfNeeded();
    await game.open(name);
  }
  await expect(game.cell("AD2")).toHaveAttribute("data-state", "exploded");
  await expect(game.page.locator("[data-mark=safe]")).toHaveCount(1);
  await game.settle();
  await expect(game.page.locator("[data-mark=safe]")).not.toBeInViewport();
  await expect(game.cell("AD2")).toBeInViewport();
});

test("the result does not cover a mine that was hit in the last row", { tag: "@phone" }, async ({ game }) => {
  await game.load(rowsWith({ columns: 16, rows: 16 }, ["H15", "H16"]));
  await game.open("H14", "H16");
  await expect(game.result).toContainText("guess");
  await expect(game.cell("H16")).toBeInViewport({ ratio: 0.99 });
});

test("the arrows step through a review, and Escape leaves it", async ({ game, page }) => {
  await loseByMistake(game);
  await game.button("Review").click();
  await expect(page.getByRole("slider", { name: "Move" })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("verdict")).toContainText("Move 2 of 4");
  await game.button("Settings").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByTestId("verdict")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.result).toBeVisible();
});

test("the review steps and scrubs, with a verdict on each open", { tag: "@both" }, async ({ game, page }) => {
  await loseByMistake(game);
  await game.button("Review").click();
  const verdict = page.getByTestId("verdict");
  await expect(verdict).toContainText("Move 1 of 4: opened A1");
  await game.expectRows(WALL_OPENED);
  await game.button("Next move").click();
  await expect(verdict).toContainText("opened E3. Proven safe.");
  await page.getByRole("slider", { name: "Move" }).fill("4");
  await expect(verdict).toContainText("A mistake");
  await expect(game.cell("E2")).toHaveAccessibleName("E2, covered, ringed as played");
  await game.button("Next move").click();
  await game.expectState("E2", "exploded");
  await game.button("Previous move").click();
  await game.expectState("E2", "covered");
  await game.open("E1");
  await game.settle();
  await game.expectState("E1", "covered");
  await game.button("Done").click();
  await expect(game.status).toHaveText("Game Over: Loss");
  await expect(game.result).toBeVisible();
});

test("the review of a win marks a lucky guess, and plays through at a chosen speed", async ({ game, page }) => {
  await game.load(["..*...", "......"]);
  await game.open("A1", "C2", "F1");
  await game.button("Review").click();
  await game.button("Next move").click();
  await expect(page.getByTestId("verdict")).toContainText("An avoidable guess at 50% risk");
  await game.button("4×").click();
  await expect(game.button("4×")).toHaveAttribute("aria-pressed", "true");
  await game.button("Watch").click();
  await expect(game.status).toHaveText("Victory");
  await expect(game.button("Watch")).toHaveAttribute("aria-pressed", "false");
});

test("try from here continues as practice", async ({ game }) => {
  await loseByMistake(game);
  await game.button("Review").click();
  await game.button("Next move").click();
  await game.button("Try from here").click();
  await expect(game.button("New game")).toBeVisible();
  await game.ready();
  await game.expectRows(WALL_OPENED.with(2, "00022#"));
  await game.open(...WALL_REST);
  await expect(game.status).toHaveText("Victory");
  await expect(game.result).toContainText("this game sets none");
});

test("retry covers the same layout again", async ({ game }) => {
  await loseByMistake(game);
  await game.button("Retry").click();
  await expect(game.cells("covered")).toHaveCount(30);
  await expect(game.moves).toHaveText("0");
  await game.open("A1");
  await game.expectRows(WALL_OPENED);
});

test("share copies a link to the exact layout, hint tiles included", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.visit("/?board=hard");
  await game.open("J10");
  const layout = await dealt(game);
  await game.open((await game.names("[data-state=covered]")).find((name) => layout.mines.includes(name))!);
  await game.button("Share").click();
  const link = await page.getByTestId("share").inputValue();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.evaluate(() => localStorage.clear());
  await game.visit(link);
  await expect(game.cells("covered")).toHaveCount(271);
  await game.open("J10");
  expect(await dealt(game)).toEqual(layout);
});

test("without a clipboard, share still shows the link", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await loseByMistake(game);
  await game.button("Share").click();
  await expect(game.result).toContainText("Copy this");
  await expect(page.getByLabel("To share")).toHaveValue(/^http:.*\/\?board=6x5\/2&mines=/);
});
