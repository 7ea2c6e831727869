// A browser's translator, simulated: it swaps each text node for elements of its own, as Chrome's does.
import { WALL, WALL_OPENED } from "../../support/boards";
import { layoutLink } from "../../support/layout";
import { expect, test } from "../../support/test";

/** Runs in the page. It puts all text in «», now and as it comes. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (
        !text.data.trim() ||
        text.parentElement!.closest("font, script, noscript, option, [translate=no], [role=grid]")
      )
        continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    }
  };
  pass();
  new MutationObserver(() => setTimeout(pass)).observe(document.body, { childList: true, subtree: true });
}

test("on a translated page the status, the counters and the messages follow the game", async ({ game, page }) => {
  await game.load(WALL);
  await page.evaluate(translate);
  await expect(game.status).toHaveText("«Playing»");
  await game.open("A1");
  await game.flag("E4");
  await expect(game.minesLeft).toHaveText("«1»");
  await expect(game.timer).not.toHaveText("«0»");
  await game.button("«Hint»").click();
  await expect(page.getByTestId("hint")).toHaveText(/^«There is a safe cell/);
  await game.button("«Hint»").click();
  await expect(page.getByTestId("hint")).toHaveText(/^«(?!There is a safe cell)/);
  await game.open("E2");
  await expect(game.status).toHaveText("«Game Over: Loss»");
  await expect(game.moves).toHaveText("«3»");
  await expect(game.announcement).toContainText("E2");
  await expect(game.result.locator(".verdict")).toHaveText(/^«.*was safe/);
  await game.button("«Review»").click();
  await game.button("«Next move»").click();
  await expect(page.getByTestId("verdict")).toContainText("«Move 2 of 3");
  await game.chooser.click();
  await page.getByRole("button", { name: "Expert" }).click();
  await expect(game.chooser).toContainText("«Expert");
  await expect(page.locator(".column-labels b").first()).toHaveText("A");
});

test("a page that is translated before the WebAssembly arrives still starts", async ({ game, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(layoutLink(WALL), { waitUntil: "domcontentloaded" });
  await page.evaluate(translate);
  await game.open("A1");
  release();
  await game.expectRows(WALL_OPENED);
  await expect(game.moves).toHaveText("«1»");
});
