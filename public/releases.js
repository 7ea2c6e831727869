// Registers the service worker, and moves the tab to a new release when that costs the player nothing. The game
// says how it stands, and a reload comes out.

const { home, playingCache, serviceWorker } = document.documentElement.dataset;
let registration;
let isPlaying;
/** Whether a newer release has taken over from the one that this tab runs. */
let isOutdated = false;
/** The home page may have come from the cache. Until the player uses it, a reload loses nothing. */
let isUntouched = location.pathname === home && !location.search;
for (const type of ["pointerdown", "keydown", "click"]) {
  addEventListener(type, () => (isUntouched = false), { capture: true, once: true });
}

/** The browser may swap workers minutes after it was asked, so the reload checks again. */
function changeRelease(isStillWanted) {
  if (isPlaying || !isStillWanted() || !navigator.serviceWorker.controller) return;
  if (isOutdated) return location.reload();
  navigator.serviceWorker.oncontrollerchange = () => changeRelease(isStillWanted);
  registration.waiting?.postMessage("take over");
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
  if (isOutdated || registration?.waiting) setTimeout(() => changeRelease(() => true), 300);
}

export async function watchReleases() {
  if (!serviceWorker) return;
  registration = await navigator.serviceWorker?.register(serviceWorker).catch(() => undefined);
  if (!registration) return;
  const changeIfUntouched = () => registration.waiting && changeRelease(() => isUntouched);
  const awaitInstall = () => registration.installing?.addEventListener("statechange", changeIfUntouched);
  const lookForRelease = () => registration.update().catch(() => undefined);
  registration.addEventListener("updatefound", awaitInstall);
  addEventListener("visibilitychange", lookForRelease);
  awaitInstall();
  changeIfUntouched();
  if (hasWorker) lookForRelease();
}
