// Registers the service worker, and moves the tab to a new release when that costs the player nothing. The game
// says how it stands, and a reload comes out.

const { empty, home, playingCache, release, serviceWorker } = document.documentElement.dataset;
let registration;
let isPlaying;
/** Whether a newer release has taken over from the one that this tab runs. */
let isOutdated = false;
/** The home page may have come from the cache. Until the player uses it, a reload loses nothing. */
let isUntouched = location.pathname === home && /^(\?lang=[^&]*)?$/.test(location.search) && empty === undefined;
for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, () => (isUntouched = false), { capture: true, once: true });
}

/** The browser may swap workers minutes after it was asked, so the reload checks again. */
function changeRelease() {
  if (isPlaying || !navigator.serviceWorker.controller) return;
  if (isOutdated) return location.reload();
  navigator.serviceWorker.oncontrollerchange = changeRelease;
  registration.waiting?.postMessage("take over");
}

/** While a worker waits, the old one takes the home page from the network, unless a game is under way. */
async function refreshUntouchedPage() {
  if (!isUntouched || !registration.waiting) return;
  const reply = await fetch(home, { method: "HEAD" }).catch(() => undefined);
  const isOld = reply?.ok && reply.headers.get("x-release") !== release;
  if (isOld && !(await caches.has(playingCache)) && isUntouched && !isPlaying) location.reload();
}

// Another tab may be the one that asked. The first worker of all replaces no release.
let hasWorker = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  isOutdated = hasWorker;
  hasWorker = true;
});

export function setPlaying(now) {
  if (now !== isPlaying) globalThis.caches?.[now ? "open" : "delete"](playingCache).catch(() => undefined);
  isPlaying = now;
}

export function betweenGames() {
  // A new address has the icon fetched again, and in Chromium a request at that moment stalls the change.
  if (isOutdated || registration?.waiting) setTimeout(changeRelease, 300);
}

export async function watchReleases() {
  if (!serviceWorker) return;
  registration = await navigator.serviceWorker?.register(serviceWorker).catch(() => undefined);
  if (!registration) return;
  const awaitInstall = () => registration.installing?.addEventListener("statechange", refreshUntouchedPage);
  const lookForRelease = () => registration.update().catch(() => undefined);
  registration.addEventListener("updatefound", awaitInstall);
  addEventListener("visibilitychange", lookForRelease);
  awaitInstall();
  refreshUntouchedPage();
  if (hasWorker) lookForRelease();
}
