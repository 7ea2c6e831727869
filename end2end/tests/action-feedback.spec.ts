// Every action gets feedback: in motion, in words, and at a win. Animations only overlay cells that are
// correct already.
import type { Page } from "@playwright/test";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { type Game, boxOf, middleOf } from "../support/game";
import { rowsWith } from "../support/layout";
import { finish } from "../support/storage";
import { expect, test } from "../support/test";

/** Holds every animation at its start. */
async function freeze(game: Game) {
  await game.preloaded();
  await (await game.page.context().newCDPSession(game.page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
}

const animations = (page: Page) =>
  page.evaluate(() => [...new Set(document.getAnimations().map((playing) => (playing as CSSAnimation).animationName))]);

const BOARDS = [
  { name: "squares", rows: WALL, first: "A1", mine: "E2" },
  { name: "hexagons", rows: rowsWith({ radius: 3 }, ["F1", "F2", "G2"]), first: "B6", mine: "F2" },
  {
    name: "a broad board",
    rows: rowsWith({ columns: 30, rows: 16 }, ["O1", "O2", "P2", "Q2", "Q1"]),
    first: "O8",
    mine: "P2",
  },
];
for (const { name, rows, first, mine } of BOARDS) {
  test(
    `on ${name} a cascade ripples outwards and a loss starts at its mine, and neither holds up a move`,
    { tag: "@both" },
    async ({ game, page }) => {
      await game.load(rows);
      await freeze(game);
      await game.open(first);
      const rings = page.locator(".wave path");
      await expect(rings).not.toHaveCount(0);
      const delays = await rings.evaluateAll((all) =>
        all.map((ring) => parseFloat(getComputedStyle(ring).animationDelay)),
      );
      expect(delays.every((delay, ring) => ring === 0 || delay > delays[ring - 1]!)).toBe(true);
      expect(delays.at(-1)).toBeLessThan(0.3);
      const [inner, origin] = [await boxOf(rings.first()), await game.centre(first)];
      expect(Math.hypot(inner.x + inner.width / 2 - origin.x, inner.y + inner.height / 2 - origin.y)).toBeLessThan(
        await game.cellSize(first),
      );

      await game.open(mine);
      await expect(game.status).toHaveText("Game Over: Loss");
      const [blast, hit] = [await middleOf(page.locator(".blast")), await game.centre(mine)];
      expect(Math.hypot(blast.x - hit.x, blast.y - hit.y)).toBeLessThan(2);
    },
  );
}

test("a flag plants, and a chord that cannot fire says and shows why", async ({ game, page }) => {
  await game.load(WALL);
  await freeze(game);
  await game.open("A1", "D3");
  await expect(page.locator(".messages")).toHaveText("D3 needs 2 more flags before it can open its neighbours.");
  await expect(game.announcement).toContainText("D3 needs 2 more flags");
  expect(await animations(page)).toContain("blink");
  await game.flag("E1", "E2");
  await expect(page.locator(".messages")).toHaveText("");
  expect(await animations(page)).toContain("plant");
  await game.open("D1");
  await expect(page.locator(".messages")).toHaveText("D1 has 1 flag too many.");
});

test(
  "a win flags the mines and zeroes the counter, and its result leads with the time",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.load(WALL);
    await game.open("A1", ...WALL_REST);
    for (const visit of ["won", "reloaded"]) {
      await expect.poll(() => game.names("[data-state=flagged]"), visit).toEqual(["E2", "E4"]);
      await expect(game.minesLeft).toHaveText("0");
      await expect(game.moves).toHaveText("9");
      await expect(game.result).toHaveText(/^\d+\.\d{3} s/);
      await game.reload();
    }
    await expect(game.result).toBeVisible();
    await expect(page.locator(".confetti")).toHaveCount(0);
    expect((await boxOf(game.button("Play again"))).width).toBeGreaterThan(
      3 * (await boxOf(game.button("Share"))).width,
    );
  },
);

test("the result explains its terms", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1", ...WALL_REST);
  await game.button("More figures, and what they mean").click();
  await expect(game.page.getByRole("dialog")).toContainText(
    /3BV9The fewest opens.*Left9.*Openings1.*ZiNi\d.*IOE1\.00.*Correctness1\.00/,
  );
  await game.button("Close").click();
  await expect(game.result.getByText("You cleared the board!")).toBeVisible();
});

test("a win is celebrated, and a best more so", async ({ game, page }) => {
  const pieces = async () => {
    await expect(page.locator(".confetti i")).not.toHaveCount(0);
    return page.locator(".confetti i").count();
  };
  await game.load(WALL);
  await game.open("A1", ...WALL_REST);
  const plain = await pieces();
  await game.visit("/?board=5x5/15");
  await game.open("C3");
  await finish(game);
  expect(await pieces()).toBeGreaterThan(plain * 2);
  await expect(page.locator(".confetti i")).toHaveCount(0);
});

test("with Motion turned off nothing is animated", async ({ game, page }) => {
  await game.load(WALL);
  await game.inSettings((dialog) => dialog.getByLabel("Motion").uncheck());
  await game.reload();
  await freeze(game);
  await game.open("A1");
  await game.flag("E2");
  await game.expectRows(WALL_OPENED.with(1, "0001F#"));
  expect(await animations(page)).toEqual([]);
  await game.open(...WALL_REST);
  await expect(game.result).toBeVisible();
  expect(await animations(page)).toEqual([]);
});

test(
  "Classic is a skin that moves nothing, with LED counters and square bevels",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.visit();
    const places = () => Promise.all([game.grid, game.timer, game.button("New game"), game.button("Hint")].map(boxOf));
    const before = await places();
    await game.inSettings((dialog) => dialog.getByRole("button", { name: "Classic" }).click());
    await expect(game.cell("A1")).toHaveCSS("border-radius", "0px");
    await expect
      .poll(() => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`)))
      .toEqual(["LED loaded"]);
    await expect(game.minesLeft).toHaveText("15");
    expect(await places()).toEqual(before);
  },
);
