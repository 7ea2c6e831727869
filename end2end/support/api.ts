// A client of the JSON API that keeps its own cookie, as curl would: an origin in, replies out. It
// wins no-guess games honestly, by asking `minesweeper solve` about the position it has been shown.
import { randomUUID } from "node:crypto";
import { type BrowserContext, expect } from "@playwright/test";
import { type Rows, cellName, cellsWith } from "./layout";
import { command } from "./server";

export const PASSWORD = "correct horse";
/** A config.json whose Beginner is won in a few moves. */
export const TINY = { difficulties: { square: { beginner: { columns: 5, rows: 5, mines: 4 } } } };

export interface GameView {
  id: string;
  board: string;
  daily: string | null;
  start: string | null;
  status: string;
  rows: string[];
  moves: number;
  elapsed_ms: number;
  player: string | null;
  record?: { mines: string; moves: string[] };
}

export interface MoveReply {
  seq: number;
  status: string;
  changes: { cell: string; value: string }[];
  record?: GameView["record"];
}

export interface Entry {
  rank: number;
  name: string;
  player: string;
  time_ms: number;
  moves: number;
  bbbv: number;
  game: string;
}

export interface Reply<T> {
  status: number;
  headers: Headers;
  text: string;
  body: T;
}

export const uniqueName = () => `player ${randomUUID().slice(0, 8)}`;

/** The cells that a position proves safe, and those it proves to be mines. */
export function solve(board: string, rows: Rows): { safe: string[]; mines: string[] } {
  const position = { shape: board.startsWith("hex") ? "hex" : "square", mines: Number(board.split("/")[1]), rows };
  return JSON.parse(command(["solve"], JSON.stringify(position)));
}

/** The layout of a game that is over. */
export function layoutOf({ rows, record }: GameView): string[] {
  const bytes = Buffer.from(record!.mines, "base64url");
  const isMine = (index: number) => (bytes[index >> 3]! >> (index % 8)) & 1;
  const symbol = (shown: string, index: number) => (shown === "-" ? "-" : isMine(index) ? "*" : ".");
  return rows.map((text, row) => [...text].map((shown, column) => symbol(shown, row * text.length + column)).join(""));
}

export function expectError(reply: Reply<unknown>, status: number, error: string): void {
  expect({ status: reply.status, body: reply.body }).toEqual({
    status,
    body: { error, message: expect.stringMatching(/\w/) },
  });
}

export class Client {
  constructor(
    public url: string,
    public cookie = "",
  ) {}

  /** The same visitor as a browser's. */
  static async of(context: BrowserContext, url: string): Promise<Client> {
    return new Client(url, (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; "));
  }

  async lendTo(context: BrowserContext): Promise<void> {
    const [name = "", value = ""] = this.cookie.split("=");
    await context.addCookies([{ name, value, url: this.url }]);
  }

  /** A string is sent as it is, and any other body as JSON. */
  async send<T = unknown>(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply<T>> {
    const reply = await fetch(this.url + path, {
      method,
      // A kept connection would be stale after a restart.
      headers: { connection: "close", "content-type": "application/json", cookie: this.cookie, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    this.cookie = reply.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    const text = await reply.text();
    const isJson = reply.headers.get("content-type") === "application/json";
    return { status: reply.status, headers: reply.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  get<T = unknown>(path: string, headers?: Record<string, string>): Promise<Reply<T>> {
    return this.send("GET", path, undefined, headers);
  }

  /** Sends a request that must get this status, and gives its body. */
  async must<T = unknown>(status: number, method: string, path: string, body?: unknown): Promise<T> {
    const reply = await this.send<T>(method, path, body);
    expect(reply.status, `${method} ${path}: ${reply.text.slice(0, 200)}`).toBe(status);
    return reply.body;
  }

  create(game: object = { board: "beginner", no_guess: true }): Promise<GameView> {
    return this.must(201, "POST", "/api/v1/games", game);
  }

  view(id: string): Promise<GameView> {
    return this.must(200, "GET", `/api/v1/games/${id}`);
  }

  move(id: string, seq: number, action: string, cell: string): Promise<Reply<MoveReply>> {
    return this.send("POST", `/api/v1/games/${id}/moves`, { seq, action, cell });
  }

  /** Makes a move that must be accepted, and brings `game` up to date from the reply alone. */
  async play(game: GameView, action: string, cell: string): Promise<MoveReply> {
    const reply = await this.must<MoveReply>(200, "POST", `/api/v1/games/${game.id}/moves`, {
      seq: game.moves,
      action,
      cell,
    });
    const changed = new Map(reply.changes.map((change) => [change.cell, change.value]));
    game.rows = game.rows.map((text, row) =>
      [...text].map((old, column) => changed.get(cellName(column, row)) ?? old).join(""),
    );
    Object.assign(game, { moves: game.moves + 1, status: reply.status, record: reply.record });
    return reply;
  }

  /** A new game with its first cell open. */
  async begin(options?: object): Promise<GameView> {
    const game = await this.create(options);
    await this.play(game, "open", game.start ?? "C3");
    return game;
  }

  /** Wins a no-guess game that has begun, or else a new one. */
  async win(begun?: GameView): Promise<GameView> {
    const game = begun ?? (await this.begin());
    while (game.status === "playing") {
      const { safe } = solve(game.board, game.rows);
      expect(safe, `a safe cell in ${game.rows.join("/")}`).not.toEqual([]);
      for (const cell of safe) {
        if (game.status === "playing" && cellsWith(game.rows, "#").includes(cell)) await this.play(game, "open", cell);
      }
    }
    expect(game.status).toBe("won");
    return this.view(game.id);
  }

  /** Opens cells that are not known to be safe until one is a mine. */
  async lose(begun?: GameView): Promise<GameView> {
    const game = begun ?? (await this.begin());
    while (game.status === "playing") {
      const { safe, mines } = solve(game.board, game.rows);
      await this.play(game, "open", mines[0] ?? cellsWith(game.rows, "#").find((cell) => !safe.includes(cell))!);
    }
    expect(game.status).toBe("lost");
    return this.view(game.id);
  }

  async signUp(name = uniqueName()): Promise<string> {
    await this.must(201, "POST", "/api/v1/accounts", { name, password: PASSWORD });
    return name;
  }

  signIn(name: string, password = PASSWORD): Promise<Reply<unknown>> {
    return this.send("POST", "/api/v1/session", { name, password });
  }

  standings(
    query = "board=beginner&no_guess=true",
  ): Promise<{ entries: Entry[]; next: string | null; own: Entry | null }> {
    return this.must(200, "GET", `/api/v1/leaderboards?${query}`);
  }

  /** The ids of the games on a leaderboard's first page. */
  async ranked(query?: string): Promise<string[]> {
    return (await this.standings(query)).entries.map((entry) => entry.game);
  }
}
