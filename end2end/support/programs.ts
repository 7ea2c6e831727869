// Finds the browsers and drivers that tests run: a setting's name and likely file names in, the
// path of an executable out.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that the environment variable `setting` names, or else the first of `names` on PATH. */
export function findProgram(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env[setting] ?? onPath;
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${setting} to its executable.`);
  return found;
}

/** The headless shell is Chromium without its windows, and runs the tests in half the time. */
export const findChromium = () =>
  findProgram(
    "CHROMIUM",
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
  );

/** These keep Chromium from calling home. */
export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
