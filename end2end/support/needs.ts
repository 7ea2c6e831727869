// What a test does when a tool that it needs is missing: in CI it fails, and elsewhere it is skipped.
import { test } from "@playwright/test";

/** For what `scripts/test` provides. `lack` says what is wrong if it is not there. */
export function need(tool: string | undefined, lack: string): string {
  if (!tool && process.env.CI) throw new Error(lack);
  test.skip(!tool, lack);
  return tool!;
}

/** Another build than the one under test, for the tests of an upgrade. */
export const otherBuild = () => need(process.env.MINESWEEPER_OTHER_BIN, "MINESWEEPER_OTHER_BIN names no second build");
