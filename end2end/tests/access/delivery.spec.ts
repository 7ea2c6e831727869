// What goes over the wire: compression, caching, sizes and the security headers.
import { type IncomingMessage, get } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "../../support/test";

/** A reply as it was sent, which `fetch` would decompress. */
async function raw(url: string, encoding: string) {
  const reply = await new Promise<IncomingMessage>((done, failed) => {
    get(url, { headers: { "accept-encoding": encoding } }, done).on("error", failed);
  });
  return { status: reply.statusCode, headers: reply.headers, bytes: Buffer.concat(await reply.toArray()) };
}

test("assets are compressed both ways, addressed by content and cached for good", async ({ server }) => {
  const prefix = /data-assets="([^"]+)"/.exec(String((await raw(server.url, "identity")).bytes))![1];
  for (const name of ["minesweeper.js", "minesweeper_bg.wasm"]) {
    const url = `${server.url}${prefix}/${name}`;
    const plain = await raw(url, "identity");
    expect(plain.headers).toMatchObject({ "cache-control": "public, max-age=31536000, immutable", vary: "accept-encoding" });
    for (const [offer, coding, unpack] of [["gzip, br", "br", brotliDecompressSync], ["gzip, br;q=0", "gzip", gunzipSync]] as const) {
      const { headers, bytes } = await raw(url, offer);
      expect(headers["content-encoding"]).toBe(coding);
      expect(unpack(bytes).equals(plain.bytes)).toBe(true);
    }
    const stale = await raw(`${server.url}/assets/00000000/${name}`, "br");
    expect([stale.status, stale.headers["cache-control"]]).toEqual([404, "no-store"]);
  }
});

test("the board comes in one response of at most 14 KB", async ({ server }) => {
  // What browsers offer over HTTPS, and over plain HTTP.
  const offers = ["gzip, deflate, br", "gzip, deflate"];
  const boards = [["/", 100], ["/?board=expert", 480], ["/?board=hard", 271]] as const;
  for (const [offer, [path, cells]] of offers.flatMap((offer) => boards.map((board) => [offer, board] as const))) {
    const { bytes, headers } = await raw(server.url + path, offer);
    expect(bytes.length, `${path}, ${offer}`).toBeLessThanOrEqual(14_000);
    const unpack = headers["content-encoding"] === "br" ? brotliDecompressSync : gunzipSync;
    expect(String(unpack(bytes)).match(/role="gridcell"/g)).toHaveLength(cells);
  }
});

// An alarm for something large that got in by accident. No change should be shaped by it.
test("what is fetched before the first move is enough to make one, and is under 400 KB", async ({ game, page, server }) => {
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
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(400_000);
});

test("pages revalidate, and private pages and API replies are never stored", async ({ server }) => {
  const caching = async (path: string) => (await raw(server.url + path, "br")).headers["cache-control"];
  for (const path of ["/", "/sw.js", "/manifest.webmanifest"]) expect(await caching(path), path).toContain("no-cache");
  for (const path of ["/account", "/leaderboards", "/api/v1/leaderboards"]) expect(await caching(path), path).toBe("no-store");
});

test("a page has a strict policy, and asks nothing of third parties", async ({ game, page, server }) => {
  const { headers } = await raw(server.url, "br");
  expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "x-frame-options": "DENY", "referrer-policy": "same-origin" });
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self' 'nonce-[^']+' 'wasm-unsafe-eval';/);
  expect((await raw(server.url, "br")).headers["content-security-policy"]).not.toBe(headers["content-security-policy"]);

  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await game.visit();
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page).toHaveTitle(/How to play/);
  expect([...origins]).toEqual([server.url]);
});
