// The service worker. It keeps one release's assets, its home page and an empty page, and nothing else, so no
// private page or API reply is ever cached. The server puts `RELEASE` in front of this file.
/* global RELEASE */

const CACHE = RELEASE.cachePrefix + RELEASE.name;
// An empty cache that `releases.js` keeps while a game is under way on this release.
// A variable would not outlive a pause.
const PLAYING = RELEASE.playingPrefix + RELEASE.name;
/** How long a link to a game waits for the network. */
const PATIENCE_MS = 2000;

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

async function install() {
  const cache = await caches.open(CACHE);
  const pages = [RELEASE.home, RELEASE.emptyPage];
  await cache.addAll([...pages, ...RELEASE.assets]);
  // The server may have been upgraded meanwhile, and its pages would ask for assets that are not here.
  for (const page of pages) {
    if ((await kept(page)).headers.get("x-release") !== RELEASE.name) throw new Error(`${page} is of another release`);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));

// A new release waits until a page says that it may take over.
addEventListener("message", () => self.skipWaiting());

addEventListener("activate", (event) => {
  // Another site on this origin has another prefix.
  const isOurs = (name) => name.slice(0, name.lastIndexOf("/") + 1) === RELEASE.cachePrefix;
  const isOld = (name) => isOurs(name) && name !== CACHE && name !== PLAYING;
  const drop = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(drop)
      .then(() => self.clients.claim()),
  );
});

/** Whether the kept page would serve the visitor better than this reply. */
async function isUnfit({ status, headers }, isGame) {
  // Only a proxy gives these, for a server that is down.
  if (status === 502 || status > 503) return true;
  // Elsewhere a busy server's own words are worth reading.
  if (!isGame) return false;
  // A game is finished on the release that began it.
  return status === 503 || status === 429 || (headers.get("x-release") !== RELEASE.name && (await caches.has(PLAYING)));
}

function fromNetwork(request, isGame) {
  const emptyPage = () => kept(RELEASE.emptyPage);
  const live = fetch(request).then(async (reply) => ((await isUnfit(reply, isGame)) && (await emptyPage())) || reply);
  // A poor connection may not answer at all.
  const slow = new Promise((resolve) => isGame && setTimeout(resolve, PATIENCE_MS)).then(
    async () => (await emptyPage()) ?? live,
  );
  return Promise.race([live, slow]).catch(async () => (await emptyPage()) ?? Response.error());
}

/** Whether a newer release may have run in this browser, so that what is stored could be beyond this one. */
async function isSuperseded() {
  const playing = (await caches.keys()).filter((name) => name.startsWith(RELEASE.playingPrefix));
  return !playing.includes(PLAYING) && (playing.length > 0 || Boolean(self.registration.waiting));
}

async function homePage(request) {
  const page = (await isSuperseded()) ? undefined : await kept(RELEASE.home);
  return page ?? fromNetwork(request, true);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith(RELEASE.api)) return;
  if (RELEASE.assets.includes(pathname)) {
    event.respondWith(kept(pathname).then((reply) => reply ?? fetch(request)));
  } else if (request.mode === "navigate") {
    const isGame = pathname === RELEASE.home;
    event.respondWith(isGame && !search ? homePage(request) : fromNetwork(request, isGame));
  }
});
