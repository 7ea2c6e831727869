// Nothing moves unasked: no animation under reduced motion, and no layout shift while a page loads.
import type { Page } from "@playwright/test";
import { WALL, WALL_REST } from "../../support/boards";
import type { Game } from "../../support/game";
import { layoutLink } from "../../support/layout";
import { expect, test } from "../../support/test";

/** Gathers each property that an animation or a transition changes from now on. */
function watchAnimations(page: Page) {
  return page.evaluateHandle(() => {
    const changed = new Set<string>();
    const note = () => {
      for (const { effect } of document.getAnimations()) {
        const frames = (effect as KeyframeEffect).getKeyframes();
        const properties = Object.keys(frames[0] ?? {}).filter((name) => !/offset|easing|composite/i.test(name));
        for (const name of properties) if (frames.some((frame) => frame[name] !== frames[0]![name])) changed.add(name);
      }
      requestAnimationFrame(note);
    };
    note();
    return changed;
  });
}

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  const outcome =
    reducedMotion === "reduce" ? "under reduced motion nothing is animated" : "otherwise a long press is animated";

  test(outcome, { tag: "@phone" }, async ({ game, page, fingers }) => {
    await page.emulateMedia({ reducedMotion });
    await game.load(WALL);
    // Held still, no animation can end between two frames of a slow machine.
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    const changed = await watchAnimations(page);
    await game.open("A1");
    await fingers.land(await game.centre("E2"));
    await game.expectState("E2", "flagged");
    await fingers.lift();
    await game.button("Hint").click();
    await game.inSettings(() => game.settle());
    await game.open(...WALL_REST);
    await expect(game.status).toHaveText("Victory");
    await game.button("Retry").click();
    await game.open("E2");
    await expect(game.status).toHaveText("Game Over: Loss");
    await game.settle();
    const properties = await changed.evaluate((names) => [...names]);
    if (reducedMotion === "reduce") expect(properties).toEqual([]);
    else expect(properties).not.toEqual([]);
  });

  test(
    `a flung board ${reducedMotion === "reduce" ? "stops dead under reduced motion" : "otherwise glides"}`,
    { tag: "@phone" },
    async ({ game, page, fingers }) => {
      await page.emulateMedia({ reducedMotion });
      await page.clock.install();
      await game.visit("/?board=100x100/2000");
      await page.clock.pauseAt(Date.now() + 60_000);
      await fingers.land(await game.centre("AY51"));
      await fingers.slide({ x: -80, y: 0 });
      await fingers.lift();
      const released = await game.centre("AY51");
      await page.clock.runFor(50);
      expect((await game.centre("AY51")).x !== released.x, "it moved on").toBe(reducedMotion !== "reduce");
    },
  );
}

/** Loads a page so that the server's HTML is painted before the WebAssembly comes, and lists what moved. */
async function shiftsInLoading(game: Game, url: string): Promise<string[]> {
  const { page } = game;
  await page.route("**/*.wasm", async (route) => {
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    await route.continue();
  });
  await game.visit(url);
  await game.settle();
  return page.evaluate(() => {
    type Shift = PerformanceEntry & { sources: { node: Node | null; previousRect: DOMRect; currentRect: DOMRect }[] };
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const place = ({ x, y }: DOMRect) => `${x},${y}`;
    const name = (node: Node | null) =>
      node instanceof Element ? node.outerHTML.slice(0, 80) : (node?.textContent ?? "a pseudo-element");
    return (observer.takeRecords() as Shift[]).map(({ sources }) =>
      sources
        .map(
          ({ node, previousRect, currentRect }) => `${name(node)} from ${place(previousRect)} to ${place(currentRect)}`,
        )
        .join("; "),
    );
  });
}

test.describe("nothing shifts in loading", { tag: "@both" }, () => {
  for (const url of ["/", "/?board=expert", "/?board=hard&no_guess=1", "/?board=beginner&ranked=1", layoutLink(WALL)]) {
    test(`a first visit to ${url}`, async ({ game }) => {
      expect(await shiftsInLoading(game, url)).toEqual([]);
    });
  }

  for (const [board, cell] of [
    ["classic", "E5"],
    ["expert", "O8"],
    ["hard", "J10"],
  ] as const) {
    test(`a resumed ${board} game`, async ({ game }) => {
      await game.visit(`/?board=${board}`);
      await game.open(cell);
      await game.expectState(cell, "open");
      const shifts = await shiftsInLoading(game, "/");
      await game.expectState(cell, "open");
      expect(shifts).toEqual([]);
    });
  }

  test("a new game on the board chosen last time", async ({ game, page }) => {
    await game.visit();
    await game.chooser.click();
    await page.getByRole("button", { name: /^Intermediate/ }).click();
    const shifts = await shiftsInLoading(game, "/");
    await expect(game.cells()).toHaveCount(256);
    expect(shifts).toEqual([]);
  });

  test("but a shift would be seen", async ({ game, page }) => {
    await page.addInitScript(() => {
      const push = () =>
        document.querySelector("[data-ready]") && document.body.style.setProperty("padding-top", "20px");
      new MutationObserver(push).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
    });
    expect(await shiftsInLoading(game, "/")).not.toEqual([]);
  });
});
