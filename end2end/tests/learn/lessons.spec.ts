// Lessons and their exercises, the run of puzzles, and the way to a lesson from a hint.
import { WALL, WALL_OPENED } from "../../support/boards";
import { Study } from "../../support/study";
import { expect, test } from "../../support/test";

test(
  "every lesson opens from the list, and its words fit beside the whole board",
  { tag: "@phone" },
  async ({ page }) => {
    test.slow();
    const study = new Study(page);
    await page.goto("/learn");
    await expect(page.getByRole("link", { name: /^Puzzles/ })).toBeVisible();
    const paths = await page
      .locator("a[href^='/learn/']")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")!));
    expect(paths.length).toBeGreaterThanOrEqual(14);
    const overflow = async () => [
      ...(await study.hidden()),
      await page.locator(".tutor").evaluate((box) => box.scrollHeight - box.clientHeight),
    ];
    for (const path of paths) {
      await page.locator(`a[href='${path}']`).click();
      await study.ready();
      expect.soft(await overflow(), `${path}, the example`).toEqual([0, 0, 0]);
      await study.goOn("Try it");
      await study.button("Show me").click();
      await expect(study.reply).toContainText(/^(?!Solve \d with)./);
      expect.soft(await overflow(), `${path}, an exercise`).toEqual([0, 0, 0]);
      await page.goBack();
    }
  },
);

test("a question of two lines and a proof of seven clues fit together", { tag: "@phone" }, async ({ page }) => {
  const study = new Study(page);
  await study.visit("/learn/chains");
  await study.goOn("Try it");
  // Few exercises have words this long, so they are put in.
  const write = (element: Element, words: string) => void (element.textContent = words);
  await study.prompt.evaluate(write, "Open each cell that must be safe, and flag each that must be a mine.");
  await study.reply.evaluate(
    write,
    "This is a chain of clues. Every way to satisfy the 2 at C6, the 2 at D4, the 1 at A5, the 1 at E1, the 2 at E2, " +
      "the 1 at C2 and the 2 at C3 together uses D6, so D6 is a mine.",
  );
  expect(await page.locator(".tutor").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test(
  "a guess is refused with a layout that fits, and three clean solutions finish the lesson",
  { tag: "@both" },
  async ({ page }) => {
    const study = new Study(page);
    await study.visit("/learn/1-2-1");
    await expect(page).toHaveTitle("1-2-1 · Minesweeper");
    await study.goOn("Try it");
    const [rows, { safe, mines }] = [await study.rows(), await study.truth()];
    const doubtful = (await study.names("[data-state=covered]")).find((name) => ![...safe, ...mines].includes(name))!;
    await study.open(doubtful, doubtful);
    await expect(study.reply).toContainText(`${doubtful} could be a mine`);
    expect(await study.names("[data-mark=mine]")).toEqual([doubtful]);
    await expect(page.getByText(`${(await study.names("[data-mark=supposed]")).length + 1} mines left`)).toBeVisible();
    await study.expectRows(rows);
    await study.goOn("Try again");
    await study.solve();
    await expect(study.stage).toHaveText("0 of 3 solved");

    for (const stage of ["1 of 3 solved", "2 of 3 solved", "Done"]) {
      await study.goOn(stage === "Done" ? "Try it" : "Next");
      await study.solve();
      await expect(study.stage).toHaveText(stage);
      if (stage === "2 of 3 solved") await study.reload();
    }
    await study.reload();
    await expect(study.stage).toHaveText("Done");
    await page.goto("/learn");
    await expect(page.locator("a[href='/learn/1-2-1']")).toContainText("Done");
  },
);

test("puzzles harden with the streak, which help ends, and the longest run is kept", async ({ page }) => {
  const study = new Study(page);
  // The first level may be on hexagons, so the run is given one fixed row of chances.
  await page.addInitScript(() => {
    let draws = 0;
    Math.random = () => (2 * ++draws + 0.5) / 0xffffffff;
  });
  await study.visit("/puzzles");
  await study.look();
  for (const stage of ["Level 1 · streak 1", "Level 2 · streak 2"]) {
    await study.solve();
    await expect(study.stage).toHaveText(stage);
    await study.goOn("Next");
  }
  await study.reload();
  await expect(study.stage).toHaveText("Level 2 · streak 2");
  await study.button("Show me").click();
  await expect(study.stage).toHaveText("Level 1 · streak 0");
  await page.goto("/learn");
  await expect(page.getByRole("link", { name: /^Puzzles/ })).toContainText("Your longest is 2");
});

test("a hint names its pattern, and the lesson does not cost the game", { tag: "@both" }, async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  for (let press = 0; press < 2; press++) await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toContainText("This is a 1-1.");
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect(page).toHaveURL("/learn/1-1");
  await page.getByRole("link", { name: "My game" }).click();
  await game.expectRows(WALL_OPENED);
  await expect(game.moves).toHaveText("1");
});

test(
  "Why? proves a cell a step at a time or gives its risk, in a game and in its review",
  { tag: "@both" },
  async ({ game, page }) => {
    const words = page.getByTestId("hint");
    await game.load(WALL);
    await game.open("A1");
    await game.button("Why?").click();
    await expect(game.button("Open")).toHaveAttribute("aria-pressed", "false");
    await game.open("F3");
    await expect(words).toContainText(/^F3 is safe\. Step 1 of \d/);
    await game.button("Next step").click();
    await expect(words).toContainText("Step 2 of");
    await game.expectRows(WALL_OPENED);
    await game.button("Open").click();
    await expect(words).toBeHidden();

    await game.load([".*..", "....", "....", "...*"]);
    await game.open("A1", "B1");
    await game.button("Review").click();
    await game.look();
    await game.open("B2");
    await expect(words).toContainText("B2 could be a mine: the risk is 33%");
    expect([await game.names("[data-mark=mine]"), (await game.names("[data-mark=supposed]")).length]).toEqual([
      ["B2"],
      1,
    ]);
    await game.button("Next move").click();
    await expect(page.getByTestId("verdict")).toContainText("Move 2 of 2");
  },
);

test("a mistake comes back as a drill, and again a day after it is solved", { tag: "@both" }, async ({ page }) => {
  const study = new Study(page);
  await study.load(WALL);
  await study.open("A1", "E2");
  await expect(study.result).toBeVisible();
  await study.visit("/drills");
  await study.expectRows(WALL_OPENED);
  expect(await study.names("[data-mark=played]")).toEqual(["E2"]);
  await study.look();
  await study.open("E3");
  await expect(study.prompt).toContainText("Solved cleanly");
  await study.button("Next").click();
  await expect(page.getByText("The next comes back in 24 hours.")).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await study.reload();
  await study.expectRows(WALL_OPENED.map((row) => [...row].reverse().join("")));
});
