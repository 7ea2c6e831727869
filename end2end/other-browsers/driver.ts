// What the games need of a browser, whichever protocol drives it: input goes in as the browser's
// own trusted events, and values and screenshots come out.
import type { Point } from "../support/game";

export const WINDOW = { width: 1280, height: 800 };

export type Button = "left" | "middle" | "right";
export type Key = "ArrowLeft" | "ArrowUp" | "ArrowRight" | "ArrowDown" | "Space" | "c" | "f" | "r";
export type MouseStep = { to: Point } | { down: Button } | { up: Button };

export interface Driver {
  readonly version: string;
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  mouse(...steps: MouseStep[]): Promise<void>;
  press(key: Key): Promise<void>;
  /** A PNG of the window. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}
