// Hint tiles: hidden until opened, then showing every neighbour, mines included, without harm.
import type { Locator } from "@playwright/test";
import { dealt } from "../support/storage";
import { expect, test } from "../support/test";

const ROWS = ["*...*.", ".+..*.", "....*."];

function look(cell: Locator) {
  return cell.evaluate((element) => {
    const { color, textDecorationLine } = getComputedStyle(element);
    const [red = 0, green = 0, blue = 0] = color.match(/[\d.]+/g)!.map(Number);
    return {
      blue: blue > red + 60 && blue > green + 30,
      underlined: textDecorationLine === "underline",
      face: getComputedStyle(element).backgroundColor,
      icon: getComputedStyle(element, "::after").maskImage,
    };
  });
}

test("a hint tile looks like any cell until it opens, then has a colour and an icon", async ({ game, page }) => {
  await game.load(ROWS);
  const attributes = (cell: Locator) => cell.evaluate((element) => element.getAttributeNames().sort());
  expect(await attributes(game.cell("B2"))).toEqual(await attributes(game.cell("C2")));
  expect(await look(game.cell("B2"))).toEqual(await look(game.cell("C2")));
  await game.open("B2");
  await expect(game.cell("B2")).toHaveAttribute("aria-label", "B2, 1, hint tile");
  await page.mouse.move(0, 0);
  const [tile, plain] = [await look(game.cell("B2")), await look(game.cell("B1"))];
  expect(tile.face).not.toBe(plain.face);
  expect(tile.icon).toContain("svg");
});

test("a mine that it shows is found: counted, harmless and good for a chord", async ({ game }) => {
  await game.load(["*..*", "+...", "...*"]);
  await game.flag("B1");
  await game.open("A2");
  await game.expectState("A1", "mine");
  await expect(game.cell("A1")).toHaveAttribute("data-hinted");
  // The tile tells the truth, so the wrong flag is gone.
  await game.expectState("B1", "open");
  await expect(game.minesLeft).toHaveText("2");
  await game.open("A1");
  await game.flag("A1");
  await game.open("B1");
  await game.expectState("C1", "open");
  await game.expectState("A1", "mine");
  await expect(game.minesLeft).toHaveText("2");
});

test("a cascade sets off a hint tile, and opening the last cells that way is one win", async ({ game }) => {
  await game.load(["..+*", "...."]);
  await game.open("A1");
  await game.expectRows(["001*", "0011"]);
  expect(await game.names("[data-hinted]")).toEqual(["D1", "D2"]);
  await expect(game.status).toHaveText("Victory");
  await expect(game.result).toHaveCount(1);
  await expect(game.moves).toHaveText("1");
});

for (const theme of ["Light", "Dark", "Classic"]) {
  test(`in the ${theme} theme only hinted numbers are blue, and they are underlined too`, async ({ game }) => {
    await game.load(ROWS);
    await game.inSettings((dialog) => dialog.getByRole("button", { name: theme }).click());
    await game.open("B2", "F1", "F2");
    await expect(game.cell("B1")).toHaveAttribute("aria-label", "B1, 1, shown by a hint");
    expect(await look(game.cell("B1"))).toMatchObject({ blue: true, underlined: true });
    for (const earned of ["B2", "F1", "F2"]) {
      expect(await look(game.cell(earned)), earned).toMatchObject({ blue: false, underlined: false });
    }
  });
}

test("they are on by default for hex presets, and an option for squares", async ({ game }) => {
  for (const [query, on] of [
    ["medium", true],
    ["medium&hint_tiles=0", false],
    ["dense", false],
    ["dense&hint_tiles=1", true],
  ] as const) {
    await game.visit(`/?board=${query}`);
    await game.open("G7");
    expect((await dealt(game)).hints.length > 0, query).toBe(on);
  }
});
