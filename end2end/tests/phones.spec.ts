// Boards on phones: they fit the width, a broad one is drawn turned, and no message covers or moves one.
import type { Page } from "@playwright/test";
import { boxOf } from "../support/game";
import { rowsWith } from "../support/layout";
import { dealt } from "../support/storage";
import { expect, test } from "../support/test";

const PHONE = { tag: "@phone" };
const UPRIGHT = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
];
const focused = (page: Page) => page.locator("[data-cell]:focus");

for (const size of UPRIGHT) {
  test(
    `at ${size.width}x${size.height} Intermediate fits, and Expert pans only up and down`,
    PHONE,
    async ({ game, page }) => {
      await page.setViewportSize(size);
      await game.visit("/?board=intermediate");
      expect(await game.hidden()).toEqual([0, 0]);
      await game.visit("/?board=expert");
      expect(await game.hidden()).toEqual([0, expect.any(Number)]);
      expect(await game.cellSize("O8")).toBeGreaterThanOrEqual(21);
      await expect(page.locator(".board")).toHaveAttribute("data-more", /top|bottom/);
    },
  );

  test(
    `at ${size.width}x${size.height} a board fitted to the screen fills it, and is then like any other`,
    PHONE,
    async ({ game, page }) => {
      await page.setViewportSize(size);
      await game.visit();
      await game.chooser.click();
      await page.getByRole("group", { name: "Fit the screen" }).getByRole("button", { name: "Hard" }).click();
      await expect(game.chooser).toContainText(/\d+x\d+\/\d+/);
      const [board, room, cell] = [
        await boxOf(game.grid),
        await boxOf(page.locator(".board")),
        await game.cellSize("A1"),
      ];
      expect([await game.hidden(), cell >= 33]).toEqual([[0, 0], true]);
      expect(Math.max(room.width - board.width, room.height - board.height)).toBeLessThan(cell * 2);
      const cells = await game.cells().count();
      expect(Number(await game.minesLeft.textContent()) / cells).toBeCloseTo(0.206, 1);
      await page.setViewportSize({ width: size.height, height: size.width });
      await game.reload();
      await expect(game.cells()).toHaveCount(cells);
    },
  );
}

test(
  "on a small phone on its side, a board fitted in Expert's place gets Expert's room",
  PHONE,
  async ({ game, page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await game.visit("/?board=expert");
    await game.chooser.click();
    await page.getByRole("group", { name: "Fit the screen" }).getByRole("button", { name: "Hard" }).click();
    await expect(game.chooser).toContainText(/1\dx\d+\/\d+/);
    expect(await game.cellSize("A1")).toBeGreaterThanOrEqual(33);
  },
);

test(
  "the start screen starts the mode that it shows, from a daily board and for a fitted one",
  PHONE,
  async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.visit("/?daily=square");
    await game.choose();
    await game.button("Ranked").click();
    await page.getByRole("button", { name: "Beginner" }).click();
    await expect(game.chooser).toContainText("Beginner ranked");
    await game.choose();
    const fitted = page.getByRole("group", { name: "Fit the screen" }).getByRole("button", { name: "Easy" });
    // It has Classic's size and one of its counts of mines.
    await expect(fitted).toContainText(/10×10, 12\smines/);
    await fitted.click();
    await expect(game.chooser).toHaveText("Choose a board: Classic");
  },
);

test(
  "on turned Expert a cell keeps its name and its labels, and arrows follow the screen",
  PHONE,
  async ({ game, page }) => {
    await game.load(rowsWith({ columns: 30, rows: 16 }, ["P8", "A1"]));
    await game.open("O7");
    await expect(game.cell("O7")).toHaveText("1");
    const { x, y } = await game.centre("O7");
    const [letter, number] = [
      await boxOf(page.locator(".column-labels b").nth(14)),
      await boxOf(page.locator(".row-labels b").nth(6)),
    ];
    expect([letter.y + letter.height / 2, number.x + number.width / 2]).toEqual([y, x]);
    for (const [key, right, down] of [
      ["ArrowDown", 0, 1],
      ["ArrowRight", 1, 1],
      ["ArrowUp", 1, 0],
      ["ArrowLeft", 0, 0],
    ] as const) {
      await page.keyboard.press(key);
      const now = await game.centre((await focused(page).getAttribute("data-cell"))!);
      expect([Math.sign(now.x - x), Math.sign(now.y - y)], key).toEqual([right, down]);
    }
  },
);

test("turning the phone keeps the game, the last move and the place", PHONE, async ({ game, page }) => {
  await game.visit("/?board=expert");
  await game.cell("AB15").scrollIntoViewIfNeeded();
  await game.look();
  await game.open("AB15");
  await game.expectState("AB15", "open");
  const rows = await game.rows();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(game.cell("AB15")).toBeInViewport({ ratio: 0.99 });
  await game.frame.evaluate((frame) => frame.scrollTo(0, 0));
  await game.look();
  await page.setViewportSize({ width: 360, height: 640 });
  await game.settle();
  await expect(game.cell("C3")).toBeInViewport({ ratio: 0.99 });
  await game.expectRows(rows);
});

