// Accidental presses: a press counts only on something that was in view, without moving, long enough to be seen.
import type { Locator } from "@playwright/test";
import { WALL, WALL_OPENED } from "../../support/boards";
import { type Game, boxOf, middleOf } from "../../support/game";
import { rowsWith } from "../../support/layout";
import { Presses } from "../../support/presses";
import { expect, test } from "../../support/test";

const BOTH = { tag: "@both" };

async function doubleTap(game: Game, control: Locator, gapMs?: number) {
  await control.scrollIntoViewIfNeeded();
  await game.look();
  const at = await middleOf(control);
  await (await Presses.on(game.page)).twice(at, gapMs);
  await game.look();
  return at;
}

const scrolled = (game: Game) => game.frame.evaluate(({ scrollLeft, scrollTop }) => ({ x: scrollLeft, y: scrollTop }));

test(
  "a touch stops a flicked board and opens nothing, and a tap after it plays",
  { tag: "@phone" },
  async ({ game, page }) => {
    await game.visit("/?board=70x70/700");
    const session = await page.context().newCDPSession(page);
    const [start, { x }] = [Date.now() - 100, await scrolled(game)];
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ms: number, x: number) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x, y: 300 }],
        timestamp: (start + ms) / 1000,
      });
    await touch("touchStart", 0, 300);
    for (const step of [1, 2, 3, 4]) await touch("touchMove", step * 16, 300 - step * 30);
    await touch("touchEnd", 70, 180);
    await page.waitForFunction((from) => document.querySelector(".frame")!.scrollLeft > from + 150, x);
    await page.touchscreen.tap(180, 300);
    const stopped = await scrolled(game);
    await game.look();
    expect(await scrolled(game)).toEqual(stopped);
    await game.expectNoMove();
    await page.touchscreen.tap(180, 300);
    await expect(game.moves).toHaveText("1");
  },
);

for (const gapMs of [40, 280]) {
  test(`two taps on a board's card, ${gapMs} ms apart, start a game with no move`, BOTH, async ({ game, page }) => {
    await game.visit();
    await game.chooser.click();
    const at = await doubleTap(game, page.getByRole("button", { name: "Intermediate" }), gapMs);
    await expect(game.minesLeft).toHaveText("40");
    await game.expectNoMove();
    await (await Presses.on(page)).press(at);
    await expect(game.moves, "a cell does lie there").toHaveText("1");
  });
}

test("a click on the new board away from its card counts at once", async ({ game, page }) => {
  await game.visit();
  await game.chooser.click();
  await game.look();
  const [presses, corner] = [await Presses.on(page), await game.centre("A10")];
  await presses.press(await middleOf(page.getByRole("button", { name: "Dense" })));
  await expect(game.minesLeft).toHaveText("33");
  await presses.press(corner, 60);
  await game.expectState("A10", "open");
});

test("a double tap on Review opens the review, and one on Done leaves it", BOTH, async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1", "E2");
  await doubleTap(game, game.button("Review"));
  await expect(page.getByTestId("verdict")).toBeVisible();
  await doubleTap(game, game.button("Done"));
  await expect(game.result).toBeVisible();
});

test(
  "a double tap on Settings opens them, and one on the backdrop or on Close plays nothing",
  BOTH,
  async ({ game, page }) => {
    await game.visit("/?board=expert");
    const dialog = page.getByRole("dialog", { name: "Settings" });
    await doubleTap(game, game.button("Settings"));
    await expect(dialog).toBeVisible();
    await doubleTap(game, game.button("Close"));
    await expect(dialog).toBeHidden();

    await game.button("Settings").click();
    await game.look();
    await (await Presses.on(page)).twice({ x: (await boxOf(dialog)).x / 2, y: 400 });
    await expect(dialog).toBeHidden();
    await game.expectNoMove();
  },
);

test("a drag that ends on the backdrop does not close the dialog", async ({ game, page }) => {
  await game.visit();
  await game.button("Settings").click();
  await page.getByText("Theme").hover();
  await page.mouse.down();
  await page.mouse.move(20, 400);
  await page.mouse.up();
  await game.settle();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
});

test("a tap that was on its way when the game ended does not press the result", BOTH, async ({ game, page }) => {
  await game.load(WALL);
  await game.preloaded();
  await game.open("A1", "E2");
  await game.look();
  const retry = await middleOf(game.button("Retry"));
  await game.button("Retry").click();
  await game.look();
  const presses = await Presses.on(page);
  await presses.press(await game.centre("E2"));
  await expect(game.result).toBeVisible();
  await presses.press(retry, 200);
  await game.look();
  await expect(game.status).toHaveText("Game Over: Loss");
  await presses.press(retry);
  await expect(game.status).toHaveText("Playing");
});

