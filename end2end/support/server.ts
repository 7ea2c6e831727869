// Runs the binary named by MINESWEEPER_BIN: as a server alone in an empty folder, on a free
// loopback port, or as a terminal command whose output is returned.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

export const BINARY = resolve(
  process.env.MINESWEEPER_BIN ?? join(import.meta.dirname, "../../target/release/minesweeper"),
);

/** As `scripts/dev test` runs. Its assets are large and sent plain. */
export const IS_DEBUG_BUILD = basename(dirname(BINARY)) === "debug";

/** The developer's own MINESWEEPER_* settings must not reach a server under test. */
const CLEAN_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("MINESWEEPER_")));

export interface ServerOptions {
  args?: string[];
  /** Another build than the one under test. */
  binary?: string;
  /** Written to config.json in the server's folder. */
  config?: object;
  env?: Record<string, string>;
  /** Leaves the rate limits on. */
  rateLimits?: boolean;
  /** A command that runs the binary, which is added to it. */
  wrapper?: string[];
}

export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  /** Its origin, with no trailing slash. */
  url = "";
  /** All that it has printed, on either stream. */
  log = "";
  private process?: ChildProcess;

  constructor(
    private options: ServerOptions = {},
    private beforeStop?: (origin: string) => void,
  ) {}

  /** Starts it, on the same port and folder as before if it has run. `changes` replace its options. */
  async start(changes: ServerOptions = {}): Promise<void> {
    this.options = { ...this.options, ...changes };
    const { args = [], binary = BINARY, config, env, rateLimits, wrapper = [] } = this.options;
    if (config) writeFileSync(join(this.folder, "config.json"), JSON.stringify(config));
    const listen = ["--listen", this.url ? new URL(this.url).host : "127.0.0.1:0"];
    const [program = "", ...rest] = [
      ...wrapper,
      binary,
      ...listen,
      ...(rateLimits ? [] : ["--rate-limits", "off"]),
      ...args,
    ];
    const child = spawn(program, rest, {
      cwd: this.folder,
      env: { ...CLEAN_ENV, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    this.url = await new Promise<string>((found, failed) => {
      let printed = "";
      child.stdout.setEncoding("utf8").on("data", (text: string) => {
        this.log += text;
        printed += text;
        const url = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(printed)?.[1];
        if (url) found(url);
      });
      child.stderr.setEncoding("utf8").on("data", (text: string) => (this.log += text));
      child.on("error", failed);
      child.on("close", (status) => failed(new Error(`The server exited with ${status}:\n${this.log}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.process;
    if (child?.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    if (this.url) this.beforeStop?.(this.url);
    const exited = once(child, "exit");
    child.kill(signal);
    await exited;
  }

  async restart(changes: ServerOptions = {}): Promise<void> {
    await this.stop();
    await this.start(changes);
  }

  async dispose(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** For programs that cannot be told to pick a port themselves. */
export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Runs a terminal command and gives its standard output. A failure throws. */
export function command(args: string[], input = ""): string {
  return execFileSync(BINARY, args, { input, env: CLEAN_ENV, encoding: "utf8" });
}
