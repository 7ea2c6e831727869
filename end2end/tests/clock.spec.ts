// The game clock, under a fake time source so that no result depends on the machine's speed.
import type { Page } from "@playwright/test";
import { WALL, WALL_REST } from "../support/boards";
import { expect, test } from "../support/test";

/** Headless tabs are never hidden, so the page is told that it is. */
function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test.beforeEach(async ({ game, page }) => {
  await page.clock.install();
  await game.load(WALL);
  await page.clock.pauseAt(Date.now() + 60_000);
});

test("it starts with the first open, keeps milliseconds and stops at the end", async ({ game, page }) => {
  await game.flag("E2");
  await page.clock.runFor(5000);
  await expect(game.timer).toHaveText("0");
  await game.open("A1");
  await page.clock.runFor(2345);
  await expect(game.timer).toHaveText("2");
  await game.open(...WALL_REST);
  await page.clock.runFor(100);
  await expect(page.getByTestId("result-time")).toHaveText(/^2\.34[45] s$/);
  await page.clock.runFor(5000);
  await expect(game.timer).toHaveText("2");
});

test("practice pauses while the tab is hidden", async ({ game, page }) => {
  await game.open("A1");
  await page.clock.runFor(1500);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(2000);
  await expect(game.timer).toHaveText("3");
});

test("a reload keeps the time played", async ({ game, page }) => {
  await game.open("A1");
  await page.clock.runFor(7500);
  await page.reload();
  await expect(game.timer).toHaveText("7");
});
