// The `test` of the other browsers. It gives a player, with a new browser and a new server, and
// `photograph`, which saves the window in the folder SCREENSHOTS if set.
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Server } from "../support/server";
import type { Driver } from "./driver";
import { Player } from "./player";
import { startChromium, startFirefox } from "./puppeteer";
import { startWebKit } from "./webkit";

const ENGINES = { firefox: startFirefox, webkit: startWebKit, chromium: startChromium };
const announced = new Set<string>();

export interface Options {
  engine: keyof typeof ENGINES;
}

interface Fixtures {
  driver: Driver;
  server: Server;
  player: Player;
  photograph: (name: string) => Promise<void>;
}

export const test = base.extend<Fixtures, Options>({
  engine: ["firefox", { scope: "worker", option: true }],
  driver: async ({ engine }, use) => {
    const driver = await ENGINES[engine]();
    if (!announced.has(engine)) console.log(driver.version);
    announced.add(engine);
    await use(driver);
    await driver.close();
  },
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.dispose();
  },
  player: async ({ driver, server }, use) => {
    const player = new Player(driver, server.url);
    await use(player);
    expect((await player.activity())?.errors, "errors in the page").toEqual([]);
    const refused = await player.run(
      () => [...document.querySelectorAll("style")].filter((style) => !style.sheet).length,
    );
    expect(refused, "style sheets that the browser refused").toBe(0);
  },
  photograph: ({ driver, engine }, use) =>
    use(async (name) => {
      if (!process.env.SCREENSHOTS) return;
      // npm runs a script in its package's folder, and says where it was called from.
      const folder = resolve(process.env.INIT_CWD ?? "", process.env.SCREENSHOTS);
      mkdirSync(folder, { recursive: true });
      // WebKit's screenshot is of the last frame painted, however old.
      await driver.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      writeFileSync(join(folder, `${name}-${engine}.png`), await driver.screenshot());
    }),
});
