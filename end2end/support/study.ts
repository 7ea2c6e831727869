// A board in Learn as a student meets it: a page in; its words, and right and wrong answers, out. The
// command line's solver says what is right, from nothing but what the page draws.
import { type Locator, type Page, expect } from "@playwright/test";
import { Game } from "./game";
import { command } from "./server";

export class Study extends Game {
  readonly prompt: Locator;
  readonly reply: Locator;
  readonly stage: Locator;

  constructor(page: Page) {
    super(page);
    this.prompt = page.getByTestId("prompt");
    this.reply = page.getByTestId("reply");
    this.stage = page.getByTestId("stage");
  }

  /** Presses a button, and waits for the board that follows. */
  async goOn(name: string): Promise<void> {
    await this.button(name).click();
    await expect(this.button("Show me")).toBeVisible();
    await this.look();
  }

  /** The certain cells of a square board whose flags are all given. */
  async truth(): Promise<{ safe: string[]; mines: string[] }> {
    const rows = (await this.rows()).map((row) => row.replaceAll("F", "*"));
    const left = parseInt(await this.page.getByText(/^\d+ mines? left$/).innerText());
    const input = JSON.stringify({ rows, mines: left + rows.join("").split("*").length - 1 });
    return JSON.parse(command(["solve"], input)) as { safe: string[]; mines: string[] };
  }

  async solve(): Promise<void> {
    const { safe, mines } = await this.truth();
    await this.open(...safe);
    if (mines.length > 0) {
      await this.button("Flag").click();
      await this.open(...mines);
    }
    await expect(this.prompt).toContainText("Solved");
  }
}
