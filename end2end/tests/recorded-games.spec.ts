// Replays people's winning games as real mouse events. They come from the JSON lines file named by
// RECORDED_GAMES, which is not part of the project; without it the spec is skipped.
import { readFileSync } from "node:fs";
import { cellsWith } from "../support/layout";
import { plant, stored } from "../support/storage";
import { expect, test } from "../support/test";

interface Recording {
  rows: string[];
  bbbv: number;
  left_clicks: number;
  chords: number;
  flags_at_end: number;
  events: [ms: number, button: "left" | "middle" | "right", way: "down" | "up", cell: string | null][];
}

const FILE = process.env.RECORDED_GAMES;
const lines = FILE ? readFileSync(FILE, "utf8").trim().split("\n") : [];
const OFF_THE_BOARD = { x: 2, y: 2 };
const BITS = { left: 1, right: 2, middle: 4 };
const TYPES = { down: "mousePressed", up: "mouseReleased" } as const;

if (lines.length === 0) test.skip("recorded games end in Victory (set RECORDED_GAMES)", () => {});

const plays = lines.flatMap((line, index) =>
  [true, false].map((click_to_chord) => ({ line, number: index + 1, click_to_chord })),
);
for (const { line, number, click_to_chord } of plays) {
  const { rows, bbbv, left_clicks, chords, flags_at_end, events } = JSON.parse(line) as Recording;
  test(`recorded game ${number} ends in Victory, ${click_to_chord ? "with click-to-chord" : "with its clicks and chords"}`, async ({
    game,
    page,
  }) => {
    test.slow();
    await plant(page, { "minesweeper.settings": JSON.stringify({ version: 1, data: { click_to_chord } }) });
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
    // A win draws a flag on every mine, so the player's own are counted from the moves.
    const { moves } = JSON.parse((await stored(page, "game"))!).data.record as { moves: string[] };
    const toggles = (cell: string) => moves.filter((move) => move.endsWith(`f${cell}`)).length;
    expect(cellsWith(rows, "*").filter((mine) => toggles(mine) % 2 === 1)).toHaveLength(flags_at_end);

    // A recording's counts know no click-to-chord, and include the clicks that miss the board.
    if (click_to_chord) return;
    const misses = events.filter(([, button, way, cell]) => button === "left" && way === "up" && cell === null).length;
    const count = (action: string) => moves.filter((move) => move.replace(/^\d+/, "").startsWith(action)).length;
    expect({ left_clicks: count("o") + misses, chords: count("c") }).toEqual({ left_clicks, chords });
  });
}
