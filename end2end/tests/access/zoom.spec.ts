// A 1280 px window at 200% and at 400% zoom, which is a window of a half or a quarter of the CSS pixels: the page follows
// the focus. `fit.spec.ts` has the rest.
import { expect, test } from "../../support/test";

const ZOOMS = { "200%": { width: 640, height: 400 }, "400%": { width: 320, height: 256 } };

for (const [zoom, viewport] of Object.entries(ZOOMS)) {
  test.describe(`at ${zoom}`, () => {
    test.use({ viewport });

    test("what has the focus is in view, on the board and in a dialog", async ({ game, page }) => {
      const isShowing = () =>
        page.locator(":focus").evaluate((focused) => {
          const { x, y, width, height } = focused.getBoundingClientRect();
          return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
      const walk = async (key: string, steps: number) => {
        for (let step = 1; step <= steps; step++) {
          await page.keyboard.press(key);
          expect(await isShowing(), `${key} ${step}`).toBe(true);
        }
      };
      await game.visit("/?board=intermediate");
      await walk("ArrowDown", 16);
      await walk("ArrowUp", 15);
      await game.inSettings(async () => {
        await game.look();
        await game.button("Reset keys").focus();
        await walk("Shift+Tab", 22);
      });
    });
  });
}