test(
  "a hint names the place as it is on the screen, whichever way the phone is held",
  PHONE,
  async ({ game, page }) => {
    // A1 is walled in by mines, so the mine count alone proves it safe.
    await game.load(rowsWith({ columns: 30, rows: 16 }, ["B1", "A2", "B2"]));
    await game.open("O8");
    await game.button("Hint").click();
    await expect(page.getByTestId("hint")).toHaveText("There is a safe cell at the top right.");
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.getByTestId("hint")).toHaveText("There is a safe cell at the top left.");
  },
);

for (const [board, first] of [
  ["intermediate", "H8"],
  ["expert", "O8"],
  ["medium", "G7"],
] as const) {
  test(
    `on ${board} a hint covers no cell that it marks, and neither its going nor a loss moves the board`,
    PHONE,
    async ({ game, page }) => {
      await game.visit(`/?board=${board}&no_guess=1&seed=3`);
      const frame = await boxOf(page.locator(".board"));
      await game.open(first);
      // The worker deals the board, and until then there is nothing to hint at.
      await game.expectState(first, "open");
      for (let press = 0; press < 3; press++) await game.button("Hint").click();
      await expect(page.locator("[data-mark=safe]")).toBeVisible();
      await game.look();
      await game.look();
      const hidden = await page.locator("[data-mark]").evaluateAll((marked) =>
        marked.filter((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
        }),
      );
      expect(hidden).toHaveLength(0);
      expect((await boxOf(page.locator(".hint"))).y).toBeGreaterThanOrEqual(frame.y + frame.height);

      const place = await boxOf(game.grid);
      await game.open(...(await game.names("[data-mark=safe]")));
      await expect(page.getByTestId("hint")).toBeHidden();
      const { mines } = await dealt(game);
      for (const name of await game.names("[data-state=covered]")) {
        const { y } = await game.centre(name);
        if (mines.includes(name) && y > frame.y + 60 && y < frame.y + frame.height - 40) await game.open(name);
      }
      await expect(game.result).toContainText("A mistake");
      await game.look();
      expect(await boxOf(game.grid)).toEqual(place);
    },
  );
}

test(
  "a board that pans reaches the dock, but ends above a result, with the mine in view",
  PHONE,
  async ({ game, page }) => {
    const mines = ["U", "V", "W", "X", "Y", "Z"].map((column) => `${column}8`);
    await game.load(rowsWith({ columns: 30, rows: 16 }, mines));
    await game.flag("O8");
    const [clear, dock] = [await boxOf(page.locator(".board")), await boxOf(page.locator(".tools"))];
    const places = await Promise.all(mines.map((name) => game.centre(name)));
    const low = places.findLastIndex(({ y }) => y < dock.y - 20);
    expect(places[low]!.y).toBeGreaterThan(clear.y + clear.height);
    await game.look();
    await game.open(mines[low]!);
    await expect(game.result).toBeVisible();
    await game.look();
    const [card, frame] = [await boxOf(page.locator(".outcome")), await boxOf(game.frame)];
    expect(frame.y + frame.height).toBeLessThanOrEqual(card.y);
    await expect(game.cell(mines[low]!)).toBeInViewport({ ratio: 0.99 });
  },
);

test(
  "cell size is a setting that outlasts a reload, and the edges show what it hides",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.visit("/?board=expert");
    await page.keyboard.press("+");
    await game.inSettings((dialog) => dialog.getByRole("button", { name: "Large" }).click());
    await expect.poll(() => game.cellSize("O8")).toBe(44);
    await expect(page.locator(".board")).toHaveAttribute("data-more", /top|bottom|left|right/);
    await game.reload();
    expect(await game.cellSize("O8")).toBe(44);
    await game.inSettings((dialog) => dialog.getByRole("button", { name: "Small" }).click());
    await expect.poll(() => game.cellSize("O8")).toBe(21);
    await game.cell("O8").press("+");
    await game.goTo("Me");
    await expect(page.getByTestId("games-played")).toBeVisible();
    await game.inSettings((dialog) => dialog.getByRole("button", { name: "Medium", exact: true }).click());
    await page.getByRole("banner").getByRole("link", { name: "Play", exact: true }).click();
    await game.ready();
    expect(await game.cellSize("O8")).toBe(32);
  },
);

test(
  "in play the screen holds the face and a dock of seven, and in ranked play only the switch",
  { tag: "@both" },
  async ({ game, page }) => {
    const controls = page.locator("main :is(button, select, a)");
    await game.visit();
    await game.open("E5");
    await expect(controls).toHaveText(["New game", "Undo", "Open", "Flag", "Hint", "Why?", "Odds", "Pause"]);
    await game.visit("/?board=beginner&ranked=1");
    await game.open("E5");
    await expect(controls).toHaveText(["New game", "Open", "Flag"]);
  },
);
