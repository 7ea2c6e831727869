// What the address asks for: boards, presets and exact layouts, and plain words for a bad one.
import { WALL } from "../support/boards";
import { layoutLink } from "../support/layout";
import { expect, test } from "../support/test";

const GOOD = [
  ["2x2/1", 4, 1],
  ["7x3/4", 21, 4],
  ["10 X 10 / 15", 100, 15],
  ["hex6/22", 127, 22],
  ["expert", 480, 99],
  ["easy", 61, 8],
] as const;

test("a board goes by its notation or a preset's name", async ({ game }) => {
  for (const [board, cells, mines] of GOOD) {
    await game.visit(`/?board=${encodeURIComponent(board)}&unknown=ignored`);
    await expect(game.cells("covered"), board).toHaveCount(cells);
    await expect(game.minesLeft, board).toHaveText(String(mines));
  }
});

test("bit i of a layout is cell i, and no mine moves for the first click", async ({ game }) => {
  await game.visit("/?board=5x2/2&mines=AgE");
  await game.open("B1");
  await game.expectRows(["#!###", "###*#"]);
});

test("a link's start is marked until the game begins", async ({ game }) => {
  await game.load(WALL, "B2");
  await expect(game.cell("B2")).toHaveAttribute("aria-label", "B2, covered, start here");
  await game.open("B2");
  await expect(game.cell("B2")).toHaveAttribute("aria-label", "B2, empty");
});

test("Back and Forward follow the address", async ({ game, page }) => {
  await game.visit("/?board=beginner");
  await game.visit(layoutLink(WALL));
  await page.goBack();
  await expect(game.cells()).toHaveCount(81);
  await page.goForward();
  await expect(game.cells()).toHaveCount(30);
});

test("after Back and Forward, a link to the page before still changes the address", async ({ game, page }) => {
  const follow = (name: string) => page.getByRole("navigation", { name: "Site" }).getByRole("link", { name }).click();
  await game.visit();
  await follow("Learn");
  await follow("Me");
  await expect(page).toHaveURL(/\/progress$/);
  await page.goBack();
  await expect(page).toHaveTitle(/^Learn/);
  await page.goForward();
  await expect(page).toHaveTitle(/^Progress/);
  for (const name of ["Learn", "Progress", "Learn"]) {
    await follow(name === "Progress" ? "Me" : name);
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
    await expect(page).toHaveURL(new RegExp(`/${name.toLowerCase()}$`));
  }
});

const BAD = [
  ["board=nonsense", "written like 10x10/15"],
  ["board=%3Cb%3E%FF", "written like 10x10/15"],
  ["board=101x10/5", "from 2 to 100"],
  ["board=hex50/5", "from 1 to 49"],
  ["board=3x3/9", "from 1 to 8 mines"],
  ["mines=AQ", "which board"],
  ["board=2x2/1&mines=!!", "damaged"],
  ["board=2x2/2&mines=AQ", "but the board has 2"],
  ["board=2x2/1&mines=AQ&hints=AQ", "both a mine and a hint tile"],
  ["board=2x2/1&mines=AQ&start=Z9", "safe cell on the board"],
  ["board=beginner&seed=-1", "whole number"],
] as const;

test("a bad link says what is wrong and leads to a normal game", async ({ game, page, problems }) => {
  problems.allow(/status of 400/);
  for (const [query, words] of BAD) {
    await page.goto(`/?${query}`);
    await expect(page.getByRole("alert"), query).toContainText(words);
  }
  await page.waitForLoadState("networkidle");
  await page.getByRole("link", { name: "Play a normal game" }).click();
  await game.ready();
  await game.open("E5");
  await game.expectState("E5", "open");
  await expect(game.cells()).toHaveCount(100);
});
