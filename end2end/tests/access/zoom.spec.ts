// A 1280 px window at 200% and at 400% zoom, which is a window of a half or a quarter of the CSS
// pixels: on every page and in every state, each control can be reached and nothing scrolls sideways.
import type { Page } from "@playwright/test";
import { Client } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import { Game } from "../../support/game";
import { expect, test } from "../../support/test";

const ZOOMS = { "200%": { width: 640, height: 400 }, "400%": { width: 320, height: 256 } };

/** Runs in the page. It scrolls only what a player could, and gives the faults that it finds. */
function faults(): string[] {
  const [root, dialog] = [document.documentElement, document.querySelector("dialog[open]")];
  const found = [root, dialog].flatMap((box) =>
    box && box.scrollWidth > box.clientWidth ? [`${box.localName} scrolls sideways`] : [],
  );
  const all = (dialog ?? root).querySelectorAll(
    "a[href], button, input, select, summary, [role=gridcell][tabindex='0']",
  );
  const controls = [...all].filter((control) => control.checkVisibility());
  if (controls.length === 0) found.push("no controls");
  for (const control of controls) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const { left, right, top, bottom } = control.getClientRects()[0]!;
    const name = `${control.localName} "${control.ariaLabel ?? control.textContent}"`;
    if (left < -1 || right > innerWidth + 1) found.push(`${name} is cut off`);
    if (!control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
      found.push(`${name} is out of reach`);
    for (let box = control.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const forced = (overflowX === "hidden" && box.scrollLeft > 0) || (overflowY === "hidden" && box.scrollTop > 0);
      if (forced) found.push(`${name} is where only a script can scroll`);
    }
  }
  return found;
}

async function audit(page: Page, state: string) {
  await new Game(page).look();
  expect.soft(await page.evaluate(faults), state).toEqual([]);
}

for (const [zoom, viewport] of Object.entries(ZOOMS)) {
  test.describe(`at ${zoom}`, () => {
    test.use({ viewport });

    test("a game and its dialogs keep every control in reach", async ({ game, page }) => {
      for (const board of ["classic", "expert", "hard"]) {
        await game.visit(`/?board=${board}`);
        // It comes last, and takes no press until it has been seen.
        await expect(page.getByTestId("offer")).toBeVisible();
        await audit(page, board);
      }
      await game.choose();
      await expect(game.button("Play custom")).toBeVisible();
      await audit(page, "the start screen");
      await page.keyboard.press("Escape");
      await game.inSettings(() => audit(page, "the settings"));

      await game.load(WALL);
      await game.cell("A1").click();
      await game.button("Hint").click();
      await expect(page.getByTestId("hint")).toBeVisible();
      await audit(page, "a hint");
      for (const name of WALL_REST) await game.cell(name).click();
      await expect(game.status).toHaveText("Victory");
      await audit(page, "a win");
      await game.button("Review").click();
      await expect(page.getByRole("slider")).toBeVisible();
      await audit(page, "the review");
    });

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

    test("the server's pages keep every control in reach", async ({ game, page, context, server }) => {
      await page.goto("/account");
      await audit(page, "signing in");
      const client = new Client(server.url);
      await client.signUp();
      const won = await client.win();
      await client.lendTo(context);
      const profile = `/players/${(await client.standings()).own!.player}`;
      for (const path of ["/help", "/daily", "/account", profile, "/leaderboards?board=beginner&no_guess=true"]) {
        await page.goto(path);
        await audit(page, path);
      }
      await game.visit(`/replay/${won.id}`);
      await audit(page, "a replay");
    });
  });
}
