// Runs the specs in Chromium as a desktop and as a touch phone. It takes CHROMIUM (or finds one on
// PATH) and MINESWEEPER_BIN. A test runs on the desktop unless it is tagged @phone or @both.
import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./support/programs";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: "100%",
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1440, height: 900 } } },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
    },
  ],
});
