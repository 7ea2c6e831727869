// Boards larger than the window: zoom, pan, labels and focus that stay in view, a remembered view.
import { type Game, type Point, boxOf } from "../support/game";
import { rowsWith } from "../support/layout";
import { expect, test } from "../support/test";

const HUGE = "/?board=100x100/2000";
const MIDDLE = "AY51";

async function expectAt(game: Game, name: string, due: Point, within = 2) {
  const off = async () => {
    const { x, y } = await game.centre(name);
    return Math.hypot(x - due.x, y - due.y);
  };
  await expect.poll(off, `${name}'s distance from its place`).toBeLessThan(within);
}

async function drag({ page }: Game, from: Point, by: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 4 });
  await page.mouse.up();
}

async function zoomIn({ page }: Game) {
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
}

test("Ctrl and the wheel zoom about the pointer, and keys zoom and reset", async ({ game, page }) => {
  await game.visit(HUGE);
  const [size, at] = [await game.cellSize(MIDDLE), await game.centre("BE55")];
  await game.hover("BE55");
  await zoomIn(game);
  await expect.poll(() => game.cellSize(MIDDLE)).toBeGreaterThan(size);
  await expectAt(game, "BE55", at, 3);
  await page.keyboard.press("0");
  await expect.poll(() => game.cellSize(MIDDLE)).toBe(size);
  await page.keyboard.press("-");
  await expect.poll(() => game.cellSize(MIDDLE)).toBeLessThan(size);
  for (const key of "++") await page.keyboard.press(key);
  await expect.poll(() => game.cellSize(MIDDLE)).toBeGreaterThan(size);
  await expect(game.moves).toHaveText("0");
});

test("dragging pans and plays nothing, and a click afterwards hits its cell", async ({ game }) => {
  await game.visit(HUGE);
  const from = await game.centre(MIDDLE);
  await drag(game, from, { x: -200, y: 160 });
  await expectAt(game, MIDDLE, { x: from.x - 200, y: from.y + 160 });
  await expect(game.moves).toHaveText("0");
  await game.open(MIDDLE);
  await expect(game.cell(MIDDLE)).toHaveAttribute("aria-label", `${MIDDLE}, empty`);
});

test("a key only shows a cursor that a drag left behind or the wheel took out of view", async ({ game, page }) => {
  await game.visit(HUGE);
  await drag(game, await game.centre("BE55"), { x: -100, y: 80 });
  await game.look();
  await page.keyboard.press(" ");
  await expect(game.cell("BE55")).toBeFocused();
  await game.expectNoMove();
  await page.mouse.wheel(0, 900);
  await expect(game.cell("BE55")).not.toBeInViewport();
  await game.look();
  await page.keyboard.press(" ");
  await expect(game.cell("BE55")).toBeInViewport();
  await game.expectNoMove();
  await page.keyboard.press(" ");
  await game.expectState("BE55", "open");
});

test("a lost board can still be panned and zoomed, and shows its far mines", async ({ game, page }) => {
  await game.load(rowsWith({ columns: 100, rows: 100 }, [MIDDLE, "CV100"]));
  const [size, from] = [await game.cellSize(MIDDLE), await game.centre(MIDDLE)];
  await game.open(MIDDLE);
  await expect(game.status).toHaveText("Game Over: Loss");
  await drag(game, from, { x: -200, y: 160 });
  await expectAt(game, MIDDLE, { x: from.x - 200, y: from.y + 160 });
  await zoomIn(game);
  await expect.poll(() => game.cellSize(MIDDLE)).toBeGreaterThan(size);
  await expect(game.cell(MIDDLE), "the focus outlasts the pan").toBeFocused();
  await page.keyboard.press("Control+End");
  await expect(game.cell("CV100")).toBeInViewport();
  await game.expectState("CV100", "mine");
});

