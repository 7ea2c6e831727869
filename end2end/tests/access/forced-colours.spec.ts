// Forced-colours mode, judged from screenshots: a light and a dark system palette in, and the share
// of pixels that tell one kind of cell from another out.
import { wcagContrast } from "culori";
import { PNG } from "pngjs";
import { type Game, boxOf } from "../../support/game";
import { rowsWith } from "../../support/layout";
import { expect, test } from "../../support/test";

const WALL = ["D1", "D2", "D3", "D4", "D5", "D6", "D7"];
const BOARDS = { square: rowsWith({ columns: 7, rows: 7 }, WALL), hex: rowsWith({ radius: 3 }, WALL) };

/** The pixels of a square in the middle of a cell, clear of its edges. */
async function face(game: Game, name: string): Promise<Buffer> {
  const [{ x, y }, { height }] = [await game.centre(name), await boxOf(game.cell(name))];
  const side = Math.round(height * 0.6);
  const clip = { x: Math.round(x - side / 2), y: Math.round(y - side / 2), width: side, height: side };
  return PNG.sync.read(await game.page.screenshot({ clip })).data;
}

/** The share of places at which two pictures contrast by WCAG's 3:1 for graphics. */
function contrasting(a: Buffer, b: Buffer): number {
  const colour = (pixels: Buffer, place: number) => `#${pixels.toString("hex", place * 4, place * 4 + 3)}`;
  const places = [...Array(a.length / 4).keys()];
  return places.filter((place) => wcagContrast(colour(a, place), colour(b, place)) >= 3).length / places.length;
}

for (const [shape, rows] of Object.entries(BOARDS)) {
  for (const colorScheme of ["light", "dark"] as const) {
    test(`${shape} cells of each kind stand apart in ${colorScheme} forced colours`, async ({ game, page }) => {
      await page.emulateMedia({ forcedColors: "active", colorScheme });
      await game.load(rows);
      await game.open("A5");
      await game.flag("D4");
      await game.expectState("D4", "flagged");
      await page.mouse.move(0, 0);
      const [blank, number, flagged, covered] = [
        await face(game, "B5"),
        await face(game, "C5"),
        await face(game, "D4"),
        await face(game, "F4"),
      ];
      expect.soft(contrasting(covered, blank), "covered and blank").toBeGreaterThan(0.9);
      expect.soft(contrasting(covered, number), "covered and a number").toBeGreaterThan(0.5);
      expect.soft(contrasting(flagged, blank), "flagged and blank").toBeGreaterThan(0.5);
      expect.soft(contrasting(flagged, covered), "flagged and covered").toBeGreaterThan(0.1);
      expect.soft(contrasting(number, blank), "a number and blank").toBeGreaterThan(0.1);
    });
  }
}
