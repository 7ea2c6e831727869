// Learning and playing from labels, keys and speech alone.
import { WALL, WALL_REST } from "../../support/boards";
import { expect, test } from "../../support/test";

test("the tutorial names its keys and its marked cell, and J leads there", async ({ game, page }) => {
  await game.visit("/tutorial");
  await expect(game.grid).toHaveAccessibleDescription(
    /A1: ticked as safe\..*go to A1 with the arrows, and press Space\..*L reads the row/,
  );
  await page.keyboard.press("j");
  await expect(page.locator(":focus")).toHaveAccessibleName("A1, covered, ticked as safe");
  await expect(game.announcement).toContainText("Arrows move. Space opens.");
  await page.keyboard.press("Space");
  await game.expectState("A1", "open");
});

test("keys read a row, the counters and the safest cells, and jump to a hint's cell", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  const hear = async (key: string, words: string | RegExp) => {
    await page.keyboard.press(key);
    await expect(game.announcement).toContainText(words);
  };
  await hear("l", "Row 1: A1 to C1, empty; D1, 1; E1 to F1, covered.");
  await hear("t", /2 mines left\. \d+ seconds?\./);
  await hear("o", "Turn Odds on");
  await hear("j", "No cell is marked.");
  await hear("h", "safe");
  await hear("h", "ringed");
  await hear("h", "ticked as safe");
  await page.keyboard.press("j");
  await expect(page.locator(":focus")).toHaveAccessibleName(/ticked as safe/);
  await game.button("Odds").click();
  await expect(game.cell("F1")).toHaveAttribute("data-risk");
  await hear("o", /^Safest: \w+, 0%/);
  await hear("p", "Paused.");
  await expect(game.button("Odds")).toBeFocused();
  await page.keyboard.press("l");
  await hear("p", "The game goes on.");
});

test("the result is spoken, with the time, the mistake and the best", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1", "E2");
  await expect(page.getByTestId("spoken-result")).toHaveText(/^[\d.]+ seconds\. A mistake: .* was safe/);
  await game.button("Retry").click();
  await game.look();
  await game.open("A1", ...WALL_REST);
  await expect(page.getByTestId("spoken-result")).toContainText("You cleared the board! Personal best");
});

test("the daily board starts on its cell", async ({ game, page }) => {
  await game.visit("/?daily=square");
  await expect(page.locator(":focus")).toHaveAccessibleName(/start here/);
  await page.keyboard.press("Space");
  await expect(page.locator(":focus")).toHaveAttribute("data-state", "open");
});

test("the Classic skin reads no unlit digits", async ({ game, page }) => {
  await game.visit();
  await game.inSettings((dialog) => dialog.getByRole("button", { name: "Classic" }).click());
  await expect(page.locator("html")).toHaveCSS("--led", /./);
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  const names = nodes.filter((node) => !node.ignored).map((node) => node.name?.value);
  expect(names).toContain("15");
  expect(names).not.toContain("888");
});
