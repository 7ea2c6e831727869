// Fingers on a phone: taps, long presses, the open/flag switch, and touches that must not play.
import { WALL, WALL_OPENED } from "../support/boards";
import { boxOf } from "../support/game";
import { expect, test } from "../support/test";

/** Well past the default long press. */
const HOLD_MS = 1000;

test.describe("touch", { tag: "@phone" }, () => {
  test.beforeEach(({ game }) => game.load(WALL));

  test("a tap opens, once, and a tap on a number chords", async ({ game }) => {
    await game.open("A1");
    await game.expectRows(WALL_OPENED);
    await game.button("Flag").tap();
    await game.open("E2", "D1");
    await game.expectState("E1", "open");
    await expect(game.moves).toHaveText("3");
  });

  for (const menu of ["no", "an early", "a late"]) {
    test(`a long press with ${menu} contextmenu event makes one flag`, async ({ game, page, fingers }) => {
      // Only the event that this test sends may reach the game.
      await page.evaluate(() =>
        addEventListener("contextmenu", (event) => event.isTrusted && event.stopPropagation(), { capture: true }),
      );
      await fingers.land(await game.centre("E3"));
      if (menu === "an early") await game.cell("E3").dispatchEvent("contextmenu");
      await game.expectState("E3", "flagged");
      if (menu === "a late") await game.cell("E3").dispatchEvent("contextmenu");
      await page.waitForTimeout(HOLD_MS / 2);
      await fingers.lift();
      await game.settle();
      await game.expectState("E3", "flagged");
      await expect(game.moves).toHaveText("1");
    });
  }

  test("a long press shows a ring wider than the finger before it lifts", async ({ game, page, fingers }) => {
    // The ring goes when its animation ends, so animations are held still.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const finger = await game.centre("C3");
    await fingers.land(finger);
    const ring = page.locator(".ripple");
    await expect(ring).toBeVisible();
    const { x, y, width, height } = await boxOf(ring);
    expect(Math.hypot(x + width / 2 - finger.x, y + height / 2 - finger.y)).toBeLessThan(2);
    expect(await ring.evaluate((element: HTMLElement) => element.offsetWidth)).toBeGreaterThan(80);
  });

  test("with the long press set to 100 ms, a hold of 150 ms flags", async ({ game, page, fingers }) => {
    await page.clock.install();
    await game.inSettings((dialog) => dialog.getByLabel("Long press").fill("100"));
    await page.clock.pauseAt(Date.now() + 60_000);
    await fingers.land(await game.centre("E3"));
    await expect(game.cell("E3")).toHaveAttribute("data-pressed");
    await page.clock.runFor(150);
    await fingers.lift();
    await game.expectState("E3", "flagged");
  });

  test("a drag of 40 px, then held, makes no move", async ({ game, page, fingers }) => {
    await game.inSettings((dialog) => dialog.getByLabel("Long press").fill("900"));
    await fingers.land(await game.centre("B2"));
    await fingers.slide({ x: 40, y: 0 });
    await page.waitForTimeout(HOLD_MS);
    await fingers.lift();
    await game.expectNoMove();
  });

  test("a touch that the system cancels makes no move", async ({ game, page, fingers }) => {
    const at = await game.centre("B2");
    await Promise.all([fingers.land(at), fingers.cancel()]);
    await page.waitForTimeout(HOLD_MS);
    await game.expectNoMove();
  });

  for (const where of ["on", "off"]) {
    test(`a second finger ${where} the board makes no move`, async ({ game, page, fingers }) => {
      const [first, second] = [
        await game.centre("B2"),
        where === "on" ? await game.centre("E5") : await boxOf(game.timer),
      ];
      await Promise.all([fingers.land(first), fingers.land(second)]);
      await page.waitForTimeout(HOLD_MS);
      await fingers.lift();
      await game.expectNoMove();
    });
  }

  test("a pinch zooms and makes no move", async ({ game, fingers }) => {
    const before = await boxOf(game.cell("C3"));
    const [first, second] = [await game.centre("B3"), await game.centre("D3")];
    await Promise.all([fingers.land(first), fingers.land(second)]);
    await fingers.slide({ x: -30, y: 0 }, { x: 30, y: 0 });
    await fingers.lift();
    await expect.poll(async () => (await boxOf(game.cell("C3"))).width).toBeGreaterThan(before.width * 1.3);
    await game.expectNoMove();
  });

  test("the switch swaps tap and long press", async ({ game, fingers }) => {
    await expect(game.button("Open")).toHaveAttribute("aria-pressed", "true");
    await game.button("Flag").tap();
    await expect(game.button("Flag")).toHaveAttribute("aria-pressed", "true");
    await game.open("E2");
    await game.expectState("E2", "flagged");
    await fingers.land(await game.centre("E3"));
    await game.expectState("E3", "open");
    await fingers.lift();
  });

  test("a tap on a flag never opens it, in either mode", async ({ game }) => {
    await game.button("Flag").tap();
    await game.open("E2");
    await game.button("Open").tap();
    await game.open("E2");
    await expect(game.moves).toHaveText("2");
    await game.expectState("E2", "flagged");
    await game.button("Flag").tap();
    await game.open("E2");
    await game.expectState("E2", "covered");
  });
});
