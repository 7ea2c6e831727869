// The competitive mouse conventions, button by button, and chording.
import { WALL, WALL_OPENED } from "../support/boards";
import { expect, test } from "../support/test";

const RIGHT = { button: "right" } as const;
/** After a flag on E2 and a chord on D1. */
const CHORDED = WALL_OPENED.with(0, "00011#").with(1, "0001F#");

test.beforeEach(({ game }) => game.load(WALL));

test("left opens on release, at the cell under the pointer then, which looks pressed", async ({ game, page }) => {
  await game.hover("E2");
  await page.mouse.down();
  await expect.poll(() => game.names("[data-pressed]")).toEqual(["E2"]);
  await game.hover("E3");
  await expect.poll(() => game.names("[data-pressed]")).toEqual(["E3"]);
  await expect(game.moves).toHaveText("0");
  await page.mouse.up();
  await expect.poll(() => game.names("[data-state=open]")).toEqual(["E3"]);
  await expect(game.moves).toHaveText("1");
});

test("left released off the board opens nothing", async ({ game, page }) => {
  await game.hover("A1");
  await page.mouse.down();
  await page.mouse.move(2, 450);
  await page.mouse.up();
  await game.settle();
  await expect(game.moves).toHaveText("0");
  expect(await game.names(":is([data-pressed], [data-state=open])")).toEqual([]);
});

test("right flags on press, unless left is down", async ({ game, page }) => {
  await game.hover("E2");
  await page.mouse.down(RIGHT);
  await game.expectState("E2", "flagged");
  await page.mouse.up(RIGHT);
  await game.hover("E4");
  await page.mouse.down();
  await page.mouse.down(RIGHT);
  await page.mouse.up(RIGHT);
  await page.mouse.up();
  await game.settle();
  expect(await game.names(":not([data-state=covered])")).toEqual(["E2"]);
});

test("the browser's menu stays shut on the board", async ({ game, page }) => {
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) => (document.body.dataset.menu = event.defaultPrevented ? "shut" : "open")),
  );
  await game.flag("E2");
  await expect(page.locator("body")).toHaveAttribute("data-menu", "shut");
});

for (const [first, second] of [
  ["left", "right"],
  ["right", "left"],
] as const) {
  test(`with both down, releasing ${first} chords once`, async ({ game, page }) => {
    await game.open("A1");
    await game.flag("E2");
    await game.hover("D1");
    await page.mouse.down();
    await page.mouse.down(RIGHT);
    await expect.poll(() => game.names("[data-pressed]")).toEqual(["E1"]);
    await page.mouse.up({ button: first });
    await game.expectRows(CHORDED);
    await game.hover("E4");
    await page.mouse.up({ button: second });
    await game.settle();
    await game.expectRows(CHORDED);
    await expect(game.moves).toHaveText("3");
  });
}

test("with left still down, pressing right again makes a new chord", async ({ game, page }) => {
  await game.open("A1");
  await game.flag("E2");
  await game.hover("D1");
  await page.mouse.down();
  for (const name of ["D1", "D2"]) {
    await game.hover(name);
    await page.mouse.down(RIGHT);
    await page.mouse.up(RIGHT);
  }
  await page.mouse.up();
  await game.expectRows(CHORDED.with(2, "00022#"));
  await expect(game.moves).toHaveText("4");
});

test("flag with right, keep it held, and a left click on a number chords", async ({ game, page }) => {
  await game.open("A1");
  await game.hover("E2");
  await page.mouse.down(RIGHT);
  await game.open("D1");
  await page.mouse.up(RIGHT);
  await game.expectRows(CHORDED);
  await expect(game.moves).toHaveText("3");
});

test("middle chords on release", async ({ game, page }) => {
  await game.open("A1");
  await game.flag("E2");
  await game.hover("D1");
  await page.mouse.down({ button: "middle" });
  await expect.poll(() => game.names("[data-pressed]")).toEqual(["E1"]);
  await page.mouse.up({ button: "middle" });
  await game.expectRows(CHORDED);
});

test("a plain click on a number chords, until the setting is turned off", async ({ game }) => {
  await game.open("A1");
  await game.flag("E2");
  await game.open("D1");
  await game.expectRows(CHORDED);
  await game.inSettings((dialog) => dialog.getByLabel("Click or tap a number to open around it").uncheck());
  await game.open("D2");
  await expect(game.moves).toHaveText("4");
  await game.expectRows(CHORDED);
});

test("a chord on a 2 with one flag, or three, opens nothing but counts as a move", async ({ game }) => {
  await game.open("A1", "E3");
  await game.flag("E2");
  await game.open("E3");
  await game.flag("E4", "F3");
  await game.open("E3");
  await expect(game.moves).toHaveText("7");
  await game.expectRows(["0001##", "0001F#", "00022F", "0001F#", "0001##"]);
});

test("a chord on a 1 beside a wrong flag loses, and marks the flag", async ({ game }) => {
  await game.open("A1");
  await game.flag("E1");
  await game.open("D1");
  await expect(game.status).toHaveText("Game Over: Loss");
  await game.expectState("E1", "wrong-flag");
  await game.expectState("E2", "exploded");
});

test("fifty quick chords, some released outside the window, leave no cell pressed", async ({ game, page }) => {
  await game.open("A1");
  const { x, y } = await game.centre("D3");
  const { mouse } = page;
  for (let chord = 1; chord <= 50; chord++) {
    await mouse.move(x, y);
    await Promise.all([mouse.down(), mouse.down(RIGHT)]);
    if (chord % 5 === 0) await mouse.move(-30, -30);
    await Promise.all([mouse.up(), mouse.up(RIGHT)]);
  }
  await expect(game.moves).toHaveText("41");
  await game.hover("D3");
  await game.settle();
  expect(await game.names("[data-pressed]")).toEqual([]);
  await game.expectRows(WALL_OPENED);
});
