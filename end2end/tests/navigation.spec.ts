// Finding one's way: the places by name, the start screen, Back, the way back to a race, and files dropped anywhere.
import type { Page } from "@playwright/test";
import { Client } from "../support/api";
import { WALL, WALL_OPENED, WALL_REST } from "../support/boards";
import { RAWVF, drop } from "../support/files";
import { history, upload } from "../support/progress";
import { Racer, expect, join, test } from "../support/race";

const place = (page: Page, name: string) => page.getByRole("navigation", { name: "Site" }).getByRole("link", { name });

test(
  "the first screen names the site, its places, the daily board's state and the player",
  { tag: "@both" },
  async ({ game, page, context, server }) => {
    await game.visit();
    for (const name of ["Minesweeper", "Daily", "waiting", "Learn", "Friends", "Scores", "Me", "guest", "Settings"]) {
      await expect(page.locator("header")).toContainText(name, { useInnerText: true });
    }
    const client = new Client(server.url);
    const name = await client.signUp();
    for (const daily of ["square", "hex"]) await client.lose(await client.begin({ daily }));
    await client.lendTo(context);
    await game.reload();
    await expect(page.getByTestId("who")).toHaveText(name);
    await expect(page.getByTestId("daily-note")).toHaveText("done");
  },
);

test("every page is two presses away, and none leaves the focus on the body", async ({
  game,
  page,
  context,
  server,
}) => {
  const client = new Client(server.url);
  await client.signUp();
  await client.lendTo(context);
  await game.visit();
  const under = {
    Learn: ["Tutorial", "Drills", "Puzzles", "Analyse", "How to play"],
    Me: ["Account"],
    Daily: [],
    Scores: [],
    Friends: [],
  };
  for (const [first, seconds] of Object.entries(under)) {
    await place(page, first).click();
    await expect(place(page, first)).toHaveAttribute("aria-current", "true");
    for (const second of seconds) {
      await page.getByRole("main").getByRole("link", { name: second }).first().click();
      await expect(page).toHaveTitle(new RegExp(second));
      await expect(page.locator("main:focus-within")).toHaveCount(1);
      await page.goBack();
    }
  }
});

test("the start screen shows squares and hexagons without scrolling", { tag: "@both" }, async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  await game.unfinished();
  for (const name of [/^Classic/, /^Dense/, /^Hex Hard/])
    await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
});

test("Back closes a dialog, then the review, and keeps the result and the review's place", async ({ game, page }) => {
  await page.goto("/help");
  await game.load(WALL);
  await game.open("A1", ...WALL_REST);
  await game.button("Review").click();
  await game.button("Next move").click();
  await game.button("Details").click();
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.getByTestId("finding")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("verdict")).toContainText("Move 2 of");
  await game.button("Details").click();
  await game.look();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByTestId("verdict")).toBeVisible();
  await page.goBack();
  await expect(game.result).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/help");
});

test("a dialog that was closed by its button costs no press of Back or Forward, even after a reload", async ({
  game,
  page,
}) => {
  await page.goto("/learn");
  await page.getByRole("banner").getByRole("link", { name: "Play" }).click();
  for (let times = 0; times < 2; times++) await game.inSettings(() => game.look());
  await game.reload();
  await place(page, "Me").click();
  await expect(page).toHaveURL("/progress");
  for (const [go, path] of [
    ["goBack", "/"],
    ["goBack", "/learn"],
    ["goForward", "/"],
    ["goForward", "/progress"],
  ] as const) {
    await page[go]();
    await expect(page).toHaveURL(path);
  }
});

test(
  "a drag paints in Analyse, and the position is still there after another page",
  { tag: "@both" },
  async ({ game, page, fingers, hasTouch }) => {
    await game.visit("/analyse");
    await game.button("3").click();
    const [from, to] = [await game.centre("A4"), await game.centre("D4")];
    if (hasTouch) {
      await fingers.land(from);
      await fingers.slide({ x: to.x - from.x, y: 0 });
      await fingers.lift();
    } else {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    }
    const painted = ["00000", "12221", "#####", "3333#"];
    await game.expectRows(painted);
    await place(page, "Learn").click();
    await expect(page).toHaveURL("/learn");
    await page.goBack();
    await game.expectRows(painted);
    await place(page, "Learn").click();
    await page.getByRole("link", { name: "Analyse" }).click();
    await game.expectRows(painted);
    await expect(page).toHaveURL(/position=/);
    await page.goBack();
    await expect(page).toHaveURL("/learn");
  },
);

test("Progress sorts and filters, and comes back as it was left", async ({ game, page }) => {
  await page.goto("/progress");
  await upload(page, history(20));
  await expect(page.getByTestId("games-played")).toHaveText("20");
  await game.load(WALL);
  await game.open("A1", "E2");
  await place(page, "Me").click();
  await page.getByRole("combobox").selectOption("Beginner");
  await page.getByRole("group", { name: "Sort by" }).getByRole("button", { name: "3BV", exact: true }).click();
  await game.button("Won").click();
  await place(page, "Learn").click();
  await expect(page).toHaveURL("/learn");
  await page.goBack();
  const rows = page.getByRole("table", { name: "Games" }).locator("tbody tr");
  await expect(rows).toHaveCount(15);
  await expect(rows.first().getByRole("cell")).toHaveText([
    /^Jan 1, 2026, 1:00\sPM$/,
    /^Won/,
    "34.000",
    "21",
    "0.62",
    "70%",
  ]);
  await game.button("Ranked").click();
  await expect(page.getByText("No such game")).toBeVisible();
});

test("a racer on another page has a way back, and is brought back for the round", async ({ game, page, site }) => {
  const host = await Racer.host(site.url, "Ann");
  const room = `${site.url}/race/${host.race}`;
  await join(game, room, "Bo");
  await Racer.join(site.url, host.race, "Cy");
  await expect(page.getByTestId("race-news")).toContainText("Cy");
  await place(page, "Scores").click();
  await page.getByRole("link", { name: "Back to the race" }).click();
  await expect(page).toHaveURL(room);
  await page.goto(`${site.url}/help`);
  await expect(page.getByText("You are in a race.")).toBeVisible();
  await host.start();
  await expect(page).toHaveURL(room);
  await expect(game.announcement).toContainText("Go. Open");
  await expect(page.locator("[data-mark=start]")).toBeFocused();
  await place(page, "Learn").click();
  await expect(page.getByText("Your round is under way.")).toBeVisible();
  await expect(page).toHaveURL(/learn$/);
});

test("a replay can be dropped on any page, and the game waits", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1");
  // The chunk that names the player takes dropped files too.
  await expect(page.getByTestId("who")).toHaveText("guest");
  await drop(page, "not a replay");
  await expect(page.getByRole("alert")).toContainText("That did not open.");
  await drop(page, RAWVF);
  await expect(page.getByTestId("verdict")).toContainText("Move 1 of 3");
  await drop(page, RAWVF.split("\n0.4")[0]!);
  await expect(page.getByTestId("verdict")).toContainText("Move 1 of 1");
  await page.goBack();
  await game.expectRows(WALL_OPENED);
});
