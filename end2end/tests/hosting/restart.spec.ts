// A server that is down at the moment when an open page fetches its chunks, and what such a test may log.
import { expect, test } from "../../support/test";

test("chunks that a restart cut off are fetched when they are needed", async ({ game, page, startServer }) => {
  await page.addInitScript(() => {
    window.requestIdleCallback = (work) => {
      addEventListener("idle", () => work({ didTimeout: false, timeRemaining: () => 50 }), { once: true });
      return 0;
    };
  });
  const server = await startServer();
  await game.visit(server.url);
  await server.stop();
  const refused = page.waitForEvent("requestfailed", (request) => request.url().includes("settings"));
  await page.evaluate(() => dispatchEvent(new Event("idle")));
  await refused;
  await server.start();
  await game.inSettings((dialog) => expect(dialog.getByLabel("Sound")).toBeVisible());
});

test("a test that stops a server is excused only the requests which that server leaves unanswered", async ({
  page,
  problems,
  server,
  startServer,
}) => {
  const stopped = await startServer();
  await stopped.restart();
  await page.route("**/cut-off", (route) => route.abort());
  for (const origin of [stopped.url, server.url]) {
    await page.goto(`${origin}/help`);
    await page.evaluate(() => Promise.allSettled([fetch("/cut-off"), fetch("/missing")]));
  }
  const reported = () => problems.unexpected().map((problem) => /\((http[^ ]+)\)$/.exec(problem)?.[1]);
  await expect
    .poll(() => reported().sort())
    .toEqual([`${stopped.url}/missing`, `${server.url}/cut-off`, `${server.url}/missing`].sort());
  problems.allow(/\/(cut-off|missing)\)$/);
});
