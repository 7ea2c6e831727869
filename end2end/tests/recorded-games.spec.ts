// Replays people's winning games as real mouse events. They come from the JSON lines file named by
// RECORDED_GAMES, which is not part of the project; without it the spec is skipped.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/test";

interface Recording {
  rows: string[];
  bbbv: number;
  flags_at_end: number;
  events: [ms: number, button: "left" | "middle" | "right", way: "down" | "up", cell: string | null][];
}

const FILE = process.env.RECORDED_GAMES ?? join(import.meta.dirname, "../../../shared/data/recorded-games.jsonl");
const lines = existsSync(FILE) ? readFileSync(FILE, "utf8").trim().split("\n") : [];
const OFF_THE_BOARD = { x: 2, y: 2 };
const BITS = { left: 1, right: 2, middle: 4 };
const TYPES = { down: "mousePressed", up: "mouseReleased" } as const;

if (lines.length === 0) test.skip("recorded games end in Victory (set RECORDED_GAMES)", () => {});

lines.forEach((line, index) => {
  const { rows, bbbv, flags_at_end, events } = JSON.parse(line) as Recording;
  test(`recorded game ${index + 1} ends in Victory`, async ({ game, page }) => {
    test.slow();
    await game.load(rows);
    const centres = new Map(
      await game.cells().evaluateAll((cells) =>
        cells.map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return [cell.dataset.cell, { x: x + width / 2, y: y + height / 2 }] as const;
        }),
      ),
    );
    // Sent in order but not awaited one by one, which would cost a frame for each event.
    const session = await page.context().newCDPSession(page);
    let buttons = 0;
    const sent = events.map(([, button, way, cell]) => {
      buttons = way === "down" ? buttons | BITS[button] : buttons & ~BITS[button];
      const [type, at] = [TYPES[way], cell === null ? OFF_THE_BOARD : centres.get(cell)!];
      return session.send("Input.dispatchMouseEvent", { type, ...at, button, buttons, clickCount: 1 });
    });
    await Promise.all(sent);
    await expect(game.status).toHaveText("Victory");
    await expect(page.getByTestId("result-bbbv")).toHaveText(String(bbbv));
    await expect(game.cells("flagged")).toHaveCount(flags_at_end);
  });
});
