// Which language a page is in: the browser's, the address's and the picker's, online and from the offline cache.
import type { Page } from "@playwright/test";

import { WALL } from "../../support/boards";
import { Game } from "../../support/game";
import { LANGUAGES, message } from "../../support/languages";
import { layoutLink } from "../../support/layout";
import { NETWORK_NOISE, RANKED, answered, begin, win } from "../../support/ranked";
import { expect, test } from "../../support/test";

async function expectLanguage(page: Page, language: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expect(page.locator("html")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
  await expect(page.locator("header nav")).toContainText(message(language, "place-learn"));
}

/** It reads no word of the present language. */
async function pick(page: Page, language: string): Promise<Game> {
  await page.locator("header [data-icon=language]").click();
  await page.getByRole("button", { name: message(language, "language-name") }).click();
  await expectLanguage(page, language);
  const game = new Game(page, language);
  await game.look();
  return game;
}

function keptCatalogues(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    const pages = requests.flat().flatMap(({ url }) => /\/offline\?lang=(.*)/.exec(url)?.[1] ?? []);
    const catalogues = requests.flat().flatMap(({ url }) => /([\w-]+)\.ftl$/.exec(url)?.[1] ?? []);
    // A language is whole once its last page is kept.
    return catalogues.map((language) => (pages.includes(language) ? language : `part of ${language}`)).sort();
  });
}

async function expectKept(page: Page, languages: string[]): Promise<void> {
  await expect.poll(() => keptCatalogues(page)).toEqual(languages);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the first paint is German, with no script", async ({ page, problems }) => {
    problems.allow(/Failed to load resource/);
    await page.route("**/*.ftl", (route) => route.abort());
    await page.goto("/");
    await expectLanguage(page, "de");
    await expect(page.getByRole("alert")).toHaveText(message("de", "document-unloaded"));
  });

  test("an address keeps its language from page to page, and is nobody's choice", async ({ game, page }) => {
    await game.visit("/?lang=FR");
    await new Game(page, "fr").goTo("Scores");
    await expect(page).toHaveURL(/leaderboards\?lang=fr$/);
    await expect(page.locator("main")).toContainText(message("fr", "leaderboard-all-time"));
    await page.reload();
    await expectLanguage(page, "fr");
    await page.goBack();
    await expect(page).toHaveURL(/\/\?lang=fr$/);
    await game.visit("/");
    await expectLanguage(page, "de");
  });

  test("a choice replaces the address's language, and outlives the tab @both", async ({ game, page, context }) => {
    await game.visit("/?lang=fr");
    await pick(page, "ar");
    await expect(page).toHaveURL(/\/$/);
    const other = await context.newPage();
    await other.goto("/help");
    await expectLanguage(other, "ar");
  });
});

test("the picker names each language in itself", async ({ game, page }) => {
  await game.visit();
  await game.button("Language").click();
  for (const language of LANGUAGES)
    await expect(page.locator(`dialog [lang=${language}]`)).toHaveText(message(language, "language-name"));
  await expect(page.locator("dialog [aria-pressed=true]")).toHaveText("English");
});

test("a change of language keeps the game and its hint, even with no storage", async ({ game, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await game.load(WALL);
  await game.open("A1");
  await game.button("Hint").click();
  await expect(page.getByTestId("hint")).toContainText("safe cell");
  const rows = await game.rows();

  const russian = await pick(page, "ru");
  await russian.expectRows(rows);
  await expect(page.getByTestId("hint")).toHaveText(/^[^a-z]+$/);
  await russian.open("E2");
  await russian.expectState("E2", "exploded");
});

test("a ranked game goes on in another language", async ({ game, page }) => {
  await begin(game, RANKED);
  await answered(game);
  await win(await pick(page, "ja"));
});

test("a position that is being drawn outlives a change of language", async ({ game, page }) => {
  await game.visit("/analyse?lang=en");
  await game.button("Flag").click();
  await game.open("B2");
  await game.expectState("B2", "flagged");
  await (await pick(page, "es")).expectState("B2", "flagged");
});

test("a half-solved puzzle and its help outlive a change of language", async ({ game, page }) => {
  await game.visit("/puzzles");
  await game.button("Show me").click();
  await expect(page.getByTestId("reply")).not.toBeEmpty();
  const shown = async () => [await game.rows(), await game.names("[data-mark]")];
  const before = await shown();
  await pick(page, "ru");
  expect(await shown()).toEqual(before);
  await expect(page.getByTestId("reply")).toHaveText(/^[^a-z]+$/);
});

test("a finished game stays on the board", async ({ game, page }) => {
  await game.load(WALL);
  await game.open("A1", "E2");
  await (await pick(page, "fr")).expectState("E2", "exploded");
  await expect(game.result).toBeVisible();
});

test("a language that does not arrive changes nothing", async ({ game, page, problems }) => {
  problems.allow(/Failed to load resource/);
  await game.visit();
  await page.route("**/de.ftl", (route) => route.abort());
  await game.button("Language").click();
  await game.button("Deutsch").click();
  await expect(page.getByRole("alert")).toContainText("stays as it is");
  await game.reload();
  await expectLanguage(page, "en");
});

test("Arabic mirrors the page but not the board @both", async ({ game, page }) => {
  await game.visit(`${layoutLink(WALL)}&lang=ar`);
  expect((await game.centre("A1")).x).toBeLessThan((await game.centre("B1")).x);
  const [brand, globe] = [page.locator(".brand"), page.locator("header [data-icon=language]")];
  expect((await brand.boundingBox())!.x).toBeGreaterThan((await globe.boundingBox())!.x);
  await game.flag("E2");
  await game.expectState("E2", "flagged");
  await game.cell("B2").focus();
  await page.keyboard.press("ArrowRight");
  await expect(game.cell("C2")).toBeFocused();
});

test.describe("with the service worker", () => {
  test.use({ locale: "es-MX", serviceWorkers: "allow" });

  test("one language is fetched and kept, and a choice reaches the cache", async ({
    game,
    page,
    context,
    startServer,
    problems,
  }) => {
    problems.allow(...NETWORK_NOISE);
    const fetched = new Set<string>();
    context.on("request", (request) => fetched.add(/([\w-]+)\.ftl$/.exec(request.url())?.[1] ?? "es"));
    const server = await startServer();
    await game.visit(server.url);
    await expectKept(page, ["es"]);
    expect([...fetched]).toEqual(["es"]);

    await pick(page, "zh-Hans");
    expect(await (await page.reload())!.text()).toContain(message("zh-Hans", "place-learn"));
    await expectKept(page, ["es", "zh-Hans"]);
    await server.stop();
    for (const path of ["/", "/tutorial"]) {
      expect(await (await page.goto(server.url + path))!.text()).toContain('lang="zh-Hans"');
      await game.ready();
      await expectLanguage(page, "zh-Hans");
    }
  });

  test("a link in another language keeps that one alone, and works offline", async ({
    game,
    page,
    startServer,
    problems,
  }) => {
    problems.allow(...NETWORK_NOISE);
    const server = await startServer();
    await game.visit(`${server.url}/?lang=ar`);
    await expectKept(page, ["ar"]);
    await server.stop();
    await game.reload();
    await expectLanguage(page, "ar");
    for (const query of ["?lang=AR-eg", ""]) {
      await game.visit(`${server.url}/${query}`);
      await expectLanguage(page, "ar");
    }
  });
});
