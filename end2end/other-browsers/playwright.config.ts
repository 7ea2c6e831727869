// Plays whole games in Firefox and WebKit, and in Chromium to compare them with. Playwright is only
// the runner here, since it cannot drive a distribution's own builds of the first two.
// On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb. It takes MINESWEEPER_BIN; FIREFOX,
// WEBKIT_DRIVER, XVFB and CHROMIUM for programs that are not on PATH; and SCREENSHOTS, a folder to
// fill. Pick one browser with `npm run other-browsers -- --project firefox`.
import { defineConfig } from "@playwright/test";
import type { Options } from "./test";

export default defineConfig<object, Options>({
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  projects: (["firefox", "webkit", "chromium"] as const).map((engine) => ({ name: engine, use: { engine } })),
});
