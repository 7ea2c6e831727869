// Hex boards: where the hexagons are drawn, which one a click lands in, and play by every input.
// The geometry is worked out here from the textbook formulas, apart from the game's own.
import { type Game, type Point, boxOf } from "../support/game";
import { cellName, cellsWith, rowsWith } from "../support/layout";
import { expect, test } from "../support/test";

const ROOT_3 = Math.sqrt(3);

/** A hexagon's distance from centre to corner, and the centre of (q, r) in the window. */
async function plane(game: Game, radius: number) {
  const { x, y, width, height } = await boxOf(game.grid);
  const size = height / (2 * radius + 1) / ROOT_3;
  const centre = (q: number, r: number): Point => ({
    x: x + width / 2 + size * 1.5 * q,
    y: y + height / 2 + size * ROOT_3 * (r + q / 2),
  });
  return { size, centre };
}

/** Flags one pixel inside each corner and edge of (q, r). Each press must toggle that hex alone. */
async function probe(game: Game, radius: number, q: number, r: number) {
  const name = cellName(q + radius, r + radius);
  for (let turn = 0; turn < 12; turn++) {
    const { size, centre } = await plane(game, radius);
    const [{ x, y }, angle] = [centre(q, r), (turn * Math.PI) / 6];
    const reach = (turn % 2 === 0 ? size : (size * ROOT_3) / 2) - 1;
    await game.page.mouse.click(x + reach * Math.cos(angle), y + reach * Math.sin(angle), { button: "right" });
    await expect
      .poll(() => game.names("[data-state=flagged]"), `${name} at ${turn * 30}°`)
      .toEqual(turn % 2 ? [] : [name]);
  }
}

test("a click just inside any edge or corner lands in that hex", async ({ game }) => {
  await game.visit("/?board=hex3/5");
  for (const [q, r] of [
    [0, 0],
    [-3, 0],
    [0, -3],
    [3, 0],
    [-1, 3],
  ] as const)
    await probe(game, 3, q, r);
});

test("the hex under the pointer is the one that lights up, even beside a flag", async ({ game, page }) => {
  await game.visit("/?board=hex3/5");
  await game.flag("D4");
  const { size, centre } = await plane(game, 3);
  for (const [name, x, y] of [
    ["E3", 1, -1],
    ["E4", 1, 1],
    ["C4", -1, -1],
    ["C5", -1, 1],
  ] as const) {
    await page.mouse.move(centre(0, 0).x + x * size * 0.85, centre(0, 0).y + y * size * 0.7);
    await expect.poll(() => game.names(":hover")).toEqual([name]);
  }
});

test("a click beside the rim, inside a hex's bounding box, plays nothing", async ({ game, page }) => {
  await game.visit("/?board=hex3/5");
  const { x, y } = await boxOf(game.cell("A4"));
  await page.mouse.click(x + 3, y + 3);
  await game.settle();
  await expect(game.moves).toHaveText("0");
});

test("at radius 49 the far hexes have not drifted", async ({ game, page }) => {
  await game.visit("/?board=hex49/900");
  await game.cell("AX50").focus();
  for (const [key, q, r] of [
    ["End", 49, 0],
    ["Control+Home", 0, -49],
    ["Control+End", 0, 49],
    ["Home", -49, 49],
  ] as const) {
    await page.keyboard.press(key);
    await expect(game.cell(cellName(q + 49, r + 49))).toBeFocused();
    const [drawn, due] = [await game.centre(cellName(q + 49, r + 49)), (await plane(game, 49)).centre(q, r)];
    expect(Math.hypot(drawn.x - due.x, drawn.y - due.y)).toBeLessThan(0.5);
    await probe(game, 49, q, r);
  }
});

test("a hex has six neighbours, chords, and its board can be won", { tag: "@both" }, async ({ game, page }) => {
  await game.load(rowsWith({ radius: 2 }, ["C3"]));
  await expect(page.locator(".column-labels b")).toHaveText([..."ABCDE"]);
  await expect(page.locator(".row-labels b")).toHaveText([..."12345"]);
  await game.open("C2");
  await expect(game.cell("C2")).toHaveAttribute("aria-label", "C2, 1");
  await game.button("Flag").click();
  await game.open("C3", "C2");
  await expect(game.status).toHaveText("Victory");
  await game.expectRows(["000", "0110", "01F10", "0110", "000"]);
});

test("the arrows reach every hex, and keys play it", async ({ game, page }) => {
  const rows = rowsWith({ radius: 2 }, ["C3"]);
  await game.load(rows);
  await game.cell("C1").focus();
  for (const row of rows) {
    const length = row.replaceAll("-", "").length;
    await page.keyboard.press("Home");
    for (let step = 1; step < length; step++) for (const key of ["f", "ArrowRight"]) await page.keyboard.press(key);
    for (const key of ["f", "Home", "ArrowDown"]) await page.keyboard.press(key);
  }
  await expect.poll(() => game.names("[data-state=flagged]")).toEqual(cellsWith(rows, ".*"));
});
