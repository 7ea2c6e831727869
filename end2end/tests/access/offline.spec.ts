// The service worker: after one visit practice needs no server, and nothing private is kept.
import { once } from "node:events";
import { createServer } from "node:http";
import type { Page } from "@playwright/test";
import { Client } from "../../support/api";
import { WALL, WALL_OPENED, WALL_REST } from "../../support/boards";
import { Game } from "../../support/game";
import { layoutLink } from "../../support/layout";
import { otherBuild } from "../../support/needs";
import { NETWORK_NOISE, RANKED, begin } from "../../support/ranked";
import { expect, test } from "../../support/test";

test.use({ serviceWorkers: "allow" });

async function install(game: Game, url: string) {
  await game.visit(url);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

function cached(page: Page) {
  return page.evaluate(async () => {
    const kept = [];
    for (const name of await caches.keys()) {
      for (const request of await (await caches.open(name)).keys()) kept.push(new URL(request.url).pathname);
    }
    return kept;
  });
}

test("after one visit, Learn, Progress and Analyse need no server", async ({ game, page, startServer, problems }) => {
  problems.allow(...NETWORK_NOISE);
  const server = await startServer();
  await install(game, server.url);
  await server.stop();
  await game.visit(`${server.url}/analyse`);
  await expect(page.getByTestId("finding")).toContainText("best guess");
  await game.visit(`${server.url}/learn/counting`);
  await game.button("Try it").click();
  await expect(page.getByTestId("prompt")).toContainText("Flag the");
  await game.visit(server.url + layoutLink(WALL));
  await game.open("A1", "E2");
  await page.goto(`${server.url}/progress`);
  await expect(page.getByTestId("games-played")).toHaveText("1");
  await game.visit(`${server.url}/drills`);
  await game.expectRows(WALL_OPENED);
});

test("after one visit, practice works from a cold start and from a shared link", async ({
  game,
  context,
  startServer,
  problems,
}) => {
  problems.allow(...NETWORK_NOISE);
  const server = await startServer();
  await install(game, server.url);
  await server.stop();
  await (await context.newCDPSession(game.page)).send("Network.clearBrowserCache");
  await game.page.close();

  const cold = new Game(await context.newPage());
  await cold.visit(server.url);
  await expect(cold.cells("covered")).toHaveCount(100);
  await cold.inSettings((dialog) => expect(dialog.getByLabel("Sound")).toBeVisible());
  await expect(await cold.unfinished()).toHaveCount(0);
  await cold.visit(`${server.url}/?board=medium&no_guess=1`);
  await cold.open("G7");
  await cold.expectState("G7", "open");
  await cold.button("Hint").click();
  await expect(cold.page.getByTestId("hint")).toBeVisible();

  await cold.visit(server.url + layoutLink(WALL));
  await cold.open("A1");
  await cold.reload();
  await cold.expectRows(WALL_OPENED);
  await cold.open(...WALL_REST);
  await cold.button("Review").click();
  await expect(cold.page.getByTestId("verdict")).toContainText("A forced guess at 7% risk");
});

test("a later visit starts from the cache, board and all, while the line is silent", async ({
  game,
  page,
  startServer,
  startRelay,
}) => {
  const relay = await startRelay((await startServer()).url);
  await install(game, relay.url);
  relay.hold();
  const reply = (await page.goto(relay.url))!;
  expect(reply.fromServiceWorker()).toBe(true);
  expect((await reply.text()).match(/role="gridcell"/g)).toHaveLength(100);
  await game.ready();
  await game.open("E5");
  await game.expectState("E5", "open");
  relay.release();
});

const REFUSALS = [
  [429, "Not now"],
  [502, "need a connection"],
  [503, "Not now"],
  [504, "need a connection"],
] as const;
for (const [status, words] of REFUSALS) {
  test(`while the server answers ${status}, practice works and a ranked page says "${words}"`, async ({
    game,
    page,
    startServer,
    problems,
  }) => {
    problems.allow(...NETWORK_NOISE);
    const server = await startServer();
    await install(game, server.url);
    await server.stop();
    const refuser = createServer((_, reply) => reply.writeHead(status, { connection: "close" }).end("Not now"));
    await once(refuser.listen(Number(new URL(server.url).port), "127.0.0.1"), "listening");
    try {
      await game.visit(server.url + layoutLink(WALL));
      await game.open("A1");
      await game.expectRows(WALL_OPENED);
      await page.goto(`${server.url}/leaderboards`);
      await expect(page.locator("body")).toContainText(words);
    } finally {
      refuser.close();
    }
  });
}

test("ranked pages say that they need a connection, and nothing private is cached", async ({
  game,
  page,
  context,
  startServer,
  problems,
}) => {
  problems.allow(...NETWORK_NOISE);
  const server = await startServer();
  const client = new Client(server.url);
  const [name, won] = [await client.signUp(), await client.win()];
  await client.lendTo(context);
  await install(game, server.url);
  await begin(game, server.url + RANKED);
  const paths = ["/account", "/leaderboards", "/daily", `/replay/${won.id}`];
  for (const path of paths) await page.goto(server.url + path);
  expect((await cached(page)).filter((path) => !path.startsWith("/assets/")).sort()).toEqual([
    "/",
    "/language",
    "/offline",
  ]);
  for (const path of ["/", "/language", "/offline"]) {
    expect(
      await page.evaluate(
        async (path) => (await caches.match(path, { ignoreVary: true, ignoreSearch: true }))!.text(),
        path,
      ),
    ).not.toContain(name);
  }

  await server.stop();
  for (const path of [...paths, RANKED]) {
    await page.goto(server.url + path);
    await expect(page.getByRole("main"), path).toContainText("need a connection");
  }
  for (const path of [RANKED, "/?daily=hex"]) {
    await page.goto(server.url + path);
    await game.button("Switch to practice").click();
    await expect(game.chooser, path).toContainText("Beginner");
    await game.open("E5");
    await game.expectState("E5", "open");
  }
});

const assetsOf = (page: Page) => page.locator("html").getAttribute("data-assets");
const releaseOf = (page: Page) => page.locator("html").getAttribute("data-release");

/** Has the page find the release that the server now runs, and waits until that is ready to take over. */
async function findUpdate(page: Page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
}

test("a new build takes over between games, and not even a reload brings it sooner", async ({
  game,
  page,
  startServer,
}) => {
  const binary = otherBuild();
  const server = await startServer();
  await install(game, server.url + layoutLink(WALL));
  await game.open("A1");
  const old = await assetsOf(page);
  await server.restart({ binary });
  await findUpdate(page);
  await game.reload();
  expect(await assetsOf(page)).toBe(old);
  await game.expectRows(WALL_OPENED);
  await game.open(...WALL_REST);
  await expect(game.status).toHaveText("Victory");
  expect(await assetsOf(page)).toBe(old);

  await Promise.all([page.waitForEvent("load"), game.button("Play again").click()]);
  await game.ready();
  expect(await assetsOf(page)).not.toBe(old);
  await expect(game.status).toHaveText("Playing");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a change of release that comes late waits for the end of the game", async ({ game, page, startServer }) => {
  const server = await startServer();
  await install(game, server.url + layoutLink(WALL));
  const old = await releaseOf(page);
  await server.restart({ config: { difficulties: { classic: { mines: 12 } } } });
  await findUpdate(page);
  const request = page.evaluateHandle(
    () =>
      new Promise<() => void>((held) => {
        const post = ServiceWorker.prototype.postMessage;
        ServiceWorker.prototype.postMessage = function (message) {
          held(() => post.call(this, message));
        };
      }),
  );
  await game.button("New game").click();
  const held = await request;
  await game.flag("A1");
  await expect(game.moves).toHaveText("1");
  await held.evaluate(
    (send) =>
      new Promise(
        (changed) => (
          navigator.serviceWorker.addEventListener("controllerchange", () => setTimeout(changed, 500)),
          send()
        ),
      ),
  );
  expect(await releaseOf(page)).toBe(old);

  await Promise.all([page.waitForEvent("load"), game.button("New game").click()]);
  expect(await releaseOf(page)).not.toBe(old);
});

test("when another tab takes the new release, this one follows after its game", async ({
  game,
  page,
  context,
  startServer,
}) => {
  const server = await startServer();
  await install(game, server.url + layoutLink(WALL));
  await game.open("A1");
  const other = new Game(await context.newPage());
  await other.visit(server.url);
  const old = await releaseOf(page);
  await server.restart({ config: { difficulties: { classic: { mines: 12 } } } });
  await findUpdate(other.page);
  await Promise.all([other.page.waitForEvent("load"), other.button("New game").click()]);
  expect(await releaseOf(other.page)).not.toBe(old);

  await game.open(...WALL_REST);
  await expect(game.status).toHaveText("Victory");
  expect(await releaseOf(page)).toBe(old);
  await Promise.all([page.waitForEvent("load"), game.button("Play again").click()]);
  expect(await releaseOf(page)).not.toBe(old);
});

test("the first visit's worker is no new release", async ({ game, page, startServer }) => {
  await install(game, (await startServer()).url);
  const before = await page.evaluate(() => performance.timeOrigin);
  await game.button("New game").click();
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(before);
});

test("a game begun on a new build stays on it through a reload", async ({ game, page, startServer }) => {
  const binary = otherBuild();
  const server = await startServer();
  await install(game, server.url);
  const old = await assetsOf(page);
  await server.restart({ binary });
  await game.visit(server.url + layoutLink(WALL));
  await game.open("A1");
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).join())).toContain("playing");
  await game.reload();
  expect(await assetsOf(page)).not.toBe(old);
  await game.expectRows(WALL_OPENED);
});

