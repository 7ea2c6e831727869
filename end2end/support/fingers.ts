// Real touches through the DevTools protocol, which Playwright's own tap cannot hold, drag or
// double. Points in the window go in; the browser makes the pointer events.
import type { CDPSession, Page } from "@playwright/test";
import type { Point } from "./game";

export class Fingers {
  private points: Point[] = [];

  private constructor(private session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  private async send(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", points: Point[]): Promise<void> {
    this.points = points;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Puts one more finger down. */
  land(at: Point): Promise<void> {
    return this.send("touchStart", [...this.points, at]);
  }

  /** Slides the fingers together, each by its own offset. */
  async slide(...offsets: Point[]): Promise<void> {
    const [from, steps] = [this.points, 4];
    for (let step = 1; step <= steps; step++) {
      const moved = ({ x, y }: Point, finger: number) => {
        const by = offsets[finger] ?? { x: 0, y: 0 };
        return { x: x + (by.x * step) / steps, y: y + (by.y * step) / steps };
      };
      await this.send("touchMove", from.map(moved));
    }
  }

  /** Lifts them all. */
  lift(): Promise<void> {
    return this.send("touchEnd", []);
  }

  /** The system takes the touch away, as for a call or an edge swipe. */
  cancel(): Promise<void> {
    return this.send("touchCancel", []);
  }
}
