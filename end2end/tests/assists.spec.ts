// Undo, the aids, and the settings for speed.
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { Game } from "../support/game";
import { begin } from "../support/ranked";
import { dealt, finish, stored } from "../support/storage";
import { expect, test } from "../support/test";

test(
  "one press undoes a loss, in every tab and for good, and the game then sets no best",
  { tag: "@both" },
  async ({ game, page, context }) => {
    await game.visit("/?board=8x8/20");
    await game.open("D4");
    const [{ mines }, before] = [await dealt(game), await game.rows()];
    const other = new Game(await context.newPage());
    await other.visit();
    await page.bringToFront();
    await game.open(mines[0]!);
    await expect(other.status).toHaveText("Game Over: Loss");
    await game.result.getByRole("button", { name: "Undo" }).click();
    await game.expectRows(before);
    await other.expectRows(before);
    await game.reload();
    await game.expectRows(before);
    await finish(game);
    await expect(game.result).toContainText("this game sets none");
    await expect(game.button("Undo")).toBeHidden();
    expect(await stored(page, "bests")).toBeNull();
  },
);

test("U and Ctrl+Z undo, and the button rests when there is nothing to undo", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  await expect(game.button("Undo")).toBeDisabled();
  await game.open("F1", "E2");
  await page.keyboard.press("u");
  await expect(game.status).toHaveText("Playing");
  await expect(game.button("Undo")).toBeEnabled();
  await page.keyboard.press("Control+z");
  await game.expectRows(WALL_OPENED);
});

test("finished and overflagged numbers are marked only when asked, and follow each move", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1", "E1");
  await game.flag("E2", "E4", "E5");
  expect(await game.names(":is([data-look=finished], [data-look=overflagged])")).toEqual([]);
  await game.turnOn("Dim finished numbers", "too many flags");
  expect([await game.names("[data-look=finished]"), await game.names("[data-look=overflagged]")]).toEqual([
    ["D1"],
    ["D4", "D5"],
  ]);
  await expect(game.cell("D4")).toHaveAccessibleName("D4, 1, too many flags");
  await game.flag("E5", "E2");
  await expect.poll(() => game.names("[data-look]")).toEqual([]);
});

test("a question mark comes after a flag, is kept, and can be opened", async ({ game }) => {
  await game.load(WALL);
  await game.turnOn("Question marks");
  await game.open("A1");
  await game.flag("F1", "F1");
  await game.reload();
  await expect(game.cell("F1")).toHaveAccessibleName("F1, covered, question mark");
  await expect(game.minesLeft).toHaveText("2");
  await game.open("F1");
  await expect(game.cell("F1")).toHaveAccessibleName("F1, 1");
});

test("the aids that play finish what a move forces in practice, and do nothing in a ranked game", async ({ game }) => {
  await game.load(WALL);
  await game.turnOn("Flag what a number forces", "Open around a number");
  await game.open("A1", "E1");
  await expect(game.status).toHaveText("Victory");
  await begin(game);
  await game.look();
  await expect(game.moves).toHaveText("1");
});

test("with no flags the switch goes and a right click does nothing", async ({ game }) => {
  await game.load(WALL);
  await game.turnOn("No flags");
  await expect(game.button("Flag")).toBeHidden();
  await game.flag("E2");
  await game.expectNoMove();
});

test("the clock shows tenths, or hides until the end", async ({ game }) => {
  await game.load(WALL);
  await game.turnOn("Show tenths");
  await game.open("A1");
  await expect(game.timer).toHaveText(/^\d+\.[1-9]$/);
  await game.turnOn("Hide the clock");
  await expect(game.timer).toBeHidden();
  await game.open(...WALL_REST);
  await expect(game.timer).toBeVisible();
});

test("the face and R start again at once, in play and over a result", { tag: "@both" }, async ({ game, page }) => {
  await game.load(WALL);
  await game.open("E2");
  await expect(game.result).toBeVisible();
  await game.button("New game").click();
  await game.expectNoMove();
  await game.flag("A1");
  await page.keyboard.press("r");
  await game.expectNoMove();
  await expect(page.getByRole("dialog")).toBeHidden();
});
