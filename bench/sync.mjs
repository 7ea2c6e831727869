// Times sync for an account with 200 games and one with 20,000, as part of `browser.mjs`: a browser and a site in, the
// medians and their ratios out. Each account has two browsers, of which one plays and the other watches Progress.
import { SIZES, median, newBrowser, pageWithGames, win } from "./progress.mjs";

const PASSWORD = "a benchmark's password";

const until = (page, testId, text) => page.getByTestId(testId).filter({ hasText: text }).waitFor({ timeout: 300_000 });

/** Runs in a page. It notes when the archive is asked what to send, and when it has stored a reply. */
function watchRounds() {
  const post = Worker.prototype.postMessage;
  globalThis.rounds = [];
  Worker.prototype.postMessage = function (message) {
    const ask = String(message.job?.[0]);
    if (ask.includes('"request":"Outgoing"')) globalThis.rounds.push({ began: performance.now() });
    if (ask.includes('"request":{"Incoming"')) {
      const round = globalThis.rounds.at(-1);
      const stored = () =>
        Object.assign(round, { ms: performance.now() - round.began, hasGame: ask.includes('"key":"game/') });
      this.addEventListener("message", stored, { once: true });
    }
    post.call(this, message);
  };
}

/** The time of the first round that carries a game, from asking the archive to its storing of the reply. */
async function timeRound(page) {
  const round = await page.waitForFunction(() => globalThis.rounds.find(({ hasGame }) => hasGame));
  const { ms } = await round.jsonValue();
  await page.evaluate(() => globalThis.rounds.forEach((old) => delete old.hasGame));
  return ms;
}

async function signedIn(browser, origin, route, name) {
  const context = await newBrowser(browser);
  await context.addInitScript(watchRounds);
  await context.request.post(`${origin}/api/v1/${route}`, {
    data: { name, password: PASSWORD },
    failOnStatusCode: true,
  });
  const page = await context.newPage();
  const began = performance.now();
  await page.goto(`${origin}/progress`);
  await until(page, "sync-status", "Synced");
  return { context, page, ms: performance.now() - began };
}

async function account(browser, origin, count) {
  const name = `sync ${count} ${Date.now()}`;
  const first = await signedIn(browser, origin, "accounts", name);
  await first.page.close();
  const { page: player } = await pageWithGames(first.context, origin, count);
  const began = performance.now();
  await player.reload();
  await until(player, "sync-status", "Synced");
  const uploaded = performance.now() - began;
  const second = await signedIn(browser, origin, "session", name);
  await until(second.page, "games-played", count.toLocaleString("en"));
  await second.page.evaluate(() => (globalThis.rounds = []));
  const { used_bytes: bytes } = await (await first.context.request.get(`${origin}/api/v1/sync`)).json();
  return { player, watcher: second.page, uploaded, downloaded: second.ms, bytes, sent: [], received: [] };
}

export async function timeSync(browser, origin, samples, report) {
  const accounts = [];
  for (const count of SIZES) accounts.push(await account(browser, origin, count));
  // In turns, so that a slow spell of the machine falls on both.
  for (let sample = 0; sample < samples * 3; sample++) {
    for (const { player, watcher, sent, received } of accounts) {
      await win(player, origin);
      sent.push(await timeRound(player));
      await watcher.evaluate(() => dispatchEvent(new Event("visibilitychange")));
      received.push(await timeRound(watcher));
    }
  }
  for (const [name, key] of [
    ["A new game is sent", "sent"],
    ["Another device takes it", "received"],
    ["The whole history is sent", "uploaded"],
    ["A new device reads it all", "downloaded"],
  ]) {
    const [few, many] = accounts.map((one) => median([one[key]].flat()));
    report(
      `${name}, ${SIZES.join(" / ")} games`,
      `${few.toFixed(1)} / ${many.toFixed(1)} ms, or ${(many / few).toFixed(2)}x`,
    );
  }
  report(
    `The account holds, ${SIZES.join(" / ")} games`,
    `${accounts.map(({ bytes }) => (bytes / 1e6).toFixed(2)).join(" / ")} MB`,
  );
  for (const { player, watcher } of accounts) await Promise.all([player.context().close(), watcher.context().close()]);
}
