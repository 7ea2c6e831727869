// The page's localStorage, seen from a test: it plants values before a visit, and reads the save
// to learn where the mines of a random game are.
import { type Page, expect } from "@playwright/test";
import type { Game } from "./game";
import { cellName } from "./layout";

/** Stores texts under their keys from a page of the same origin that runs no game. */
export async function plant(page: Page, items: Record<string, string>): Promise<void> {
  await page.goto("/manifest.webmanifest");
  await page.evaluate((all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)), items);
}

/** A value of whoever is signed in, or else of the guest. */
export function stored(page: Page, name: string): Promise<string | null> {
  return page.evaluate((key) => {
    const owner = localStorage.getItem("minesweeper.owner");
    return localStorage.getItem(`minesweeper.${owner ? `account.${JSON.parse(owner).data}.` : ""}${key}`);
  }, name);
}

/** The mines and hint tiles of the practice game under way, in reading order. */
export async function dealt(game: Game): Promise<{ mines: string[]; hints: string[] }> {
  await expect(game.cells("open")).not.toHaveCount(0);
  const saved = JSON.parse((await stored(game.page, "game")) ?? "") as {
    data: { record: { mines: string; hints: string } };
  };
  const columns = Number(await game.grid.getAttribute("aria-colcount"));
  const cells = (bits: string) => {
    const bytes = Buffer.from(bits, "base64url");
    const set = [...Array(bytes.length * 8).keys()].filter((index) => (bytes[index >> 3]! >> (index % 8)) & 1);
    return set.map((index) => cellName(index % columns, Math.floor(index / columns)));
  };
  return { mines: cells(saved.data.record.mines), hints: cells(saved.data.record.hints) };
}

/** Wins the practice game under way by opening what is left. The whole board must be in view. */
export async function finish(game: Game): Promise<void> {
  const { mines } = await dealt(game);
  for (const name of await game.names("[data-state=covered]")) {
    if (!mines.includes(name) && (await game.cell(name).getAttribute("data-state")) === "covered")
      await game.open(name);
  }
  await expect(game.status).toHaveText("Victory");
}
