// Other browsers' quirks and missing features, simulated in Chromium, and browsers that darken a page themselves.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";
import { wcagContrast } from "culori";
import { PNG } from "pngjs";
import { WALL } from "../../support/boards";
import type { Game } from "../../support/game";
import { expect, test } from "../../support/test";

/** The share of an element's pixels that have WCAG's 3:1 for graphics against its commonest colour. */
async function inked(element: Locator): Promise<number> {
  const { data } = PNG.sync.read(await element.screenshot());
  const counts = new Map<string, number>();
  for (let at = 0; at < data.length; at += 4) {
    const colour = `#${data.toString("hex", at, at + 3)}`;
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  const [ground] = [...counts].sort((a, b) => b[1] - a[1])[0]!;
  return (
    [...counts].reduce((sum, [colour, count]) => sum + (wcagContrast(colour, ground) >= 3 ? count : 0), 0) /
    (data.length / 4)
  );
}

/** An icon that is lost has no ink, and one with no mask is a block of one colour. */
async function expectIcons(game: Game) {
  await game.open("A1");
  await game.flag("E2");
  await game.page.mouse.move(0, 0);
  await game.look();
  const icons = ["settings", "hint", "face"].map((name) => game.page.locator(`[data-icon=${name}]`));
  for (const element of [...icons, game.cell("E2"), game.cell("D1")]) {
    expect.soft(await inked(element), String(element)).toBeGreaterThan(0.02);
  }
}

for (const theme of ["light", "classic"]) {
  test.describe(`on the ${theme} theme`, () => {
    test.beforeEach(({ page }) =>
      page.addInitScript(
        (text) => localStorage.setItem("minesweeper.settings", text),
        JSON.stringify({ version: 1, data: { theme } }),
      ),
    );

    // Chromium lets a page decline only if the system is dark.
    for (const colorScheme of ["light", "dark"] as const) {
      test(`icons and numbers stay readable under Chromium's forced dark mode on a ${colorScheme} system`, async ({
        game,
        page,
      }) => {
        await page.emulateMedia({ colorScheme });
        await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
        await game.load(WALL);
        await expectIcons(game);
      });
    }

    test.describe("with Dark Reader", () => {
      // As an extension it is not bound by the page's policy.
      test.use({ bypassCSP: true });

      test("icons and numbers stay readable", async ({ game, page }) => {
        await game.load(WALL);
        await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("darkreader"), "utf8"));
        await page.evaluate("DarkReader.enable({})");
        await game.look();
        await expectIcons(game);
      });
    });
  });
}

test("icons are drawn by a browser that has only the prefixed mask", async ({ game, page }) => {
  await page.route(/\/\?|\.css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/(?<=[;{])mask/g, "--unknown") });
  });
  await game.load(WALL);
  await expectIcons(game);
});

test("the chunks are styled and a game is played without what Safari lacks", async ({ game, page }) => {
  await page.addInitScript(`
    CSSStyleSheet = function () { throw new TypeError("Illegal constructor"); };
    delete window.requestIdleCallback;
    delete Navigator.prototype.vibrate;
    delete Document.prototype.adoptedStyleSheets;`);
  await game.load(WALL);
  await game.open("A1", "E2");
  await expect(game.result.locator(".verdict")).toHaveCSS("font-weight", "600");
  await game.chooser.click();
  await expect(page.locator(".cards").first()).toHaveCSS("display", "grid");
});

test("every button has the tabindex without which Safari would not focus it", async ({ game, page }) => {
  const expectNoneWithout = async (proof: Locator) => {
    await expect(proof).toBeVisible();
    expect(await page.locator("button:not([tabindex='0'])").allTextContents()).toEqual([]);
  };
  await game.load(WALL);
  await game.inSettings((dialog) => expectNoneWithout(dialog.getByText("Reset keys")));
  await game.open("A1", "E2");
  await expectNoneWithout(game.result);
  await game.button("Review").click();
  await game.choose();
  await expectNoneWithout(game.button("Play custom"));
  await page.goto("/account");
  await expectNoneWithout(page.locator("form button").first());
});
