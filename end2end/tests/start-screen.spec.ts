// The start screen: presets one press from the board, a custom board checked as it is typed, options.
import { Client } from "../support/api";
import { NETWORK_NOISE } from "../support/ranked";
import { dealt } from "../support/storage";
import { expect, test } from "../support/test";

const PRESETS = [
  ["Beginner", 81, 10],
  ["Intermediate", 256, 40],
  ["Expert", 480, 99],
  ["Dense", 100, 33],
  ["Classic", 100, 15],
  ["Hex Easy", 61, 8],
  ["Hex Medium", 127, 22],
  ["Hex Hard", 271, 54],
] as const;

test.beforeEach(({ game }) => game.visit());

test(
  "each preset has a picture and starts with one press, and the last is remembered",
  { tag: "@both" },
  async ({ game, page }) => {
    for (const [name, cells, mines] of PRESETS) {
      await game.choose();
      const card = page.getByRole("dialog").getByRole("button", { name });
      await expect(card.locator("svg")).toBeVisible();
      await card.click();
      await expect(page.getByRole("dialog")).toBeHidden();
      await expect(game.cells("covered")).toHaveCount(cells);
      await expect(game.minesLeft).toHaveText(String(mines));
    }
    await game.visit();
    await expect(game.chooser).toContainText("Hex Hard");
    await expect(game.cells("covered")).toHaveCount(271);
    await game.open("J10");
    await game.expectState("J10", "open");
  },
);

test("a custom board is checked as it is typed", async ({ game, page }) => {
  await game.choose();
  const form = page.getByRole("form", { name: "Custom" });
  for (const [field, text, words] of [
    ["Columns", "101", "from 2 to 100"],
    ["Columns", "", "whole number"],
    ["Columns", "1.5", "whole number"],
    ["Columns", "1", "from 2 to 100"],
  ] as const) {
    await form.getByLabel(field).fill(text);
    await expect(form.getByRole("status")).toContainText(words);
    await expect(game.button("Play custom")).toBeDisabled();
  }
  await form.getByLabel("Columns").fill(" 4 ");
  await form.getByLabel("Mines").fill("40");
  await expect(form.getByRole("status")).toContainText("from 1 to 39 mines");
  await form.getByLabel("Mines").fill("8");
  await expect(form.getByRole("status")).toContainText("40 cells, 20%");
  await page.keyboard.press("Enter");
  await expect(game.cells("covered")).toHaveCount(40);
  await expect(game.minesLeft).toHaveText("8");
});

test("a custom board can be hexagons", async ({ game, page }) => {
  await game.choose();
  await game.button("Hexagons").click();
  await page.getByLabel("Radius").fill("50");
  await expect(page.getByRole("form").getByRole("status")).toContainText("from 1 to 49");
  await page.getByLabel("Radius").fill("3");
  await game.button("Play custom").click();
  await expect(game.cells("covered")).toHaveCount(37);
});

test("no guessing and hint tiles go with the board that is pressed", async ({ game, page }) => {
  await game.choose();
  await page.getByLabel("No guessing").check();
  await game.button("One clue").click();
  await game.button("Always").click();
  await page.getByRole("button", { name: "Intermediate" }).click();
  await expect(game.chooser).toContainText("Intermediate no guess");
  await game.open("E5");
  expect((await dealt(game)).hints).not.toEqual([]);
  await game.reload();
  await game.choose();
  for (const name of ["One clue", "Always"]) await expect(game.button(name)).toHaveAttribute("aria-pressed", "true");
});

test("the choice of hint tiles outlasts a board on which it changes nothing, and a ranked game", async ({
  game,
  page,
}) => {
  await game.choose();
  await game.button("Never").click();
  await page.getByRole("button", { name: "Beginner" }).click();
  await game.reload();
  await game.choose();
  await expect(game.button("Never")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "Hex Easy" }).click();
  await game.setMode("Ranked");
  await game.setMode("Practice");
  await game.open("E5");
  expect((await dealt(game)).hints).toEqual([]);
});

test("the choice of hint tiles outlasts a link and a change of ranked board", async ({ game, page }) => {
  await game.choose();
  await game.button("Always").click();
  await page.getByRole("button", { name: "Beginner" }).click();
  await game.visit("/?board=beginner&ranked=1");
  await game.choose();
  await page.getByRole("button", { name: "Intermediate" }).click();
  await expect(game.chooser).toContainText("Intermediate ranked");
  await game.setMode("Practice");
  await game.open("E5");
  expect((await dealt(game)).hints).not.toEqual([]);
});

test("looking and leaving keeps the game, and keys typed there play nothing", async ({ game, page }) => {
  await game.flag("A1");
  await game.choose();
  await expect(page.getByRole("dialog")).toBeVisible();
  for (const key of ["r", "f", "Escape"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(game.chooser).toBeFocused();
  await game.expectState("A1", "flagged");
});

test("a choice replaces a board that came from the address, even after a reload", async ({ game, page }) => {
  await game.visit("/?board=dense");
  await game.choose();
  await page.getByRole("button", { name: "Beginner" }).click();
  await expect(page).toHaveURL("/");
  await game.reload();
  await expect(game.cells()).toHaveCount(81);
});

test(
  "the daily boards are offered with their state, the streak and the time to the next",
  { tag: "@both" },
  async ({ game, page, context, server }) => {
    const [squares, hexagons] = [
      page.getByRole("link", { name: "Daily squares" }),
      page.getByRole("link", { name: "Daily hexagons" }),
    ];
    await game.chooser.click();
    await expect(page.getByTestId("daily")).toHaveText(/^Next in (\d+\sh )?\d+\smin$/);
    await expect(squares).toHaveAccessibleDescription("Not played yet");

    const client = new Client(server.url);
    await client.win(await client.begin({ daily: "hex" }));
    await client.begin({ daily: "square" });
    await client.lendTo(context);
    await game.reload();
    await game.chooser.click();
    await expect(page.getByTestId("daily")).toContainText("1-day streak");
    await expect(hexagons).toHaveAccessibleDescription(/^Cleared in \d+\.\d s$/);
    await expect(squares).toHaveAccessibleDescription("Under way");
    await squares.click();
    await expect(game.chooser).toContainText("Daily");
    await expect(game.moves).toHaveText("1");
  },
);

test("with no connection the start screen says that the daily boards need one", async ({ game, page, problems }) => {
  problems.allow(...NETWORK_NOISE);
  await page.route("**/api/**", (route) => route.abort());
  await game.chooser.click();
  await expect(page.getByTestId("daily")).toHaveText("They need a connection.");
});

test("no preset's name breaks inside a word on a small phone", { tag: "@phone" }, async ({ game, page }) => {
  await game.choose();
  const name = page.getByRole("dialog").getByText("Intermediate", { exact: true });
  for (const width of [320, 340, 360, 375, 390]) {
    await page.setViewportSize({ width, height: 640 });
    const lines = await name.evaluate((element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      return new Set([...text.getClientRects()].map((box) => box.top)).size;
    });
    expect.soft(lines, `${String(width)} px`).toBe(1);
  }
});
