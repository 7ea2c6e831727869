// What the page asks of the device around it: its bars, a printer, the audio device, and a turn under a finger.
import { WALL } from "../../support/boards";
import { expect, test } from "../../support/test";

test("the system's bars follow the theme", async ({ game, page }) => {
  const colours = new Set<string>();
  const expectToFollow = async () => {
    await game.settle();
    const background = await page.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor);
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", background);
    colours.add(background);
  };
  await game.visit();
  await expectToFollow();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectToFollow();
  await game.inSettings((dialog) => dialog.getByRole("button", { name: "Classic" }).click());
  await expectToFollow();
  expect(colours.size).toBe(3);
});

test("a printed board keeps its backgrounds, which are its flags and its grid", async ({ game, page }) => {
  await game.load(WALL);
  await game.flag("E2");
  await page.emulateMedia({ media: "print" });
  await expect(game.cell("E2")).toHaveCSS("print-color-adjust", "exact");
});

test("sound lets go of the audio device when it is idle", async ({ game, page }) => {
  await page.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.onstatechange = () => (document.documentElement.dataset.audio = this.state);
      }
    };
  });
  await game.load(WALL);
  await game.turnOn("Sound");
  await game.preloaded();
  for (const cell of ["A1", "E1"]) {
    await game.open(cell);
    await expect(page.locator("html")).toHaveAttribute("data-audio", "running");
    await expect(page.locator("html")).toHaveAttribute("data-audio", "suspended");
  }
});

test("a touch that spans a turn of the phone makes no move", { tag: "@phone" }, async ({ game, page, fingers }) => {
  await game.load(WALL);
  await game.inSettings((dialog) => dialog.getByLabel("Long press").fill("1000"));
  await game.look();
  await fingers.land(await game.centre("B2"));
  await page.setViewportSize({ width: 640, height: 360 });
  await game.settle();
  await fingers.lift();
  await game.expectNoMove();
});
