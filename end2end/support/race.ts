// Races for specs: racers on the API and racers in a browser of their own. It extends the hosting `test`.
import { Client, type GameView, TINY } from "./api";
import { Game } from "./game";
import { test as base, expect } from "./hosting";
import type { Server } from "./server";

export { expect };

/** The board that `site` races on. */
export const BOARD = "5x5/4";

export interface RaceView {
  id: string;
  status: string;
  round: number;
  start: string | null;
  game: string | null;
  players: {
    nickname: string;
    status: string;
    progress: number;
    time_ms: number | null;
    points: number;
    replay: string | null;
  }[];
}

export class Racer extends Client {
  race = "";

  static async host(url: string, nickname: string, board = "beginner"): Promise<Racer> {
    const racer = new Racer(url);
    racer.race = (await racer.must<RaceView>(201, "POST", "/api/v1/races", { board, nickname })).id;
    return racer;
  }

  static async join(url: string, race: string, nickname: string): Promise<Racer> {
    const racer = Object.assign(new Racer(url), { race });
    await racer.must(201, "POST", racer.route("/players"), { nickname });
    return racer;
  }

  route(rest = ""): string {
    return `/api/v1/races/${this.race}${rest}`;
  }

  look(): Promise<RaceView> {
    return this.must(200, "GET", this.route());
  }

  start(): Promise<RaceView> {
    return this.must(200, "POST", this.route("/start"));
  }

  /** Waits for the start, and opens the marked cell. */
  async go(): Promise<GameView> {
    await expect.poll(async () => (await this.look()).status, { intervals: [200], timeout: 15_000 }).toBe("running");
    const game = await this.view((await this.look()).game!);
    await this.play(game, "open", game.start!);
    return game;
  }
}

/** Waits for the countdown on the page, and opens the marked cell. */
export async function go(game: Game): Promise<void> {
  await game.ready();
  await expect(game.page.locator("[data-mark=start]")).toHaveCount(1);
  const [start = ""] = await game.names("[data-mark=start]");
  await game.open(start);
  await game.expectState(start, "open");
}

export async function join(game: Game, link: string, nickname: string): Promise<void> {
  await game.page.goto(link);
  await game.page.getByLabel(game.label("Your nickname")).fill(nickname);
  await game.page.locator("form .primary").click();
  await expect(game.button("Leave the race")).toBeVisible();
}

export const test = base.extend<{ site: Server; friend: Game }>({
  site: async ({ startServer }, use) => use(await startServer({ config: TINY })),
  // Another person's browser, of the same kind.
  friend: async ({ browser, problems, site, viewport, hasTouch }, use) => {
    const context = await browser.newContext({ baseURL: site.url, viewport, hasTouch, serviceWorkers: "block" });
    problems.watch(context);
    await use(new Game(await context.newPage()));
    await context.close();
  },
});
