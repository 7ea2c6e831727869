// The service worker. It keeps one release's assets and, for each language that is used, its catalogue, the home page
// and an empty page. No private page or API reply is ever cached. The server puts `RELEASE` in front of this file.
/* global RELEASE */

const CACHE = RELEASE.cachePrefix + RELEASE.name;
// An empty cache that `releases.js` keeps while a game is under way on this release.
// A variable would not outlive a pause.
const PLAYING = RELEASE.playingPrefix + RELEASE.name;
/** How long a link to a game waits for the network. */
const PATIENCE_MS = 2000;

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

const inLanguage = (page, tag) => `${page}?lang=${tag}`;

/** Where the server's word on this visitor's language is kept. It holds only while the browser asks for the same. */
const usualLanguageKey = () => `${RELEASE.language}?browser=${navigator.languages}`;

async function usualLanguage() {
  return (await (await kept(usualLanguageKey()))?.json())?.usual;
}

/** As the server finds it: in any case, and failing that in any region. */
function askedLanguage(address) {
  const asked = new URL(address).searchParams.get("lang")?.toLowerCase() ?? "";
  const tags = Object.keys(RELEASE.catalogues);
  const primary = (tag) => tag.split(/[^a-z]/)[0];
  return tags.find((tag) => tag.toLowerCase() === asked) ?? tags.find((tag) => primary(tag) === primary(asked));
}

/** Passes on a request that tells or changes the visitor's language, and keeps the answer. */
async function learnLanguage(request) {
  const reply = await fetch(request);
  const isOurs = reply.ok && reply.headers.get("content-type")?.startsWith("application/json");
  // A full disk must not cost the page its answer.
  if (isOurs) await (await caches.open(CACHE)).put(usualLanguageKey(), reply.clone()).catch(() => undefined);
  return reply;
}

async function keepLanguage(tag) {
  const cache = await caches.open(CACHE);
  const pages = [RELEASE.home, RELEASE.emptyPage].map((page) => inLanguage(page, tag));
  if ((await Promise.all(pages.map(kept))).every(Boolean)) return;

  await cache.add(RELEASE.catalogues[tag]);
  for (const page of pages) {
    const reply = await fetch(page);
    // The server may have been upgraded meanwhile, and its pages would ask for assets that are not here.
    if (!reply.ok || reply.headers.get("x-release") !== RELEASE.name) throw new Error(`${page} is not of this release`);
    await cache.put(page, reply);
  }
}

async function install() {
  await Promise.all([(await caches.open(CACHE)).addAll(RELEASE.assets), learnLanguage(RELEASE.language)]);
  const usual = await usualLanguage();
  if (!usual) throw new Error("The server did not say which language to keep");
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const tags = new Set(tabs.length > 0 ? tabs.map(({ url }) => askedLanguage(url) ?? usual) : [usual]);
  await Promise.all([...tags].map(keepLanguage));
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("message", (event) => {
  const tag = event.data.language;
  // A new release waits until a page says that it may take over.
  if (!tag) return self.skipWaiting();
  // With no connection, what is kept stays as it is.
  event.waitUntil(Promise.allSettled([learnLanguage(RELEASE.language), keepLanguage(tag)]));
});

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

async function keptPage(page, request) {
  return kept(inLanguage(page, askedLanguage(request.url) ?? (await usualLanguage())));
}

/** In the language that is wanted, or else in the best that is kept. */
async function keptEmptyPage(request) {
  return (
    (await keptPage(RELEASE.emptyPage, request)) ??
    (await kept(inLanguage(RELEASE.emptyPage, await usualLanguage()))) ??
    caches.match(RELEASE.emptyPage, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })
  );
}

function fromNetwork(request, isGame) {
  const emptyPage = () => keptEmptyPage(request);
  const live = fetch(request).then(async (reply) => ((await isUnfit(reply, isGame)) && (await emptyPage())) || reply);
  // A poor connection may not answer at all. One that does is worth the wait for the right language.
  const slow = new Promise((resolve) => isGame && setTimeout(resolve, PATIENCE_MS)).then(
    async () => (await keptPage(RELEASE.emptyPage, request)) ?? live,
  );
  return Promise.race([live, slow]).catch(async () => (await emptyPage()) ?? Response.error());
}

/** Whether a newer release may have run in this browser, so that what is stored could be beyond this one. */
async function isSuperseded() {
  const playing = (await caches.keys()).filter((name) => name.startsWith(RELEASE.playingPrefix));
  return !playing.includes(PLAYING) && (playing.length > 0 || Boolean(self.registration.waiting));
}

async function homePage(request) {
  const page = (await isSuperseded()) ? undefined : await keptPage(RELEASE.home, request);
  return page ?? fromNetwork(request, true);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (pathname === RELEASE.language) return event.respondWith(learnLanguage(request));
  if (request.method !== "GET" || pathname.startsWith(RELEASE.api)) return;
  if (RELEASE.assets.includes(pathname) || Object.values(RELEASE.catalogues).includes(pathname)) {
    event.respondWith(kept(pathname).then((reply) => reply ?? fetch(request)));
  } else if (request.mode === "navigate") {
    const isGame = pathname === RELEASE.home;
    const isHome = isGame && /^(\?lang=[^&]*)?$/.test(search);
    event.respondWith(isHome ? homePage(request) : fromNetwork(request, isGame));
  }
});
