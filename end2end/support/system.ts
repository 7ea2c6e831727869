// Runs the binary on a simulated bad machine: a wall clock that can be stepped, or another machine's
// monotonic clock. Each touches only the process that the test starts.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./hosting";
import { need } from "./needs";

const LIBRARIES = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
const FAKETIME = LIBRARIES.map((folder) => `/usr/lib/${folder}/faketime/libfaketimeMT.so.1`).find(existsSync);

/** A wrapper under which a server takes itself to be on another machine. It takes root on Linux. */
export function anotherMachine(): string[] {
  base.skip(spawnSync("unshare", ["--time", "--fork", "true"]).status !== 0, "unshare --time is not allowed here");
  return ["unshare", "--time", "--boottime", String(1000 + Math.floor(Math.random() * 1e6)), "--fork", "--kill-child"];
}

export class WallClock {
  /** Give it to a server. */
  readonly env: Record<string, string>;

  constructor(private file: string) {
    need(FAKETIME, "libfaketime is not installed");
    this.env = {
      LD_PRELOAD: FAKETIME!,
      FAKETIME_TIMESTAMP_FILE: file,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
    };
    this.setAhead(0);
  }

  /** Of the true time. */
  setAhead(seconds: number): void {
    writeFileSync(`${this.file}.next`, `${seconds < 0 ? "" : "+"}${seconds}\n`);
    renameSync(`${this.file}.next`, this.file);
  }
}

export const test = base.extend<{ clock: WallClock }>({
  clock: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "minesweeper-clock-"));
    await use(new WallClock(join(folder, "offset")));
    rmSync(folder, { recursive: true, force: true });
  },
});
