// The service worker. It keeps one release's assets and an empty page, and nothing else, so no
// private page or API reply is ever cached. The server puts `RELEASE` in front of this file.
/* global RELEASE */

const SHELL = "/offline";

addEventListener("install", (event) => {
  event.waitUntil(caches.open(RELEASE.name).then((cache) => cache.addAll([SHELL, ...RELEASE.assets])));
});

// A new release waits until a page says that it is between games.
addEventListener("message", () => self.skipWaiting());

addEventListener("activate", (event) => {
  const drop = (names) => Promise.all(names.filter((name) => name !== RELEASE.name).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(drop).then(() => self.clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const kept = (key) => caches.match(key, { cacheName: RELEASE.name, ignoreVary: true });
  if (request.method !== "GET" || path.startsWith("/api/")) return;
  if (RELEASE.assets.includes(path)) {
    event.respondWith(kept(path).then((reply) => reply ?? fetch(request)));
  } else if (request.mode === "navigate") {
    // A proxy answers 502 to 504 for a server that is down; a poor connection may not answer at all.
    const live = fetch(request).then(async (reply) => (reply.status > 501 && path === "/" && (await kept(SHELL))) || reply);
    const slow = new Promise((resolve) => path === "/" && setTimeout(resolve, 2000)).then(async () => (await kept(SHELL)) ?? live);
    event.respondWith(Promise.race([live, slow]).catch(async () => (await kept(SHELL)) ?? Response.error()));
  }
});
