// A player who cannot see the board: keys go in, and only the accessibility tree and the
// announcements come out. The player reasons from one clue at a time, without the solver.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/test";

/** The name of the focused cell as the browser gives it to a screen reader, such as `["C4", "2"]`. */
async function listener(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    const { result } = await devtools.send("Runtime.evaluate", { expression: "document.activeElement" });
    const { nodes } = await devtools.send("Accessibility.getPartialAXTree", {
      objectId: result.objectId,
      fetchRelatives: false,
    });
    return (nodes[0]?.role?.value === "gridcell" ? String(nodes[0].name?.value).split(", ") : []) as [string, string];
  };
}

for (const [shape, board] of [
  ["square", "6x6/5"],
  ["hex", "hex3/7"],
]) {
  test(`a ${shape} game is won by ear`, async ({ game, page }) => {
    await game.visit(`/?board=${board}&no_guess=basic&seed=4`);
    const focused = await listener(page);
    const heard = async () => (await page.locator("[aria-live=polite]").first().innerText()).trim();
    const say = async (key: string, expected: RegExp) => {
      await page.keyboard.press(key);
      await expect.poll(heard, { intervals: [10] }).toMatch(expected);
      return heard();
    };
    const walk = async (to: string) => {
      for (let steps = 0, [at] = await focused(); at !== to; [at] = await focused()) {
        expect(steps++, `steps to ${to}`).toBeLessThan(12);
        const sideways = at[0]! < to[0]! ? "ArrowRight" : "ArrowLeft";
        await page.keyboard.press(at[0] !== to[0] ? sideways : at < to ? "ArrowDown" : "ArrowUp");
      }
    };

    for (let stops = 0; stops < 15 && !(await focused())[0]; stops++) await page.keyboard.press("Tab");
    await walk("D4");
    let said = await say("Space", /^D4, /);
    for (let clues = 0; clues < 150 && !said.startsWith("Victory"); clues++) {
      await page.keyboard.press("n");
      const [clue, number] = await focused();
      const around = await say("a", new RegExp(`^Around ${clue}: `));
      const those = (state: string) =>
        [...around.matchAll(new RegExp(`(\\w+), ${state}`, "g"))].map((found) => found[1]!);
      const missing = Number(number) - those("flagged").length;
      if (missing === 0) {
        said = await say("c", /^(?!Around)/);
      } else if (missing === those("covered").length) {
        for (const mine of those("covered")) {
          await walk(mine);
          await say("f", new RegExp(`^${mine}, flagged`));
        }
        await walk(clue);
      }
    }
    expect(said).toBe("Victory. Every safe cell is open.");
  });
}
