// Ranked play in the page: a `Game` in; games begun, won or lost by clicks.
import { expect } from "@playwright/test";
import { solve } from "./api";
import type { Game } from "./game";
import { cellsWith } from "./layout";

export const RANKED = "/?board=beginner&no_guess=1&ranked=1";
/** What the browser itself logs when a request or a socket fails. */
export const NETWORK_NOISE = [/Failed to load resource/, /WebSocket connection to/];

/** Waits until the server has answered every move. */
export async function answered(game: Game): Promise<void> {
  await expect(game.page.locator("[data-pressed]")).toHaveCount(0);
}

/** Visits a ranked game and opens its first cell. Gives the game's id. */
export async function begin(game: Game, url = RANKED): Promise<string> {
  const created = game.page.waitForResponse("**/api/v1/games");
  await game.visit(url);
  const { id, start } = await (await created).json();
  if (start) await expect(game.cell(start)).toHaveAttribute("data-mark", "start");
  await game.open(start ?? "C3");
  await game.expectState(start ?? "C3", "open");
  return id;
}

/** Wins the no-guess game that has begun on the page, from what the page shows. */
export async function win(game: Game, board = "9x9/10"): Promise<void> {
  while (await game.isPlaying()) {
    const { safe } = solve(board, await position(game, board));
    expect(safe).not.toEqual([]);
    for (const cell of safe) {
      if ((await game.cell(cell).getAttribute("data-state")) !== "covered") continue;
      await game.open(cell);
      await game.page.waitForFunction((name) => document.querySelector(`[data-cell=${name}][data-state=open]`), cell);
    }
  }
  await expect(game.status).toHaveText(game.words("Victory"));
}

/** The rows on the page, with a hex board's corners filled in. */
async function position(game: Game, board: string): Promise<string[]> {
  const rows = await game.rows();
  if (!board.startsWith("hex")) return rows;
  return rows.map((row, index) =>
    index < rows.length / 2 ? row.padStart(rows.length, "-") : row.padEnd(rows.length, "-"),
  );
}

export async function covered(game: Game): Promise<string[]> {
  return cellsWith(await game.rows(), "#");
}
