// The page's shape: all of it fits a small phone, nothing moves when a game ends, and themes apply.
import { boxOf } from "../support/game";
import { cellsWith, rowsWith } from "../support/layout";
import { expect, test } from "../support/test";

const MINES = "A9 B9 C9 D9 E9 F9 G9 H9 I9 J9".split(" ");
const CLASSIC = rowsWith({ columns: 10, rows: 10 }, MINES);

test("at 360x640 everything fits without scrolling, with cells of 32 px", { tag: "@phone" }, async ({ game, page }) => {
  await game.visit();
  const parts = page.locator("[role=grid], .column-labels, .row-labels, .status-bar, main button, main select");
  for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  const { width, height } = await boxOf(game.cell("A1"));
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(32);
  for (const scroller of [page.locator("html"), game.frame]) {
    const hidden = await scroller.evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]);
    expect(hidden).toEqual([0, 0]);
  }
});

test("at 360x640 the daily hex board fits, with cells of 24 px", { tag: "@phone" }, async ({ game }) => {
  await game.visit("/?board=medium");
  expect(await game.cellSize("G7")).toBeGreaterThanOrEqual(24);
  expect(
    await game.frame.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
  ).toEqual([0, 0]);
});

test("the cell to begin on is brought into view", { tag: "@phone" }, async ({ game }) => {
  await game.load(rowsWith({ columns: 30, rows: 16 }, ["O8"]), "AD16");
  await expect(game.cell("AD16")).toBeInViewport({ ratio: 0.99 });
});

const SCREENS = [
  { name: "a small phone", width: 320, height: 568, fits: "classic" },
  { name: "a small phone on its side", width: 568, height: 320, fits: "classic" },
  { name: "a phone on its side under a browser's bar", width: 640, height: 280, fits: "5x5/3" },
  { name: "a tablet", width: 768, height: 1024, fits: "expert" },
];
for (const { name, width, height, fits } of SCREENS) {
  test(
    `${name} shows all of ${fits} and every control, and figures of four digits stand apart`,
    { tag: "@phone" },
    async ({ game, page }) => {
      await page.setViewportSize({ width, height });
      await game.visit(`/?board=${fits}`);
      for (const part of await page.locator("[role=grid], .status-bar, main button, main select").all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await game.cellSize("A1")).toBeGreaterThanOrEqual(23);

      await game.visit("/?board=100x100/2000");
      const digitsEnd = await game.minesLeft.evaluate((figure) => {
        const digits = new Range();
        digits.selectNodeContents(figure);
        return digits.getBoundingClientRect().right;
      });
      // The face's spikes stand 7 px out from it.
      expect((await boxOf(page.locator(".face"))).x - digitsEnd).toBeGreaterThanOrEqual(7);
    },
  );
}

const endings = { Victory: cellsWith(CLASSIC, ".").slice(-10), "Game Over: Loss": ["A9"] };
for (const [status, cells] of Object.entries(endings)) {
  test(`"${status}" shifts nothing and leaves the whole board in view`, { tag: "@both" }, async ({ game, page }) => {
    await game.load(CLASSIC);
    const places = () => Promise.all([game.grid, page.locator(".status-bar"), game.timer].map(boxOf));
    const before = await places();
    await game.open("A1", ...cells);
    await expect(game.status).toHaveText(status);
    await expect(game.button("Play again")).toBeInViewport({ ratio: 0.99 });
    expect(await places()).toEqual(before);
    const hidden = await game.cells().evaluateAll((all) =>
      all.filter((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
      }),
    );
    expect(hidden).toHaveLength(0);
  });
}

test("the theme follows the system until the player picks one", async ({ game, page }) => {
  const background = () => page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await game.visit();
  const dark = await background();
  await page.emulateMedia({ colorScheme: "light" });
  expect(await background()).not.toBe(dark);
  await game.inSettings((dialog) => dialog.getByRole("button", { name: "Dark" }).click());
  await game.reload();
  expect(await background()).toBe(dark);
});

for (const board of ["classic", "easy", "intermediate"]) {
  test(
    `on ${board} the column letters stand in their own strip, clear of the cells`,
    { tag: "@both" },
    async ({ game, page }) => {
      await game.visit(`/?board=${board}`);
      const [strip, letter] = [
        await boxOf(page.locator(".column-labels")),
        await boxOf(page.locator(".column-labels b").nth(4)),
      ];
      expect([letter.y, letter.height]).toEqual([strip.y, strip.height]);
    },
  );
}
