// Times Progress with 200 games stored and with 20,000, as part of `browser.mjs`: a browser and a site in,
// the medians and their ratios out. The games are copies of one that is really played, replay and all.
import { readFileSync } from "node:fs";

/** Opening A1 and then B1 and B2 wins it. */
const GAME = "/?board=2x2/1&mines=BA";
export const SIZES = [200, 20_000];
const KEPT_REPLAYS = 2000;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Wins a game, and gives the time from the last release until the result shows and until the game is stored. */
export async function win(page, origin) {
  await page.goto(origin + GAME);
  await page.waitForSelector("[data-ready]");
  await page.waitForTimeout(1500);
  for (const name of ["A1", "B1"]) await page.click(`[data-cell=${name}]`);
  const times = await page.evaluateHandle(() => {
    const until = async (isDone) => {
      while (!isDone()) await new Promise((done) => setTimeout(done));
      return performance.now();
    };
    const time = async ({ timeStamp }) => {
      const shown = await until(() => document.querySelector("[data-testid=result]"));
      const stored = await until(() => !Object.keys(localStorage).some((key) => key.includes(".ended.")));
      return { shown: shown - timeStamp, stored: stored - timeStamp };
    };
    return { ready: new Promise((done) => addEventListener("pointerup", (event) => done(time(event)))) };
  });
  await page.click("[data-cell=B2]");
  return times.evaluate(({ ready }) => ready);
}

/** From the start of navigation until the list of games is on the page. */
async function open(page, origin) {
  await page.goto(`${origin}/progress`, { waitUntil: "commit" });
  const time = await page.waitForFunction(() => document.querySelector("[aria-label=Games] td") && performance.now());
  return time.jsonValue();
}

export const newBrowser = (browser) => browser.newContext({ serviceWorkers: "block" });

/** A page whose browser holds this many games. */
export async function pageWithGames(context, origin, count) {
  const page = await context.newPage();
  await win(page, origin);
  await open(page, origin);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const file = JSON.parse(readFileSync(await download.path(), "utf8"));
  const [game] = file.games;
  const copy = (_, index) => ({
    ...game,
    id: `copy${index}`,
    origin: "fresh",
    ended_ms: game.ended_ms - (index + 1) * 3_600_000,
  });
  const games = Array.from({ length: count - 1 }, copy);
  const replays = Object.fromEntries(games.slice(0, KEPT_REPLAYS).map(({ id }) => [id, file.replays[game.id]]));
  const buffer = Buffer.from(JSON.stringify({ ...file, games, replays }));
  const began = performance.now();
  await page.setInputFiles("input[type=file]", { name: "games.json", mimeType: "application/json", buffer });
  await page
    .getByTestId("games-played")
    .filter({ hasText: count.toLocaleString("en") })
    .waitFor({ timeout: 300_000 });
  return { page, imported: performance.now() - began, opened: [], shown: [], stored: [] };
}

export async function timeProgress(browser, origin, samples, report) {
  const browsers = [];
  for (const count of SIZES) browsers.push(await pageWithGames(await newBrowser(browser), origin, count));
  // In turns, so that a slow spell of the machine falls on both.
  for (let sample = 0; sample < samples * 3; sample++) {
    for (const { page, opened, shown, stored } of browsers) {
      const times = await win(page, origin);
      shown.push(times.shown);
      stored.push(times.stored);
      opened.push(await open(page, origin));
    }
  }
  for (const [name, key] of [
    ["Progress opens", "opened"],
    ["A win's result shows", "shown"],
    ["A win is in IndexedDB", "stored"],
    ["Importing", "imported"],
  ]) {
    const [few, many] = browsers.map((one) => median([one[key]].flat()));
    report(
      `${name}, ${SIZES.join(" / ")} games`,
      `${few.toFixed(0)} / ${many.toFixed(0)} ms, or ${(many / few).toFixed(2)}x`,
    );
  }
  for (const { page } of browsers) await page.context().close();
}
