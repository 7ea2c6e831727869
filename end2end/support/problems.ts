// What the browser reports as wrong during a test: console errors, uncaught exceptions, and warnings,
// which is how hydration faults are reported. Contexts in, the reports that the test did not allow out.
import type { BrowserContext } from "@playwright/test";

/** A request or a socket that got no answer. It captures the port. */
const UNANSWERED = /(?:Failed to load resource: net::ERR_\w+ \(http|WebSocket connection to 'ws):\/\/[^/]+:(\d+)\//;

export class Problems {
  private seen: string[] = [];
  private allowed = [/Service Worker registration blocked by Playwright/];
  private stoppedPorts = new Set<string>();

  /** The test's own context is watched already. */
  watch(context: BrowserContext): void {
    context.on("weberror", (error) => this.seen.push(`uncaught: ${error.error().stack ?? error.error().message}`));
    context.on("console", (message) => {
      const problem = `${message.type()}: ${message.text()} (${message.location().url})`;
      const isProblem = ["error", "warning"].includes(message.type()) || /hydrat/i.test(message.text());
      if (isProblem && !this.isOutage(problem)) this.seen.push(problem);
    });
  }

  allow(...patterns: RegExp[]): void {
    this.allowed.push(...patterns);
  }

  /**
   * From now on, requests to this origin may go unanswered. Fixtures call it before they stop anything, since an open
   * page fetches its chunks whenever it is idle. It has no end, as the browser can report a failure late.
   */
  allowOutageOf(origin: string): void {
    this.stoppedPorts.add(new URL(origin).port);
  }

  unexpected(): string[] {
    return this.seen.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)));
  }

  private isOutage(problem: string): boolean {
    const port = UNANSWERED.exec(problem)?.[1];
    return port !== undefined && this.stoppedPorts.has(port);
  }
}
