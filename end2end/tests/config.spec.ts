// config.json reaching the page: each section takes effect on a restart, with no rebuild.
import { WALL, WALL_OPENED } from "../support/boards";
import { layoutLink } from "../support/layout";
import { expect, test } from "../support/test";

test("a partial file changes what it names on restart, and nothing else", async ({ game, page, startServer }) => {
  const server = await startServer();
  await game.visit(`${server.url}/?board=easy`);
  await expect(game.cells()).toHaveCount(61);
  const text = await page.locator("body").evaluate((body) => getComputedStyle(body).color);

  await server.restart({
    config: {
      colors: { light: { background: "#fedcba" } },
      display: { max_cell_px: 40 },
      difficulties: { hex: { easy: { radius: 3, mine_percent: 27 } } },
    },
  });
  await game.reload();
  await expect(game.cells()).toHaveCount(37);
  await expect(game.minesLeft).toHaveText("10");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(254, 220, 186)");
  await expect(page.locator("body")).toHaveCSS("color", text);
  expect(await game.cellSize("D4")).toBe(40);
  await game.chooser.click();
  await expect(page.getByRole("button", { name: /^Hex Easy/ })).toContainText("37 cells, 10 mines");
  await expect(page.getByRole("button", { name: "Hex Medium" })).toContainText("127 cells, 22 mines");
});

test("gameplay sets the first board and the defaults of the settings", async ({ game, startServer }) => {
  const gameplay = { default_board: "beginner", click_to_chord: false, long_press_ms: 600 };
  const server = await startServer({ config: { gameplay } });
  await game.visit(server.url);
  await expect(game.cells()).toHaveCount(81);
  await game.inSettings((dialog) => expect(dialog.getByLabel("Long press")).toHaveValue("600"));
  await game.visit(server.url + layoutLink(WALL));
  await game.open("A1");
  await game.flag("E2");
  await game.open("D1");
  await expect(game.moves).toHaveText("3");
  await game.expectRows(WALL_OPENED.with(1, "0001F#"));
});
