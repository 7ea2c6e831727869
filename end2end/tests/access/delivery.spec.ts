// What a page fetches: how much before the first move, from where, and under what security headers.
import { type IncomingMessage, get } from "node:http";
import { IS_DEBUG_BUILD } from "../../support/server";
import { expect, test } from "../../support/test";

/** A reply as it was sent, which `fetch` would decompress. */
async function raw(url: string, encoding: string) {
  const reply = await new Promise<IncomingMessage>((done, failed) => {
    get(url, { headers: { "accept-encoding": encoding } }, done).on("error", failed);
  });
  return { headers: reply.headers, bytes: Buffer.concat(await reply.toArray()) };
}

// An alarm for something large that got in by accident. No change should be shaped by it.
test("what is fetched before the first move is enough to make one, and is under 560 KB", async ({
  game,
  page,
  server,
}) => {
  test.skip(IS_DEBUG_BUILD, "the limit holds for a release build");
  const fetched = new Set<string>();
  page.on("request", (request) => fetched.add(request.url()));
  // The browser is never idle, so the page fetches only what it cannot do without.
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await game.visit();
  await game.open("E5");
  await game.expectState("E5", "open");
  const icon = await page.locator("link[rel=icon]").getAttribute("href");
  const urls = new Set([...fetched, ...[icon, "/manifest.webmanifest", "/sw.js"].map((path) => server.url + path)]);
  const needed = [...urls].filter((url) => url.startsWith("http"));
  expect(needed.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  const sizes = await Promise.all(needed.map(async (url) => (await raw(url, "gzip, deflate, br")).bytes.length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(560_000);
});

test("a page has a strict policy, and asks nothing of third parties", async ({ game, page, server }) => {
  const { headers } = await raw(server.url, "br");
  expect(headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self' 'nonce-[^']+' 'wasm-unsafe-eval';/,
  );
  expect((await raw(server.url, "br")).headers["content-security-policy"]).not.toBe(headers["content-security-policy"]);

  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await game.visit();
  await game.goTo("Scores");
  await expect(page).toHaveTitle(/Scores/);
  expect([...origins]).toEqual([server.url]);
});
