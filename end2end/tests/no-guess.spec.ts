// No-guess boards: proven solvable, the same as the terminal's for a seed, and never silently ordinary.
import { cellsWith, rowsWith } from "../support/layout";
import { command } from "../support/server";
import { dealt } from "../support/storage";
import { expect, test } from "../support/test";
import { stallWorkers } from "../support/workers";

function terminalMines(board: string, seed: string) {
  const printed = command(["generate", "--board", board, "--no-guess", "--seed", seed, "--start", "E5"]);
  return cellsWith((JSON.parse(printed) as { rows: string[] }).rows, "*");
}

const DEALS = [
  { board: "30x30/240", grid: { columns: 30, rows: 30 }, start: "P15", logic: "deep" },
  { board: "16x16/40", grid: { columns: 16, rows: 16 }, start: "A1", logic: "basic" },
  { board: "hex9/54", grid: { radius: 9 }, start: "J1", logic: "pairs" },
];
for (const { board, grid, start, logic } of DEALS) {
  test(`${board} from ${start} needs no guess, and no more than ${logic} logic`, async ({ game }) => {
    await game.visit(`/?board=${board}&no_guess=${logic}`);
    await game.open(start);
    const rows = rowsWith(grid, (await dealt(game)).mines);
    const layout = { shape: "radius" in grid ? "hex" : "square", rows, start };
    const stats = JSON.parse(command(["stats"], JSON.stringify(layout))) as { no_guess: boolean; logic: string };
    const levels = ["basic", "pairs", "deep"];
    expect(stats.no_guess).toBe(true);
    expect(levels.slice(0, levels.indexOf(logic) + 1)).toContain(stats.logic);
  });
}

for (const [board, seed] of [
  ["30x16/99", "1"],
  ["30x16/99", "18446744073709551615"],
  ["30x16/170", "7"],
  ["hex6/22", "3"],
] as const) {
  test(`seed ${seed} gives the same ${board} as the terminal`, async ({ game }) => {
    const mines = terminalMines(board, seed);
    await game.visit(`/?board=${board}&no_guess=1&seed=${seed}`);
    await game.open("E5");
    await game.expectState("E5", "open");
    await game.open(mines[0]!);
    await expect.poll(() => game.names(":is([data-state=mine], [data-state=exploded])")).toEqual(mines);
  });
}

test("when no such board exists the player is told, and chooses", async ({ game, page }) => {
  await game.visit("/?board=2x2/1&no_guess=1");
  await game.open("A1");
  await expect(page.getByRole("alert")).toContainText("without a guess");
  await game.button("Try again").click();
  await expect(page.getByRole("alert")).toContainText("without a guess");
  await game.expectRows(["##", "##"]);
  await game.button("Allow guesses").click();
  await game.expectRows(["1#", "##"]);
  await expect(game.chooser).not.toContainText("no guess");
  await expect(page.getByText("Your change applies")).toBeHidden();
});

test("a long search shows progress, leaves the page alive and can be cancelled", async ({ game, page }) => {
  await game.visit("/?board=100x100/3500&no_guess=1&seed=1");
  const workers = await stallWorkers(page);
  await game.open("AY51");
  await expect(page.getByRole("progressbar", { name: "Looking for a no-guess board" })).toBeVisible();
  await game.button("Cancel").click();
  await expect(game.button("Allow guesses")).toBeVisible();
  await expect(game.cells("open")).toHaveCount(0);
  await workers.evaluate(({ resume }) => resume());
  await game.button("Try again").click();
  await game.expectState("AY51", "open");
  await expect(game.moves).toHaveText("1");
  await expect(page, "the layout is no longer the seed's").not.toHaveURL(/seed/);
  await game.reload();
  await expect(game.moves).toHaveText("1");
});

test("a link with another seed deals its own layout, not the saved one", async ({ game }) => {
  for (const seed of ["1", "2"]) {
    await game.visit(`/?board=16x16/40&no_guess=1&seed=${seed}`);
    await game.open("E5");
    expect((await dealt(game)).mines, `seed ${seed}`).toEqual(terminalMines("16x16/40", seed));
  }
});

test("a seed outlasts a flag and a reload before the first click", async ({ game }) => {
  await game.visit("/?board=16x16/40&no_guess=1&seed=1");
  await game.flag("P16");
  await game.reload();
  await game.open("E5");
  expect((await dealt(game)).mines).toEqual(terminalMines("16x16/40", "1"));
});

test(
  "a board can be made to need its hardest logic, and one that cannot says so",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.visit();
    await game.choose();
    await page.getByLabel("No guessing").check();
    await page.getByLabel("Always needs that logic").check();
    await page.getByRole("button", { name: /^Beginner/ }).click();
    await expect(game.chooser).toContainText("no guess, hard");
    await game.look();
    await game.open("E5");
    const input = JSON.stringify({ rows: rowsWith({ columns: 9, rows: 9 }, (await dealt(game)).mines), start: "E5" });
    expect(JSON.parse(command(["stats"], input))).toMatchObject({ logic: "deep" });

    await game.visit("/?board=4x4/1&min_logic=deep");
    await game.open("A1");
    await expect(page.getByRole("alert")).toContainText("needs logic that hard");
    await game.button("Allow an easier board").click();
    await game.expectState("A1", "open");
  },
);
