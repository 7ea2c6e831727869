// The `test` that every spec imports. It gives a running server, the page object and fingers. It fails
// a test in which the browser reports an error or a warning that the test did not allow, or that opens no page.
import { type BrowserContext, test as base, expect } from "@playwright/test";
import { Fingers } from "./fingers";
import { Game } from "./game";
import { Server, type ServerOptions } from "./server";

export { expect };

/** Console errors, uncaught exceptions and warnings, which is how hydration faults are reported. */
export class Problems {
  private seen: string[] = [];
  private allowed = [/Service Worker registration blocked by Playwright/];

  /** The test's own context is watched already. */
  watch(context: BrowserContext): void {
    context.on("weberror", (error) => this.seen.push(`uncaught: ${error.error().stack ?? error.error().message}`));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type()) || /hydrat/i.test(message.text())) {
        this.seen.push(`${message.type()}: ${message.text()} (${message.location().url})`);
      }
    });
  }

  allow(...patterns: RegExp[]): void {
    this.allowed.push(...patterns);
  }

  unexpected(): string[] {
    return this.seen.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)));
  }
}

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
      if (info.status === "passed") expect(hasOpenedPage, "This test opened no page, so write it in tests/binary.").toBe(true);
    },
    { auto: true },
  ],
  game: ({ page }, use) => use(new Game(page)),
  fingers: async ({ page }, use) => use(await Fingers.on(page)),
  startServer: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = new Server(options);
      servers.push(server);
      await server.start();
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },
});
