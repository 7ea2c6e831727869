// The `test` that every spec imports. It gives a running server, the page object and fingers. It fails
// a test in which the browser reports an error or a warning that the test did not allow, or that opens no page.
import { type BrowserContext, test as base, expect } from "@playwright/test";
import { Fingers } from "./fingers";
import { Game } from "./game";
import { Problems } from "./problems";
import { Relay } from "./relay";
import { Server, type ServerOptions } from "./server";

export { expect };

/** Runs in the page. A translator takes text nodes away, so what is written to one would not show; see `Words`. */
function forbidWritingToTextNodes(): void {
  const native = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue")!;
  Object.defineProperty(Text.prototype, "nodeValue", {
    get: native.get,
    set(text: string) {
      console.error(`"${this.data}" became "${text}" in its own text node`);
      native.set!.call(this, text);
    },
  });
}

interface Fixtures {
  problems: Problems;
  needsPage: void;
  game: Game;
  fingers: Fingers;
  /** Starts a server for this test alone. Visit it by its `url`. */
  startServer: (options?: ServerOptions) => Promise<Server>;
  /** Puts a poor network in front of an origin. */
  startRelay: (origin: string) => Promise<Relay>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  // Shared by a worker's tests, so none may stop it.
  server: [
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  problems: [
    async ({ context }, use) => {
      const problems = new Problems();
      problems.watch(context);
      await context.addInitScript(forbidWritingToTextNodes);
      await use(problems);
      expect(problems.unexpected(), "problems in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
  needsPage: [
    async ({ browser, context }, use, info) => {
      let hasOpenedPage = false;
      const watch = (watched: BrowserContext) => watched.once("page", () => (hasOpenedPage = true));
      watch(context);
      browser.on("context", watch);
      await use();
      browser.off("context", watch);
      // A test that was skipped, or that failed, may not have got as far as its page.
      if (info.status === "passed")
        expect(hasOpenedPage, "This test opened no page, so write it in tests/binary.").toBe(true);
    },
    { auto: true },
  ],
  game: ({ page, locale }, use) => use(new Game(page, locale === "en-US" ? "en" : locale)),
  fingers: async ({ page }, use) => use(await Fingers.on(page)),
  startServer: async ({ problems }, use) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = new Server(options, (origin) => problems.allowOutageOf(origin));
      servers.push(server);
      await server.start();
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },
  startRelay: async ({ problems }, use) => {
    const relays: Relay[] = [];
    await use(async (origin) => {
      const relay = await Relay.to(origin);
      relays.push(relay);
      return relay;
    });
    for (const relay of relays) {
      problems.allowOutageOf(relay.url);
      relay.close();
    }
  },
});