test(
  "a double tap on the board's name discards and starts nothing, and one on Discard discards once",
  BOTH,
  async ({ game, page }) => {
    await game.load(WALL);
    await game.open("A1");
    await game.startAnother();
    await doubleTap(game, game.chooser);
    const row = page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");
    await expect(row).toContainText("1 move");
    await doubleTap(game, game.button("Discard"));
    await expect(row).toContainText("Discarded");
    await doubleTap(game, row.getByRole("button", { name: "Undo" }));
    await doubleTap(game, game.button("Continue"));
    await game.expectRows(WALL_OPENED);
    await expect(game.moves).toHaveText("1");
  },
);

test("quick presses on controls that stay, and on the board beside them, all count", BOTH, async ({ game, page }) => {
  await game.load(WALL);
  await game.look();
  const presses = await Presses.on(page);
  const places = [game.cell("A1"), game.button("Flag"), game.cell("E4"), game.button("Open"), game.cell("E5")];
  const [first, ...rest] = await Promise.all(places.map(middleOf));
  await presses.press(first!);
  for (const at of rest) await presses.press(at, 30);
  await game.expectRows(WALL_OPENED.with(3, "0001F#").with(4, "00011#"));
  await game.open("E2");
  await game.button("Review").click();
  await expect(game.moves).toHaveText("1");
  await doubleTap(game, game.button("Next move"));
  await expect(game.moves).toHaveText("3");
});

test("a second Enter on a button that has gone opens no cell", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1", "E2");
  await game.button("Play again").focus();
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-cell]:focus")).toBeVisible();
  for (const type of ["keyDown", "keyUp"] as const)
    await session.send("Input.dispatchKeyEvent", { type, key: "Enter", timestamp: timestamp + 0.2 });
  await game.expectNoMove();
  await game.look();
  await page.keyboard.press("Enter");
  await expect(game.moves).toHaveText("1");
});

test("a click that was aimed before a hint moved the board opens nothing", async ({ game, page }) => {
  await game.load(rowsWith({ columns: 100, rows: 100 }, ["B1", "B3", "A4", "B4"]));
  await game.open("AY51");
  await page.mouse.down();
  for (const key of "hhh") {
    await page.keyboard.press(key);
    await expect(page.getByTestId("hint")).toBeVisible();
  }
  await expect(page.locator("[data-mark=safe]")).toBeInViewport();
  await page.mouse.up();
  await game.settle();
  await expect(game.moves).toHaveText("1");
  await page.locator("[data-mark=safe]").click();
  await expect(game.moves).toHaveText("2");
});

test("a tap that was on its way to a message opens nothing beneath it", { tag: "@phone" }, async ({ game, page }) => {
  await game.load(rowsWith({ columns: 30, rows: 16 }, ["O8"]), "O7");
  await game.look();
  const [presses, message] = [await Presses.on(page), await middleOf(page.getByText("This is a set layout"))];
  await presses.press(await game.centre("O7"));
  await presses.press(message, 100);
  await game.look();
  await expect(game.moves).toHaveText("1");
  await presses.press(message);
  await expect(game.moves).toHaveText("2");
});

test("a brush of the trackpad over a board that fits does nothing, and costs no click", async ({ game, page }) => {
  await game.visit("/?board=expert");
  const before = await boxOf(game.cell("O8"));
  await game.hover("O8");
  for (const [x, y] of [
    [0, -12],
    [3, -120],
    [0, 40],
  ] as const)
    await page.mouse.wheel(x, y);
  await game.open("O8");
  await game.expectState("O8", "open");
  expect(await boxOf(game.cell("O8"))).toEqual(before);
});

test("a plain wheel scrolls a large board, and a click then plays the cell that it is on", async ({ game, page }) => {
  await game.visit("/?board=100x100/2000");
  const [size, { x, y }] = [await game.cellSize("AY51"), await scrolled(game)];
  await game.hover("AY51");
  await page.mouse.wheel(60, 120);
  await expect.poll(() => scrolled(game)).toEqual({ x: x + 60, y: y + 120 });
  expect(await game.cellSize("AY51")).toBe(size);
  await game.look();
  await game.open("AY51");
  await game.expectState("AY51", "open");
});

test("a control that has only moved takes a press at once", async ({ game, page }) => {
  await game.visit();
  await game.look();
  await page.evaluate(() =>
    document.body.prepend(Object.assign(document.createElement("p"), { textContent: "A bar" })),
  );
  await (await Presses.on(page)).press(await middleOf(game.button("Settings")));
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
});
