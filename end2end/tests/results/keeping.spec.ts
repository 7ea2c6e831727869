// Nothing in the browser's storage is dropped, or left behind, without telling the player.
import type { Page } from "@playwright/test";
import { Client } from "../../support/api";
import { WALL, WALL_REST } from "../../support/boards";
import type { Game } from "../../support/game";
import { download } from "../../support/progress";
import { stored } from "../../support/storage";
import { Study } from "../../support/study";
import { expect, test } from "../../support/test";

const LESSON = "/learn/1-2-1";

async function win(game: Game): Promise<void> {
  await game.load(WALL);
  await game.open("A1", ...WALL_REST);
  await expect(game.status).toHaveText("Victory");
}

/** Gives a function that counts how often this load of the page has asked the browser to keep its storage. */
async function watchPersist(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean(performance.mark("persist")));
  });
  return () => page.evaluate(() => performance.getEntriesByName("persist").length);
}

test("the browser is asked to keep the storage after a game, and not before", async ({ game, page }) => {
  const asked = await watchPersist(page);
  await game.load(WALL);
  await game.preloaded();
  expect(await asked()).toBe(0);
  await game.open("A1", ...WALL_REST);
  await expect.poll(asked).toBe(1);
});

test("the browser is asked to keep the storage after an exercise, and not before", async ({ page }) => {
  const [study, asked] = [new Study(page), await watchPersist(page)];
  await study.visit(LESSON);
  await study.goOn("Try it");
  expect(await asked()).toBe(0);
  await study.solve();
  await expect.poll(asked).toBe(1);
});

test("a lesson finished on full storage is listed as done, the page warns, and it is stored once there is room", async ({
  page,
  context,
}) => {
  const [study, warning] = [new Study(page), page.getByText("storage is full or blocked")];
  const row = (tab: Page) => tab.locator(`a[href='${LESSON}']`);
  await study.visit(LESSON);
  await page.evaluate(() => {
    for (let size = 2 ** 23, ballast = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  for (const button of ["Try it", "Next", "Next"]) {
    await study.goOn(button);
    await study.solve();
  }
  await expect(study.stage).toHaveText("Done");
  await expect(warning).toBeInViewport({ ratio: 1 });
  await page.goto("/learn");
  await expect(row(page)).toContainText("Done");
  await expect(warning).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("ballast"));
  await page.reload();
  await expect(row(page)).toContainText("Done");
  await expect(warning).toBeHidden();
  const other = await context.newPage();
  await other.goto("/learn");
  await expect(row(other)).toContainText("Done");
});

test("a worker that has lost its database gives way to a new one", async ({ game, page }) => {
  await win(game);
  await game.goTo("Me");
  await expect(page.getByTestId("games-played")).toHaveText("1");
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      };
    });
  }
  await page.goBack();
  await game.button("Retry").click();
  await game.look();
  await game.open("A1", "E2");
  await expect(game.status).toHaveText("Game Over: Loss");
  await game.goTo("Me");
  await expect(page.getByTestId("games-played")).toHaveText("2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test(
  "deleting a guest says what stays in the browser, and offers to erase that too",
  { tag: "@phone" },
  async ({ game, page, server }) => {
    const client = new Client(server.url);
    await client.create();
    await client.lendTo(page.context());
    await win(game);
    await game.visit("/?board=dense");
    await game.open("E5");
    await expect(game.cells("open")).not.toHaveCount(0);
    await game.choose();
    await game.button("Never").click();
    expect(await stored(page, "settings")).toContain('"hint_tiles":false');

    await page.goto("/account");
    await page.getByText("Delete them now").click();
    await expect(page.getByRole("form", { name: "Delete them now" })).toContainText(
      "Progress, bests, lessons, unfinished games and settings are kept in this browser",
    );
    await game.button("Delete my games").click();
    await page.getByRole("link", { name: "Erase them too", exact: true }).click();
    await expect(page.getByLabel("Also my unfinished games")).toBeChecked();
    await expect(page.getByTestId("games-played")).toHaveText("1");
    // With no connection, loading the page again could end on the browser's error page.
    const loadedAt = await page.evaluate(() => performance.timeOrigin);
    await game.button("Erase it all").click();
    await expect(page.getByText("Everything was erased.")).toBeInViewport();
    await expect(page.getByTestId("games-played")).toHaveText("0");
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

    await game.visit();
    await expect(game.chooser).toContainText("Classic");
    await expect(await game.unfinished()).toHaveCount(0);
    await game.unfold();
    await expect(game.button("On hex")).toHaveAttribute("aria-pressed", "true");
  },
);

test("Progress's export and its CSV have their types", async ({ game, page }) => {
  await win(game);
  await page.goto("/progress");
  await expect(page.getByTestId("games-played")).toHaveText("1");
  // A worker makes the files, and a download tells no type.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const addressOf = URL.createObjectURL.bind(URL);
      URL.createObjectURL = (blob) => (performance.mark((blob as Blob).type), addressOf(blob));
    });
  }
  for (const button of ["Export", "CSV"]) await download(page, button);
  const types = await Promise.all(
    page.workers().map((worker) => worker.evaluate(() => performance.getEntriesByType("mark").map(({ name }) => name))),
  );
  expect(types.flat()).toEqual(["application/json", "text/csv"]);
});
