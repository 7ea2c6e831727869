// Starts a headless Firefox (over WebDriver BiDi) or Chromium with a new profile, and gives its driver.
import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { CHROMIUM_FLAGS, findChromium, findProgram } from "../support/programs";
import { type Driver, WINDOW } from "./driver";

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    async mouse(...steps) {
      for (const step of steps) {
        if ("to" in step) await page.mouse.move(step.to.x, step.to.y);
        else if ("down" in step) await page.mouse.down({ button: step.down });
        else await page.mouse.up({ button: step.up });
      }
    },
    press: (key) => page.keyboard.press(key === "Space" ? " " : key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export function startFirefox(): Promise<Driver> {
  return start({ browser: "firefox", executablePath: findProgram("FIREFOX", "firefox-esr", "firefox") });
}

export function startChromium(): Promise<Driver> {
  // Chromium's sandbox refuses to run as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return start({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS, ...asRoot] });
}
