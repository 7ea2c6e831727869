// What a speed player uses on a desktop: the restart, the layout, the panel, pausing, the pointer's path and ranks.
import { readFile } from "node:fs/promises";
import { Client, TINY } from "../support/api";
import { WALL, WALL_REST } from "../support/boards";
import { boxOf } from "../support/game";
import { begin, win } from "../support/ranked";
import { expect, test } from "../support/test";

test("quick ranked restarts are quiet, count as not won, and take one row of the profile; a win gives its rank", async ({
  game,
  page,
  startServer,
}) => {
  const server = await startServer({ config: TINY });
  const client = new Client(server.url);
  await client.signUp();
  await client.lendTo(page.context());
  await begin(game, `${server.url}/?board=expert&ranked=1`);
  for (const key of ["F2", "r"]) {
    const givenUp = page.waitForResponse("**/give-up");
    await page.keyboard.press(key);
    await givenUp;
    await expect(page.locator(".messages")).not.toContainText("unfinished");
    if (key === "F2") await game.open("C3");
    await game.expectState("C3", key === "F2" ? "open" : "covered");
  }
  await expect(await game.unfinished()).toHaveCount(0);
  await begin(game, `${server.url}/?board=beginner&no_guess=1&ranked=1`);
  await win(game, "5x5/4");
  await page.getByRole("link", { name: "Rank 1 in Scores" }).click();
  await expect(page.getByRole("columnheader", { name: "3BV" })).toBeVisible();
  await expect(page.locator("tbody time")).toHaveText(/^\w{3} \d+, \d{4}$/);
  const profile = await page.locator("tbody .name a").getAttribute("href");
  await page.goto(`${server.url}${profile}?public=1`);
  await expect(page.getByText("2 games restarted early")).toBeVisible();
  await expect(page.locator(".figures")).toContainText("33%");
});

test("keys switch the level, and the counters stand on the board at any cell size", async ({ game, page }) => {
  await game.visit();
  for (const [key, cells, size] of [
    ["1", 81, "16"],
    ["3", 480, "23"],
    ["2", 256, "96"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(game.cells()).toHaveCount(cells);
    await game.inSettings((dialog) => dialog.getByLabel("Exact size").fill(size));
    await expect.poll(() => game.cellSize("A1")).toBe(Number(size));
    const [counters, board, dock] = await Promise.all(
      [".status-bar", ".board", ".dock"].map((part) => boxOf(page.locator(part))),
    );
    expect(board!.y - counters!.y - counters!.height).toBeLessThan(10);
    expect(board!.width).toBeLessThan(Math.max(260, Number(size) * 30 + 40));
    expect(dock!.x - board!.x - board!.width).toBeCloseTo(24, 0);
  }
});

test("the panel estimates while the game is on, is exact at its end, and lists the sitting", async ({ game, page }) => {
  await game.load(WALL);
  await game.turnOn("Speed panel");
  await game.open("A1");
  await expect(page.getByTestId("speed-efficiency")).toHaveText("≈100%");
  await game.flag("E2");
  await game.open(...WALL_REST);
  await expect(page.getByTestId("speed-clicks")).toHaveText("10");
  await expect(page.getByTestId("speed-efficiency")).toHaveText("90%");
  await game.reload();
  await expect(page.getByText("This sitting: 1 won of 1")).toBeVisible();
});

test("a pause and the dialogs hide the board and stop the clock", { tag: "@both" }, async ({ game, page }) => {
  await page.clock.install();
  await game.load(WALL);
  await game.open("A1");
  for (const [stop, goOn] of [
    [game.button("Pause"), "Continue"],
    [game.button("Settings"), "Close"],
    [game.chooser, "Close"],
  ] as const) {
    await stop.click();
    await expect(game.cell("D1")).toBeHidden();
    await page.clock.fastForward(100_000);
    await game.button(goOn).first().click();
    await expect(game.cell("D1")).toBeVisible();
  }
  expect(Number(await game.timer.textContent())).toBeLessThan(60);
});

test("a refused chord can be silenced", async ({ game, page }) => {
  await game.load(WALL);
  await game.inSettings((dialog) => dialog.getByLabel("Say why a chord").uncheck());
  await game.look();
  await game.open("A1", "D1");
  await expect(game.moves).toHaveText("2");
  await expect(page.locator(".toast, .refused-chord")).toHaveCount(0);
});

test("a game's own replay has the pointer's path, in Review, from Progress and in a file", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  for (const cell of ["A5", "C2", "F5"]) {
    await game.hover(cell);
    await page.waitForTimeout(50);
  }
  await game.open("E2");
  await game.button("Review").click();
  await game.button("Next move").click();
  // A5's middle, in thousandths of a cell.
  const path = /\b(469|531) 4(469|531)\b/;
  await expect(page.locator(".trail path")).toHaveAttribute("d", path);
  await page.goto("/progress");
  await page.getByRole("link", { name: "Replay of" }).click();
  await expect(page.locator(".trail path")).toHaveAttribute("d", path);
  await game.button("Details").click();
  const [file] = await Promise.all([page.waitForEvent("download"), game.button("Save as RAWVF").click()]);
  expect((await readFile(await file.path(), "utf8")).match(/ mv /g)?.length).toBeGreaterThanOrEqual(3);
});

test("a board that fits the screen takes all the room, not that of the board before it", async ({ game, page }) => {
  await game.visit("/?board=beginner");
  await game.chooser.click();
  await page.getByRole("group", { name: "Fit the screen" }).getByRole("button", { name: "Easy" }).click();
  await expect.poll(async () => (await boxOf(game.grid)).width).toBeGreaterThan(900);
  expect(await game.hidden()).toEqual([0, 0]);
});

test("a double press on Pause pauses, and one on Continue makes no move", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.button("Pause").dblclick({ delay: 40 });
  await game.look();
  await expect(game.cell("D1")).toBeHidden();
  await game.button("Continue").dblclick({ delay: 40 });
  await game.look();
  await expect(game.cell("D1")).toBeVisible();
  await expect(game.moves).toHaveText("1");
});
