// Presses at stated times, by a mouse or on a phone by a finger. The page goes by an event's own time, so
// a double tap stays one however slow the machine is.
import type { CDPSession, Page } from "@playwright/test";
import type { Point } from "./game";

const PRESS_MS = 50;

export class Presses {
  private lastMs = 0;

  private constructor(
    private session: CDPSession,
    private isTouch: boolean,
  ) {}

  static async on(page: Page): Promise<Presses> {
    return new Presses(
      await page.context().newCDPSession(page),
      await page.evaluate(() => navigator.maxTouchPoints > 0),
    );
  }

  private async send(isDown: boolean, at: Point, ms: number): Promise<void> {
    const timestamp = ms / 1000;
    if (this.isTouch) {
      await this.session.send("Input.dispatchTouchEvent", {
        type: isDown ? "touchStart" : "touchEnd",
        touchPoints: isDown ? [at] : [],
        timestamp,
      });
    } else {
      const type = isDown ? "mousePressed" : "mouseReleased";
      await this.session.send("Input.dispatchMouseEvent", {
        type,
        ...at,
        button: "left",
        buttons: Number(isDown),
        clickCount: 1,
        timestamp,
      });
    }
  }

  /** Now, or this long after the last press ended. */
  async press(at: Point, afterMs?: number): Promise<void> {
    const downMs = afterMs === undefined ? Date.now() - PRESS_MS : this.lastMs + afterMs;
    this.lastMs = downMs + PRESS_MS;
    await new Promise((done) => setTimeout(done, this.lastMs - Date.now()));
    await this.send(true, at, downMs);
    await this.send(false, at, this.lastMs);
  }

  /** The second lands a little off the first. */
  async twice(at: Point, gapMs = 150): Promise<void> {
    await this.press(at);
    await this.press({ x: at.x + 4, y: at.y - 3 }, gapMs);
  }
}
