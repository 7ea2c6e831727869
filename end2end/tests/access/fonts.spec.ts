// The page is set in the system's font, whose width nobody knows. The tightest screens must fit in a wide one.
import type { Page } from "@playwright/test";
import { TINY } from "../../support/api";
import { begin, win } from "../../support/ranked";
import { expect, test } from "../../support/test";

/** Monospaced faces are all about as wide, so this is much the same on every machine. */
async function widen(page: Page) {
  await page.locator("html").evaluate(({ style }) => {
    // Named only once, it would also make the text smaller.
    style.fontFamily = "monospace, monospace";
    style.letterSpacing = ".06em";
  });
}

async function expectToFit(page: Page, state: string, selector: string) {
  await expect(page.locator(selector).first()).toBeVisible();
  const overflowing = await page
    .locator(`html, ${selector}`)
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.localName),
    );
  expect.soft(overflowing, state).toEqual([]);
}

test("a narrow phone's tightest screens fit in a wide font", { tag: "@phone" }, async ({ game, page, startServer }) => {
  const server = await startServer({ config: TINY });
  await page.setViewportSize({ width: 320, height: 568 });
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await widen(page);
  await win(game, "5x5/4");
  await expect(game.result).toContainText("Your first win on this board");
  await expectToFit(page, "a ranked win", ".outcome, .actions");
  expect
    .soft(await page.locator(".outcome").evaluate((card) => card.scrollHeight - card.clientHeight), "the card")
    .toBe(0);

  await game.button("Review").click();
  await expectToFit(page, "the review", ".transport, .review .options");

  await game.choose();
  await expect(game.button("Play custom")).toBeVisible();
  await expectToFit(page, "the start screen", "dialog[open], dialog[open] :is(.stack, .switch, button)");

  await game.visit(`${server.url}/puzzles`);
  await widen(page);
  await expectToFit(page, "a puzzle", ".study-tools");

  await page.goto(`${server.url}/leaderboards?board=beginner&no_guess=true`);
  await widen(page);
  await expectToFit(page, "a leaderboard", ".switch");
});
