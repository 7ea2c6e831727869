// Under `scripts/dev` only: reloads the page when the server has restarted.

// A worker from an ordinary run at this address would go on serving its own copy.
navigator.serviceWorker?.getRegistration().then((registration) => registration?.unregister());

setInterval(async () => {
  const { home, release } = document.documentElement.dataset;
  const reply = await fetch(home, { method: "HEAD" }).catch(() => undefined);
  if (reply?.ok && reply.headers.get("x-release") !== release) location.reload();
}, 500);
