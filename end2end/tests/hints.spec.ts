// Hints that go a step further with each press, and the odds on the board.
import { WALL, WALL_OPENED } from "../support/boards";
import type { Game } from "../support/game";
import { expect, test } from "../support/test";

async function hint(game: Game, presses = 1) {
  for (let press = 0; press < presses; press++) await game.button("Hint").click();
  return game.page.getByTestId("hint");
}

test("three presses: roughly where, the clues, then the cell and why", { tag: "@both" }, async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  const words = await hint(game);
  await expect(words).toHaveText(/^There is a safe cell [a-z ]+\.$/);
  expect(await game.names("[data-mark]")).toEqual([]);

  await expect(await hint(game)).toHaveText(/^This is a 1-1\. Look at the \d at D\d/);
  const clues = await game.names("[data-mark=clue]");
  expect(clues).toEqual((await words.innerText()).match(/D\d/g)!.sort());
  expect(await game.names("[data-mark=safe]")).toEqual([]);

  await expect(await hint(game)).toContainText(/so [A-F]\d.* safe\.$/);
  const [safe] = await game.names("[data-mark=safe]");
  await expect(words).toContainText(safe!);
  await expect(game.announcement).toContainText(await words.innerText());
  await game.expectRows(WALL_OPENED);

  await game.open(safe!);
  await game.expectState(safe!, "open");
  await expect(words).toBeHidden();
  expect(await game.names("[data-mark]")).toEqual([]);
});

test("it finds far cells that only the mine count makes safe", async ({ game }) => {
  await game.load(["..*...", "......"]);
  await game.open("A1");
  await expect(await hint(game, 2)).toContainText("the mine count");
  await expect(await hint(game)).toContainText(/[D-F][12] is safe/);
  expect(await game.names("[data-mark=safe]")).toEqual([expect.stringMatching(/[D-F][12]/)]);
});

test("it points out a wrong flag", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.flag("E3");
  await expect(await hint(game)).toContainText(/One of your flags .* is wrong/);
  await expect(await hint(game, 2)).toContainText("Your flag on E3 is wrong.");
});

test("when nothing is safe it says so, and shows the best guess", async ({ game }) => {
  await game.load([".*..", "....", "....", "...*"]);
  await game.open("A1");
  await expect(await hint(game)).toContainText(/Nothing is certainly safe.* 8% chance/);
  expect(await game.names("[data-mark=guess]")).toHaveLength(1);
});

test("the H key hints on a hex board, and before the first move", async ({ game, page }) => {
  await game.visit("/?board=hex6/22&no_guess=1&seed=3");
  await page.keyboard.press("h");
  await expect(page.getByTestId("hint")).toContainText("first one is always safe");
  await game.open("G7");
  await game.expectState("G7", "open");
  for (const key of "hhh") await page.keyboard.press(key);
  await expect(page.locator("[data-mark=safe]")).toHaveCount(1);
  const [safe] = await game.names("[data-mark=safe]");
  await game.open(safe!);
  await game.expectState(safe!, "open");
});

test("a hint too long for its place is scrolled by keys", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await game.load(WALL);
  await game.open("A1");
  await page.locator(".messages").evaluate((box) => (box.style.letterSpacing = "2em"));
  for (const key of "hhh") await page.keyboard.press(key);
  await page.locator(".hint").focus();
  const scrolled = () => page.locator(".messages").evaluate((box) => box.scrollTop);
  const before = await scrolled();
  await page.keyboard.press("ArrowDown");
  await expect.poll(scrolled).toBeGreaterThan(before);
});

test("the odds show on every covered cell, follow the moves and switch off", async ({ game, page }) => {
  await game.load([".*..", "....", "....", "...*"]);
  await game.open("A1");
  await game.button("Odds").click();
  await expect(game.button("Odds")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => game.names("[data-risk='33']")).toEqual(["B1", "A2", "B2"]);
  await expect(page.locator("[data-risk='8']")).toHaveCount(12);
  await game.open("A2");
  await expect(game.cell("B1")).toHaveAttribute("aria-label", "B1, covered, 50% risk");
  await expect(game.cell("A3")).toHaveAttribute("aria-label", "A3, covered, 0% risk");
  await game.button("Odds").click();
  await expect(page.locator("[data-risk]")).toHaveCount(0);
});

test("before the first move of a layout with a start, the hint is that cell", async ({ game, page }) => {
  await game.load(["*..", "...", "..."], "C3");
  await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toHaveText("Begin on the marked cell, C3: it is safe.");
});
