// The play page as a player meets it: a Playwright page in, its cells, figures and moves out.
import { type Locator, type Page, expect } from "@playwright/test";
import { translated } from "./languages";
import { type Rows, layoutLink } from "./layout";

export interface Point {
  x: number;
  y: number;
}

/** Well past the time for which a thing must have been in view before a press on it counts. */
const SEEN_MS = 450;

export type CellState = "covered" | "flagged" | "open" | "mine" | "exploded" | "wrong-flag";

export class Game {
  readonly grid: Locator;
  /** The part of the window in which the board pans. */
  readonly frame: Locator;
  readonly status: Locator;
  readonly minesLeft: Locator;
  readonly timer: Locator;
  readonly moves: Locator;
  readonly result: Locator;
  readonly announcement: Locator;
  readonly chooser: Locator;

  /** `language` is the page's. The methods take English words whichever it is. */
  constructor(
    readonly page: Page,
    readonly language = "en",
  ) {
    this.grid = page.locator("[role=grid]");
    this.frame = page.locator(".frame");
    this.status = page.getByTestId("status");
    this.minesLeft = page.getByTestId("mines-left");
    this.timer = page.getByTestId("timer");
    this.moves = page.getByTestId("moves");
    this.result = page.getByTestId("result");
    this.announcement = page.getByTestId("announcement");
    this.chooser = page.getByTestId("choose-board");
  }

  /** What these English words are in the page's language, for a locator. */
  words(english: string): string | RegExp {
    return this.language === "en" ? english : new RegExp(`^${translated(this.language, english)}$`);
  }

  /** As `words`, for a label that may hold more. */
  label(english: string): string | RegExp {
    return this.language === "en" ? english : new RegExp(translated(this.language, english));
  }

  /** Whether the game is still to be won or lost. */
  async isPlaying(): Promise<boolean> {
    return new RegExp(`^${translated(this.language, "Playing")}$`).test((await this.status.textContent()) ?? "");
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => document.querySelector("[role=grid][data-ready]"));
  }

  /** Waits until the page has fetched its chunks and started a worker, which it does once it is idle. */
  async preloaded(): Promise<void> {
    await expect.poll(() => this.page.workers().length).toBeGreaterThan(0);
    await this.page.waitForLoadState("networkidle");
  }

  /** Opens the start screen, and gives its list of unfinished games. */
  async unfinished(): Promise<Locator> {
    await this.chooser.click();
    await expect(this.page.getByRole("heading", { name: "Squares" })).toBeVisible();
    return this.page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");
  }

  /** Starts Classic from the start screen, which keeps even a game that is barely begun. */
  async startAnother(): Promise<void> {
    await this.chooser.click();
    await this.page.getByRole("button", { name: /^Classic/ }).click();
    await this.look();
  }

  /** Follows a link in the header. */
  async goTo(place: string): Promise<void> {
    await this.page
      .getByRole("navigation", { name: this.words("Site") })
      .getByRole("link", { name: this.words(place) })
      .click();
  }

  async visit(url = "/"): Promise<void> {
    await this.page.goto(url);
    await this.ready();
  }

  async load(rows: Rows, start?: string): Promise<void> {
    await this.visit(layoutLink(rows, start));
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  cell(name: string): Locator {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  cells(state?: CellState): Locator {
    return this.page.locator(state ? `[data-state="${state}"]` : "[data-cell]");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name: this.words(name), exact: true });
  }

  /** The cells that match a selector, in reading order. */
  names(selector: string): Promise<string[]> {
    const cells = this.page.locator(`[data-cell]${selector}`);
    return cells.evaluateAll((found) => found.map((cell) => cell.dataset.cell ?? ""));
  }

  rows(): Promise<string[]> {
    return this.grid.evaluate(readRows);
  }

  async expectRows(rows: Rows): Promise<void> {
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  async expectState(name: string, state: CellState): Promise<void> {
    await expect(this.cell(name)).toHaveAttribute("data-state", state);
  }

  /** The middle of a cell, in the window. */
  centre(name: string): Promise<Point> {
    return middleOf(this.cell(name));
  }

  /** A cell's height in pixels. */
  async cellSize(name: string): Promise<number> {
    return (await boxOf(this.cell(name))).height;
  }

  async hover(name: string): Promise<void> {
    const { x, y } = await this.centre(name);
    await this.page.mouse.move(x, y);
  }

  /** Clicks each cell in turn, or taps it on a phone. */
  async open(...names: string[]): Promise<void> {
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const name of names) {
      const { x, y } = await this.centre(name);
      await (touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  async flag(...names: string[]): Promise<void> {
    for (const name of names) {
      const { x, y } = await this.centre(name);
      await this.page.mouse.click(x, y, { button: "right" });
    }
  }

  /** Waits until what has been sent to the page is painted, before a check that nothing happened. */
  async settle(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Waits as a player does who looks at what has just appeared or moved. */
  async look(): Promise<void> {
    await this.settle();
    await this.page.waitForTimeout(SEEN_MS);
  }

  async expectNoMove(): Promise<void> {
    await this.settle();
    await expect(this.moves).toHaveText("0");
    expect(await this.names(":is([data-pressed], :not([data-state=covered]))")).toEqual([]);
  }

  /** Opens every fold of the dialog that is up. */
  async unfold(): Promise<void> {
    const folds = this.page.locator("dialog[open] details");
    await expect(folds).not.toHaveCount(0);
    await folds.evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));
  }

  /** Opens the start screen, with nothing folded away. */
  async choose(): Promise<void> {
    await this.chooser.click();
    await this.unfold();
  }

  async setMode(mode: "Practice" | "Ranked"): Promise<void> {
    await this.chooser.click();
    await this.button(mode).click();
    await this.page.keyboard.press("Escape");
    await this.look();
  }

  /** Ticks these boxes in the settings. */
  async turnOn(...settings: string[]): Promise<void> {
    await this.inSettings(async (dialog) => {
      for (const setting of settings) await dialog.getByLabel(this.label(setting)).check();
    });
    await this.look();
  }

  /** How many pixels of the board are out of view, across and down. */
  hidden(): Promise<number[]> {
    return this.frame.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  }

  /** Opens the settings, lets `change` work in them, and closes them. */
  async inSettings(change: (dialog: Locator) => Promise<void>): Promise<void> {
    const dialog = this.page.getByRole("dialog", { name: this.words("Settings") });
    await this.button("Settings").click();
    await this.unfold();
    await change(dialog);
    await dialog.getByRole("button", { name: this.words("Close") }).click();
    await expect(dialog).toBeHidden();
  }
}

export async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function boxOf(element: Locator): Promise<Point & { width: number; height: number }> {
  return element.evaluate((found) => {
    const { x, y, width, height } = found.getBoundingClientRect();
    return { x, y, width, height };
  });
}

/** Runs in the page. Each row drawn: `#` covered, `F` flagged, a number, `*` a mine, `!` the one hit, `X` a wrong flag. */
export function readRows(grid: Element): string[] {
  const symbols: Record<string, string> = { covered: "#", flagged: "F", mine: "*", exploded: "!", "wrong-flag": "X" };
  const symbol = (cell: HTMLElement) => symbols[cell.dataset.state ?? ""] ?? (cell.textContent || "0");
  const rows = [...grid.querySelectorAll("[role=row]")];
  return rows.map((row) => [...row.querySelectorAll<HTMLElement>("[data-cell]")].map(symbol).join(""));
}
