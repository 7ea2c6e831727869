// The service worker. It keeps one release's assets, chunks included, and an empty page, and nothing else, so no
// private page or API reply is ever cached. The server puts `RELEASE` in front of this file.
/* global RELEASE */

const SHELL = "/offline";
// An empty cache that `start.js` keeps while a game is under way on this release.
// A variable would not outlive a pause.
const PLAYING = `playing:${RELEASE.name}`;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(RELEASE.name).then((cache) => cache.addAll([SHELL, ...RELEASE.assets])));
});

// A new release waits until a page says that it is between games.
addEventListener("message", () => self.skipWaiting());

addEventListener("activate", (event) => {
  const isOld = (name) => name !== RELEASE.name && name !== PLAYING;
  const drop = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(drop).then(() => self.clients.claim()));
});

/** Whether the kept page would serve the visitor better than this reply. */
async function isUnfit({ status, headers }, path) {
  // Only a proxy gives these, for a server that is down.
  if (status === 502 || status > 503) return true;
  // Elsewhere a busy server's own words are worth reading.
  if (path !== "/") return false;
  // A game is finished on the release that began it.
  return status === 503 || status === 429 || (headers.get("x-release") !== RELEASE.name && (await caches.has(PLAYING)));
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const kept = (key) => caches.match(key, { cacheName: RELEASE.name, ignoreVary: true });
  if (request.method !== "GET" || path.startsWith("/api/")) return;
  if (RELEASE.assets.includes(path)) {
    event.respondWith(kept(path).then((reply) => reply ?? fetch(request)));
  } else if (request.mode === "navigate") {
    const live = fetch(request).then(async (reply) => ((await isUnfit(reply, path)) && (await kept(SHELL))) || reply);
    // A poor connection may not answer at all.
    const slow = new Promise((resolve) => path === "/" && setTimeout(resolve, 2000)).then(async () => (await kept(SHELL)) ?? live);
    event.respondWith(Promise.race([live, slow]).catch(async () => (await kept(SHELL)) ?? Response.error()));
  }
});
