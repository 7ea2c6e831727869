// What a move has to wait for before it is painted. Its time is for `bench/browser.mjs` to measure.
import { WALL } from "../../support/boards";
import type { Game } from "../../support/game";
import { expect, test } from "../../support/test";

interface TraceEvent {
  name: string;
  args: { beginData?: { frame: string; partialLayout: boolean } };
}

/** The kinds of layout that a move causes in the page. An SVG icon is a document of its own. */
async function layouts(game: Game, cell: string, move: "open" | "flag"): Promise<string[]> {
  const [context, browser] = [game.page.context(), game.page.context().browser()!];
  const { frameTree } = await (await context.newCDPSession(game.page)).send("Page.getFrameTree");
  await game.cell(cell).evaluate((found) => found.scrollIntoView({ block: "center", inline: "center" }));
  await game.settle();
  await browser.startTracing(game.page, { categories: ["devtools.timeline"] });
  await game[move](cell);
  await game.settle();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const own = events.filter(({ name, args }) => name === "Layout" && args.beginData?.frame === frameTree.frame.id);
  return [...new Set(own.map(({ args }) => (args.beginData!.partialLayout ? "partial" : "whole")))];
}

const BOARDS = [
  { board: "expert", first: "O8" },
  { board: "hard", first: "I9" },
];

for (const { board, first } of BOARDS) {
  test(`a move on ${board} lays out what it changes, and not the page`, { tag: "@both" }, async ({ game, page }) => {
    await game.visit(`/?board=${board}&no_guess=1&seed=1`);
    await game.open(first);
    await game.button("Odds").click();
    await expect(page.locator("[data-risk='0']")).not.toHaveCount(0);
    const [[safe], [covered]] = [
      await game.names("[data-risk='0']"),
      await game.names("[data-risk]:not([data-risk='0'])"),
    ];
    await game.button("Odds").click();

    expect(await layouts(game, safe!, "open")).toEqual(["partial"]);
    expect(await layouts(game, covered!, "flag")).toEqual(["partial"]);
    await expect(game.moves).toHaveText("3");
  });
}

test("the last move is painted before its result is put together", async ({ game, page }) => {
  await game.load(WALL);
  await game.preloaded();
  await game.open("A1");
  const inFirstFrame = await page.evaluate(async () => {
    document.querySelector<HTMLElement>("[data-cell=E2]")!.click();
    await new Promise(requestAnimationFrame);
    return ["[data-state=exploded]", "[data-testid=result]"].map(
      (selector) => document.querySelector(selector) !== null,
    );
  });
  expect(inFirstFrame).toEqual([true, false]);
  await expect(game.result).toContainText("A mistake");
});
