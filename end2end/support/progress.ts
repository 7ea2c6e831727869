// The Progress page's files: a made-up history goes in, and downloads come out.
import { type Page, expect } from "@playwright/test";

/** A file of games on Beginner, one an hour from 2026 on. Three in four are won, each faster than the last. */
export function history(count: number): string {
  const kind = { board: "9x9/10", hint_tiles: false, no_guess: null, min_logic: null, daily: false };
  const games = Array.from({ length: count }, (_, index) => ({
    id: `game${index}`,
    kind,
    ranked: false,
    origin: "fresh",
    ended_ms: Date.UTC(2026, 0, 1, index),
    offset_minutes: 0,
    time_ms: 20_000 + Math.round(40_000 * (1 - index / count)),
    moves: 30,
    undos: 0,
    bbbv: 15 + (index % 7),
    ...(index % 4 === 3
      ? { outcome: "lost", loss: "mistake", missed: ["1-2"] }
      : { outcome: "won", loss: null, missed: [] }),
  }));
  const rest = { course: {}, bests: [], earlier: [], days: { played: [], daily: [] }, drills: [], replays: {} };
  return JSON.stringify({ format: "minesweeper-progress", version: 1, games, ...rest });
}

export async function upload(page: Page, text: string, button: string | RegExp = "Import"): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).click(),
  ]);
  await chooser.setFiles({ name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  await expect(page.getByTestId("data-status")).toContainText(file.suggestedFilename());
  return file.path();
}
