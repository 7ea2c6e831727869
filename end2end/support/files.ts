// Files and positions for the analysis page, and a way to drop one on it.
import type { Page } from "@playwright/test";

export const FIFTY_FIFTY = "/analyse?board=3x2/1&position=01a01a";

/** A win in three moves on 3x2, with a click off the board and markup for a name. */
export const RAWVF = `Player: <img src=x>
Width: 3
Height: 2
Board:
*00
000
0.0 lc (40 8)
0.0 lr (40 8)
0.1 lc (40 8)
0.2 lr (99 99)
0.3 mv (20 24)
0.4 mc (8 24)
0.5 mr (8 24)
0.8 lc (8 24)
0.9 lr (8 24)`;

export async function drop(page: Page, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped"));
    return transfer;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