for (const [board, first, last] of [
  ["100x100/2000", "A1", "CV100"],
  ["hex49/900", "AX1", "AX99"],
] as const) {
  test(`on ${board} the focused cell and its labels stay in view`, { tag: "@both" }, async ({ game, page }) => {
    await game.visit(`/?board=${board}`);
    await page.locator("[data-cell][tabindex='0']").focus();
    for (const [key, name] of [
      ["Control+End", last],
      ["Control+Home", first],
      ["PageDown", `${first}1`],
    ] as const) {
      await page.keyboard.press(key);
      await expect(game.cell(name)).toBeFocused();
      await expect(game.cell(name)).toBeInViewport({ ratio: 0.7 });
      const column = page.locator(".column-labels").getByText(name.replace(/\d+/, ""), { exact: true });
      await expect(column).toBeInViewport();
      const { x, width } = await boxOf(column);
      expect(Math.abs(x + width / 2 - (await game.centre(name)).x)).toBeLessThan(1.5);
      if (!board.startsWith("hex")) {
        await expect(page.locator(".row-labels").getByText(name.replace(/\D+/, ""), { exact: true })).toBeInViewport();
      }
    }
  });
}

test("the labels of a hex board's rows stay in view as it pans", async ({ game, page }) => {
  await game.visit("/?board=hex49/900");
  await drag(game, await game.centre("AX50"), { x: -200, y: 0 });
  await expect(page.locator(".row-labels").getByText("50", { exact: true })).toBeInViewport();
});

test("zoom, leave and come back: the same view", async ({ game, page }) => {
  await game.visit(HUGE);
  for (const key of "++") await page.keyboard.press(key);
  await drag(game, await game.centre(MIDDLE), { x: 180, y: -120 });
  const [size, at] = [await game.cellSize(MIDDLE), await game.centre(MIDDLE)];
  await page.goto("about:blank");
  await game.visit(HUGE);
  await expectAt(game, MIDDLE, at);
  expect(await game.cellSize(MIDDLE)).toBeCloseTo(size, 1);
});

test("the view outlasts a link within the site, and a visit that resumes the game", async ({ game, page }) => {
  await game.visit(HUGE);
  await game.flag(MIDDLE);
  for (const key of "++") await page.keyboard.press(key);
  await drag(game, await game.centre(MIDDLE), { x: 180, y: -120 });
  const at = await game.centre(MIDDLE);
  await game.goTo("Scores");
  await expect(page).toHaveTitle(/Scores/);
  await page.goBack();
  await expectAt(game, MIDDLE, at);
  await game.visit("/");
  await expectAt(game, MIDDLE, at);
});

test("one click opens nearly all of 100x100, out to its far corners", async ({ game, page }) => {
  await game.load(rowsWith({ columns: 100, rows: 100 }, ["A2", "B2", "B1"]));
  await game.open(MIDDLE);
  await expect(game.announcement).toContainText("9996 cells opened");
  await page.keyboard.press("Control+End");
  await game.expectState("CV100", "open");
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("Space");
  await expect(game.status).toHaveText("Victory");
});

test("a key that comes before the focus has followed a far jump still plays", async ({ game, page }) => {
  await page.clock.install();
  await game.visit(HUGE);
  await game.flag(MIDDLE);
  // With no timer running, the focus never catches up.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("f");
  await game.expectState("A1", "flagged");
});

test("Expert on an upright phone pans under a finger", { tag: "@phone" }, async ({ game, page, fingers }) => {
  await game.visit("/?board=expert");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(game.button("Flag")).toBeInViewport({ ratio: 0.99 });
  await expect(game.cell("AD8")).not.toBeInViewport();
  const from = await game.centre("T8");
  await Promise.all([fingers.land(from), fingers.slide({ x: 0, y: -250 })]);
  await fingers.lift();
  await expect(game.cell("AD8")).toBeInViewport();
  await expect(game.moves).toHaveText("0");
});

test("a hint far from the view is brought into it, but only while it stands", async ({ game, page }) => {
  await game.load(rowsWith({ columns: 100, rows: 100 }, ["B1", "B3", "A4", "B4"]));
  await game.open(MIDDLE);
  for (const key of "hhh") {
    await page.keyboard.press(key);
    await expect(page.getByTestId("hint")).toBeVisible();
  }
  await expect(page.locator("[data-mark=safe]")).toBeInViewport();

  await game.look();
  await game.flag("B3");
  await expect(page.getByTestId("hint")).toBeHidden();
  await page.keyboard.press("Control+End");
  await game.goTo("Scores");
  await expect(page).toHaveTitle(/Scores/);
  await page.goBack();
  await game.ready();
  await game.settle();
  await expect(game.cell("CV100")).toBeInViewport();
});
