// Puts the binary on an unkind machine: a wall clock that can be stepped, a small disk, another
// machine's monotonic clock, another user. Each touches only the process that the test starts.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./hosting";
import { BINARY } from "./server";

export const NOBODY = 65534;

const LIBRARIES = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
const FAKETIME = LIBRARIES.map((folder) => `/usr/lib/${folder}/faketime/libfaketimeMT.so.1`).find(existsSync);

/** Skips the test unless it can have a private namespace of this kind, which takes root on Linux. */
export function needNamespace(kind: "--mount" | "--time" | "--net"): void {
  base.skip(spawnSync("unshare", [kind, "--fork", "true"]).status !== 0, `unshare ${kind} is not allowed here`);
}

/** A wrapper that runs a shell script in a private namespace, and then the command that follows. */
export function after(kind: "--mount" | "--net", script: string): string[] {
  needNamespace(kind);
  return ["unshare", kind, "sh", "-ec", `${script}\nexec "$@"`, "sh"];
}

/** A wrapper under which a server takes itself to be on another machine. */
export function anotherMachine(): string[] {
  needNamespace("--time");
  return ["unshare", "--time", "--boottime", String(1000 + Math.floor(Math.random() * 1e6)), "--fork", "--kill-child"];
}

export class WallClock {
  /** Give it to a server. */
  readonly env: Record<string, string>;

  constructor(private file: string) {
    base.skip(!FAKETIME, "libfaketime is not installed");
    this.env = { LD_PRELOAD: FAKETIME!, FAKETIME_TIMESTAMP_FILE: file, FAKETIME_NO_CACHE: "1", FAKETIME_DONT_FAKE_MONOTONIC: "1" };
    this.setAhead(0);
  }

  /** Of the true time. */
  setAhead(seconds: number): void {
    writeFileSync(`${this.file}.next`, `${seconds < 0 ? "" : "+"}${seconds}\n`);
    renameSync(`${this.file}.next`, this.file);
  }
}

export interface SmallDisk {
  /** Where it is, for a command under `wrapper`. */
  folder: string;
  wrapper: string[];
  /** Where it is for the test. */
  seenAt: string;
  /** Fills it until only this much is free. */
  leave(bytes: number): void;
}

interface Fixtures {
  /** A disk of 16 MB that lasts from one command to the next. */
  disk: SmallDisk;
  /** A folder that every user can enter, with the binary in it as `minesweeper`. */
  commons: string;
  clock: WallClock;
}

export const test = base.extend<Fixtures>({
  commons: async ({}, use) => {
    base.skip(process.getuid?.() !== 0, "only root can act as other users");
    const folder = mkdtempSync(join(tmpdir(), "minesweeper-commons-"));
    chmodSync(folder, 0o755);
    copyFileSync(BINARY, join(folder, "minesweeper"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  disk: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "minesweeper-disk-"));
    const [program = "", ...rest] = after("--mount", `mount -t tmpfs -o size=16m none ${folder}; echo mounted`);
    const holder = spawn(program, [...rest, "cat"]);
    await once(holder.stdout, "data");
    const seenAt = `/proc/${holder.pid}/root${folder}`;
    const leave = (bytes: number) => {
      rmSync(join(seenAt, "ballast"), { force: true });
      const { bavail, bsize } = statfsSync(seenAt);
      writeFileSync(join(seenAt, "ballast"), Buffer.alloc(bavail * bsize - bytes));
    };
    await use({ folder, seenAt, leave, wrapper: ["nsenter", "--target", String(holder.pid), "--mount", "--wd=."] });
    holder.kill();
    rmSync(folder, { recursive: true });
  },
  clock: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "minesweeper-clock-"));
    await use(new WallClock(join(folder, "offset")));
    rmSync(folder, { recursive: true, force: true });
  },
});
