// The server's board before the WebAssembly has arrived: it shows, and keeps what is done to it.
import { WALL, WALL_OPENED } from "../support/boards";
import { type Game, boxOf } from "../support/game";
import { layoutLink } from "../support/layout";
import { expect, test } from "../support/test";

/** Visits with the WebAssembly held back while `early` runs. */
async function beforeWasm(game: Game, url: string, early: () => Promise<void>) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await game.page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await game.page.goto(url, { waitUntil: "domcontentloaded" });
  await early();
  await expect(game.grid).not.toHaveAttribute("data-ready");
  release();
  await game.ready();
}

test("a click before the WebAssembly arrives is played once", { tag: "@both" }, async ({ game }) => {
  await beforeWasm(game, "/", () => game.open("E5"));
  await game.expectState("E5", "open");
  await expect(game.moves).toHaveText("1");
});

test("an early click on a cell's very corner is its own", async ({ game, page }) => {
  await beforeWasm(game, layoutLink(WALL), async () => {
    const { x, y } = await boxOf(game.cell("B3"));
    await page.mouse.click(x + 1, y + 1, { button: "right" });
  });
  await expect.poll(() => game.names("[data-state=flagged]")).toEqual(["B3"]);
});

test("early flags and clicks are played in order", async ({ game }) => {
  await beforeWasm(game, layoutLink(WALL), async () => {
    await game.flag("B3");
    await game.open("A1");
  });
  await game.expectRows(WALL_OPENED.with(2, "0F02##"));
});

test("an early Shift+click or Ctrl+click flags", async ({ game }) => {
  await beforeWasm(game, layoutLink(WALL), async () => {
    await game.cell("E2").click({ modifiers: ["Shift"] });
    await game.cell("E4").click({ modifiers: ["Control"] });
  });
  await expect.poll(() => game.names(":not([data-state=covered])")).toEqual(["E2", "E4"]);
  await expect(game.minesLeft).toHaveText("0");
});

test("an early click counts for a player who has chosen another number of mines", async ({ game, page }) => {
  await game.visit();
  await page.getByLabel("Mines", { exact: true }).selectOption("20");
  await beforeWasm(game, "/", () => game.open("E5"));
  await game.expectState("E5", "open");
  await expect(game.minesLeft).toHaveText("20");
});

test("an early click never lands on a resumed game", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.expectRows(WALL_OPENED);
  await beforeWasm(game, layoutLink(WALL), () => game.open("E2"));
  await game.expectRows(WALL_OPENED);
});
