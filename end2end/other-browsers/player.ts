// The play page through any browser's driver: cell names and keys in, what the page shows out.
import { expect } from "@playwright/test";
import { type Point, readRows } from "../support/game";
import type { Rows } from "../support/layout";
import type { Button, Driver, Key } from "./driver";

/** What the page has done since it became ready. */
interface Activity {
  errors: string[];
  workerAnswers: number;
  socketReplies: number;
}

/** Runs in the page. */
function watchActivity(): void {
  const activity: Activity = { errors: [], workerAnswers: 0, socketReplies: 0 };
  Object.assign(window, { activity });
  addEventListener("error", ({ message }) => activity.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => activity.errors.push(String(reason)));
  console.error = (...parts) => activity.errors.push(parts.join(" "));

  // A listener is added once to each target, however often it is offered.
  const onReply = () => activity.socketReplies++;
  // A worker's numbers are only its progress.
  const onAnswer = ({ data }: MessageEvent) => (activity.workerAnswers += Number(typeof data !== "number"));
  const listenOnCall = <T extends (...args: never[]) => void>(method: T, listener: (event: MessageEvent) => void) =>
    new Proxy(method, {
      apply(original, target, args) {
        target.addEventListener("message", listener, { capture: true });
        return Reflect.apply(original, target, args);
      },
    });
  WebSocket.prototype.send = listenOnCall(WebSocket.prototype.send, onReply);
  Worker.prototype.postMessage = listenOnCall(Worker.prototype.postMessage, onAnswer);
}

export class Player {
  constructor(
    readonly driver: Driver,
    private origin: string,
  ) {}

  /** Calls a function in the page. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(args)})`) as Promise<Awaited<Result>>;
  }

  count(selector: string): Promise<number> {
    return this.run((wanted) => document.querySelectorAll(wanted).length, selector);
  }

  /** The cells that match a selector, in reading order. */
  names(selector: string): Promise<string[]> {
    return this.run(
      (wanted) => [...document.querySelectorAll<HTMLElement>(wanted)].map((cell) => cell.dataset.cell!),
      `[data-cell]${selector}`,
    );
  }

  async expectOne(selector: string): Promise<void> {
    await expect.poll(() => this.count(selector), { message: selector, intervals: [20, 50, 100] }).toBe(1);
  }

  private async ready(): Promise<void> {
    await this.expectOne("[role=grid][data-ready]");
    await this.run(watchActivity);
  }

  async visit(path: string): Promise<void> {
    await this.driver.goto(this.origin + path);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.driver.reload();
    await this.ready();
  }

  activity(): Promise<Activity> {
    return this.driver.evaluate("window.activity") as Promise<Activity>;
  }

  rows(): Promise<string[]> {
    return this.driver.evaluate(`(${readRows})(document.querySelector("[role=grid]"))`) as Promise<string[]>;
  }

  async expectRows(rows: Rows): Promise<void> {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  text(testId: string): Promise<string | null | undefined> {
    return this.run((id) => document.querySelector(`[data-testid=${id}]`)?.textContent, testId);
  }

  async expectText(testId: string, text: string): Promise<void> {
    await expect.poll(() => this.text(testId), testId).toBe(text);
  }

  /** Moves the mouse to the first match that holds `text`. */
  async hover(selector: string, text = ""): Promise<void> {
    const centre = (wanted: string, words: string): Point => {
      const element = [...document.querySelectorAll(wanted)].find((found) => found.textContent?.includes(words));
      const { x, y, width, height } = element!.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await this.driver.mouse({ to: await this.run(centre, selector, text) });
  }

  /** It waits for a control that has just appeared, which takes no press. */
  async click(selector: string, text = ""): Promise<void> {
    // A panel comes a frame after what brings it.
    await this.run(() => new Promise<void>((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))));
    await expect.poll(() => this.count("[data-paused], [data-unseen]"), selector).toBe(0);
    await this.hover(selector, text);
    await this.driver.mouse({ down: "left" }, { up: "left" });
  }

  /** Presses the buttons in turn on a cell, then releases them in the same order. */
  async clickWith(cell: string, ...buttons: Button[]): Promise<void> {
    await this.hover(`[data-cell=${cell}]`);
    await this.driver.mouse(...buttons.map((down) => ({ down })), ...buttons.map((up) => ({ up })));
  }

  async open(...cells: string[]): Promise<void> {
    for (const cell of cells) await this.clickWith(cell, "left");
  }

  /** By the Flag switch, which needs no right button. */
  async flag(...cells: string[]): Promise<void> {
    await this.click("main button", "Flag");
    await this.open(...cells);
    await this.click("main button", "Open");
  }

  async press(...keys: Key[]): Promise<void> {
    for (const key of keys) await this.driver.press(key);
  }
}