test("a release that is found behind a visit leaves a game that has begun alone", async ({
  game,
  page,
  startServer,
  startRelay,
}) => {
  const server = await startServer();
  const relay = await startRelay(server.url);
  await install(game, relay.url);
  const old = await releaseOf(page);
  await server.restart({ config: { difficulties: { classic: { mines: 12 } } } });
  relay.hold();
  await game.reload();
  await game.flag("E5");
  relay.release();
  await findUpdate(page);
  await page.waitForTimeout(500);
  expect(await releaseOf(page)).toBe(old);
  await game.expectState("E5", "flagged");
});

test("a changed config.json shows on the next visit", async ({ game, startServer }) => {
  const server = await startServer();
  await install(game, server.url);
  await server.restart({ config: { difficulties: { classic: { mines: 12 } } } });
  await game.reload();
  await expect(game.minesLeft).toHaveText("12");
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("an old tab keeps its ranked game, its solver, its chunks and its links against a new build", async ({
    game,
    page,
    startServer,
    problems,
  }) => {
    const binary = otherBuild();
    problems.allow(...NETWORK_NOISE);
    const server = await startServer();
    await begin(game, server.url + RANKED);
    await game.preloaded();
    const old = await assetsOf(page);
    await server.restart({ binary });
    expect((await page.request.get(`${server.url}${old}/minesweeper.js`)).status()).toBe(404);
    const [covered] = await game.names("[data-state=covered]");
    await game.flag(covered!);
    const { id } = await page.evaluate(() => ({ id: JSON.parse(localStorage["minesweeper.game"]).data.ranked_game }));
    await expect
      .poll(async () => (await (await page.request.get(`${server.url}/api/v1/games/${id}`)).json()).moves)
      .toBe(2);

    await page.getByRole("link", { name: "Scores" }).click();
    await expect(page).toHaveTitle(/Scores/);
    await page.evaluate(() =>
      document.querySelector(".brand")!.setAttribute("href", "/?board=100x100/2600&no_guess=1&seed=1"),
    );
    await page.locator(".brand").click();
    await game.ready();
    await game.open("AX50");
    await game.expectState("AX50", "open");

    await page.evaluate((link) => document.querySelector(".brand")!.setAttribute("href", link), layoutLink(WALL));
    await page.locator(".brand").click();
    await game.inSettings((dialog) => expect(dialog.getByLabel("Sound")).toBeVisible());
    await expect(await game.unfinished()).toHaveCount(2);
    await page.keyboard.press("Escape");
    await game.open("A1", ...WALL_REST);
    await game.button("Review").click();
    await expect(page.getByTestId("verdict")).toContainText("A forced guess");
    expect(await assetsOf(page)).toBe(old);
  });
});

test("the browser accepts the manifest, and its icons are the sizes it says", async ({ game, page, context }) => {
  await game.visit();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest: { icons: { src: string; sizes: string }[] } = JSON.parse(data!);
  expect(manifest).toMatchObject({ name: "Minesweeper", start_url: "/", display: "standalone" });
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
