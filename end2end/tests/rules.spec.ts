// The rules as the page shows them: the first board, opening, flags, the counter, winning, losing
// and the result panel.
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { cellName } from "../support/layout";
import { expect, test } from "../support/test";

test("the first page is a covered, labelled 10x10 board with 15 mines", { tag: "@both" }, async ({ game, page }) => {
  await game.visit();
  await game.expectRows(Array(10).fill("#".repeat(10)));
  await expect(page.locator(".column-labels b")).toHaveText([..."ABCDEFGHIJ"]);
  await expect(page.locator(".row-labels b")).toHaveText("1 2 3 4 5 6 7 8 9 10".split(" "));
  await expect(game.status).toHaveText("Playing");
  await expect(game.minesLeft).toHaveText("15");
  await expect(game.timer).toHaveText("0");
  await expect(game.moves).toHaveText("0");
});

test("the first cell and its neighbours are clear", async ({ game }) => {
  await game.visit("/?board=10x10/80");
  await game.open("E5");
  await expect(game.cell("E5")).toHaveAttribute("aria-label", "E5, empty");
  for (const name of ["D4", "E4", "F4", "D5", "F5", "D6", "E6", "F6"]) await game.expectState(name, "open");
});

test("5x5 with 24 mines is won by its first click, with sane figures", async ({ game, page }) => {
  await game.visit("/?board=5x5/24");
  await game.open("C3");
  await expect(game.status).toHaveText("Victory");
  await expect(game.cell("C3")).toHaveText("8");
  await expect(page.getByTestId("result-time")).toHaveText(/^0\.\d{3} s$/);
  await expect(page.getByTestId("result-rate")).toHaveText(/^\d{1,4}\.\d\d$/);
  await expect(page.getByTestId("result-efficiency")).toHaveText("100%");
});

test("zeros cascade and show as blank, leaving flagged cells alone", async ({ game }) => {
  await game.load(WALL);
  await game.flag("B3");
  await game.open("A1");
  await game.expectRows(WALL_OPENED.with(2, "0F02##"));
  await expect(game.cell("A1")).toHaveText("");
});

test("a flag toggles, and a flagged cell cannot be opened", async ({ game }) => {
  await game.load(WALL);
  await game.flag("E2");
  await game.open("E2");
  await expect(game.moves).toHaveText("2");
  await game.expectState("E2", "flagged");
  await expect(game.minesLeft).toHaveText("1");
  await game.flag("E2");
  await game.expectState("E2", "covered");
  await expect(game.minesLeft).toHaveText("2");
});

test("12 flags with 10 mines count as -2", async ({ game }) => {
  await game.visit("/?board=10x10/10");
  await game.flag(...Array.from({ length: 12 }, (_, index) => cellName(index % 6, Math.floor(index / 6))));
  await expect(game.minesLeft).toHaveText("-2");
});

test("flagging every mine does not win", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.flag("E2", "E4");
  await expect(game.minesLeft).toHaveText("0");
  await expect(game.status).toHaveText("Playing");
});

test("opening every safe cell wins, and one press plays again", { tag: "@both" }, async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1", "A1", ...WALL_REST);
  await expect(game.status).toHaveText("Victory");
  await expect(page.getByTestId("result-time")).toHaveText(/^\d+\.\d{3} s$/);
  await expect(page.getByTestId("result-moves")).toHaveText("10");
  await expect(page.getByTestId("result-bbbv")).toHaveText("9");
  await expect(page.getByTestId("result-efficiency")).toHaveText("90%");
  await game.button("Play again").click();
  await expect(game.status).toHaveText("Playing");
  await expect(game.cells("covered")).toHaveCount(30);
  await expect(game.moves).toHaveText("0");
});

test("an unflag and a wasted chord count as moves", async ({ game }) => {
  await game.load(WALL);
  await game.flag("E2", "E2");
  await game.open("A1", "D1");
  await game.expectRows(WALL_OPENED);
  await expect(game.moves).toHaveText("4");
});

test("chords can take the efficiency past 100%", async ({ game, page }) => {
  // One mine in the middle: no opening, so each of the eight numbers counts towards the 3BV.
  await game.load(["...", ".*.", "..."]);
  await game.flag("B2");
  await game.open("B1", "B1", "A2", "C2");
  await expect(game.status).toHaveText("Victory");
  await expect(page.getByTestId("result-bbbv")).toHaveText("8");
  await expect(page.getByTestId("result-efficiency")).toHaveText("160%");
});

test("a loss shows every mine, the one hit and the wrong flags, and takes no more moves", async ({ game }) => {
  await game.load(["*..*", "....", "*..."]);
  await game.flag("A3", "B2");
  await game.open("A1");
  await expect(game.status).toHaveText("Game Over: Loss");
  await game.open("D3");
  await game.flag("C3");
  await game.settle();
  await game.expectRows(["!##*", "#X##", "F###"]);
  await expect(game.moves).toHaveText("3");
});

test("the mine selector offers 10 to 20 and is remembered", async ({ game, page }) => {
  await game.visit();
  const selector = page.getByLabel("Mines", { exact: true });
  await expect(selector.locator("option")).toHaveText(Array.from({ length: 11 }, (_, more) => `${10 + more} mines`));
  await selector.selectOption("20");
  await expect(game.minesLeft).toHaveText("20");
  await game.reload();
  await expect(selector).toHaveValue("20");
  await expect(game.minesLeft).toHaveText("20");
});

test("the mine selector is there only before the first move", async ({ game, page }) => {
  await game.visit();
  await game.open("E5");
  await expect(page.getByTestId("mine-selector")).toBeHidden();
  await game.button("New game").click();
  await page.getByTestId("mine-selector").selectOption("12");
  await expect(game.minesLeft).toHaveText("12");
});

test("a restart by accident, in a game with real progress, can be taken back", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.flag(...Array<string>(30).fill("E2"));
  await game.button("New game").click();
  await expect(game.cells("open")).toHaveCount(0);
  await game.button("Go back to it").click();
  await game.expectRows(WALL_OPENED);
});
