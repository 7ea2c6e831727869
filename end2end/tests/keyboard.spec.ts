// Keyboard and screen reader: the ARIA grid, its keys, its labels and what is announced.
import type { Page } from "@playwright/test";
import { WALL, WALL_OPENED } from "../support/boards";
import type { Game } from "../support/game";
import { expect, test } from "../support/test";

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabToBoard({ page }: Game) {
  const focused = page.locator("[data-cell]:focus");
  for (let stops = 0; stops < 15 && (await focused.count()) === 0; stops++) await page.keyboard.press("Tab");
  await expect(focused).toHaveCount(1);
}

test.beforeEach(({ game }) => game.load(WALL));

test("the board is a grid of labelled cells", async ({ game, page }) => {
  const grid = page.getByRole("grid", { name: "Minefield" });
  await expect(grid.getByRole("row")).toHaveCount(5);
  await expect(grid.getByRole("gridcell")).toHaveCount(30);
  await game.open("A1");
  await game.flag("E2");
  for (const name of ["A1, empty", "D3, 2", "E2, flagged", "F5, covered"]) {
    await expect(grid.getByRole("gridcell", { name, exact: true })).toBeVisible();
  }
});

test("the board is one tab stop, which follows the cursor", async ({ game, page }) => {
  await tabToBoard(game);
  await press(page, "ArrowRight ArrowDown Tab");
  await expect(page.locator("[role=grid] :focus")).toHaveCount(0);
  expect(await game.names("[tabindex='0']")).toEqual(["B2"]);
  await press(page, "Shift+Tab");
  await expect(game.cell("B2")).toBeFocused();
});

test("arrows, Home and End move the focus and stop at the edges", async ({ game, page }) => {
  await tabToBoard(game);
  const steps = [
    ["ArrowLeft", "A1"],
    ["ArrowUp", "A1"],
    ["ArrowDown", "A2"],
    ["ArrowLeft", "A2"],
    ["ArrowRight", "B2"],
    ["End", "F2"],
    ["ArrowRight", "F2"],
    ["Home", "A2"],
    ["Control+End", "F5"],
    ["ArrowDown", "F5"],
    ["Control+Home", "A1"],
  ] as const;
  for (const [key, cell] of steps) {
    await page.keyboard.press(key);
    await expect(game.cell(cell), key).toBeFocused();
  }
});

test("keys open, flag, chord and restart, and the focus stays on the cell", async ({ game, page }) => {
  await tabToBoard(game);
  await press(page, "Space");
  await game.expectRows(WALL_OPENED);
  await expect(game.cell("A1")).toBeFocused();
  await press(page, "End Enter ArrowLeft ArrowDown f ArrowLeft c");
  await game.expectRows(["000111", "0001F#", "00022#", "0001##", "0001##"]);
  await press(page, "r");
  await expect(game.cells("covered")).toHaveCount(30);
});

test("each move is announced once, however many cells it opens", async ({ game, page }) => {
  await expect(game.announcement).toHaveAttribute("aria-live", "polite");
  const spoken = await game.announcement.evaluateHandle((region) => {
    const said: string[] = [];
    const hear = () => said.push(region.textContent.trim());
    new MutationObserver(hear).observe(region, { childList: true, characterData: true, subtree: true });
    return said;
  });
  await tabToBoard(game);
  await press(page, "Space End f Home Space Space End ArrowLeft ArrowDown Space");
  await expect(game.status).toHaveText("Game Over: Loss");
  expect(await spoken.jsonValue()).toEqual([
    expect.stringMatching(/^Arrows move/),
    "A1, empty. 20 cells opened.",
    "F1, flagged. 1 left.",
    "A1: nothing changed.",
    "A1: nothing changed.",
    "Mine at E2. Game Over: Loss.",
  ]);
});

test("a lost board can be explored", async ({ game, page }) => {
  await game.open("E2");
  await expect(game.status).toHaveText("Game Over: Loss");
  await press(page, "ArrowDown ArrowDown");
  await expect(page.getByRole("gridcell", { name: "E4, mine" })).toBeFocused();
});

test("a screen reader's click, which has no pointer events, opens the cell", async ({ game }) => {
  await game.cell("A1").dispatchEvent("click");
  await game.expectRows(WALL_OPENED);
});

test("with the keys rebound and no mouse, a game can be won", async ({ game, page }) => {
  await game.button("Settings").press("Enter");
  await page.locator("summary", { hasText: "Keys" }).press("Enter");
  for (const [command, key] of [
    [/^Open\s*Space/, "x"],
    [/^Down/, "j"],
    [/^Right/, "l"],
  ] as const) {
    await page.getByRole("dialog").getByRole("button", { name: command }).press("Enter");
    await page.keyboard.press(key);
  }
  await press(page, "Escape");
  await game.reload();
  await tabToBoard(game);
  await press(page, "x l l l l x l x j x j x j x j x ArrowLeft x ArrowUp ArrowUp x");
  await expect(game.status).toHaveText("Victory");
});

test("the zoom keys can be rebound too", async ({ game, page }) => {
  const size = () => game.cellSize("A1");
  await game.inSettings(async (dialog) => {
    await dialog.getByRole("button", { name: /^Zoom in/ }).press("Enter");
    await press(page, "F8");
  });
  const before = await size();
  await press(page, "+ =");
  await game.settle();
  expect(await size()).toBe(before);
  await press(page, "F8");
  await expect.poll(size).toBeGreaterThan(before);
});

test("a key typed with AltGr can be bound, and AltGr alone cannot", async ({ game, page }) => {
  const withAltGr = (key: string) =>
    page.evaluate((key) => {
      const held = { key, modifierAltGraph: true, ctrlKey: true, altKey: true, bubbles: true };
      document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", held));
    }, key);
  await game.inSettings(async (dialog) => {
    await dialog.getByRole("button", { name: /^Flag/ }).press("Enter");
    for (const key of ["AltGraph", "]"]) await withAltGr(key);
    await expect(dialog.getByRole("button", { name: /^Flag\s*]$/ })).toBeVisible();
  });
  await tabToBoard(game);
  await withAltGr("]");
  await game.expectState("A1", "flagged");
});

test("the zoom keys work from the review's slider", async ({ game, page }) => {
  await game.open("A1", "E2");
  await game.button("Review").click();
  await expect(page.getByRole("slider")).toBeFocused();
  const before = await game.cellSize("A1");
  await press(page, "+");
  await expect.poll(() => game.cellSize("A1")).toBeGreaterThan(before);
  await expect(page.getByRole("slider")).toBeFocused();
});

test("a control that begins a new game keeps the focus", async ({ game, page }) => {
  await game.visit("/?board=classic");
  await page.getByTestId("mine-selector").focus();
  for (const mines of ["16", "17", "18"]) {
    await press(page, "ArrowDown");
    await expect(game.minesLeft).toHaveText(mines);
  }
  await game.chooser.click();
  await game.button("Ranked").press("Enter");
  await expect(game.chooser).toContainText("ranked");
  await expect(game.button("Ranked")).toBeFocused();
});

test("a button that goes when it is pressed leaves the focus in the game", async ({ game, page }) => {
  await game.open("E2");
  for (const name of ["Review", "Done", "Play again"]) {
    await game.button(name).press("Enter");
    await expect(game.button(name)).toBeHidden();
    await expect.soft(page.locator("main :focus"), name).toHaveCount(1, { timeout: 3000 });
  }
});
