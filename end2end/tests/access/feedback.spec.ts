// Sound and vibration: what the page asks of the device, by default and after a change of settings.
import { WALL, WALL_REST } from "../../support/boards";
import { expect, test } from "../../support/test";

test("sound is off until asked for, and then an open, a flag, a win and a loss each have a tone", async ({ game, page }) => {
  const tones: number[] = [];
  await page.exposeFunction("heard", (hertz: number) => tones.push(hertz));
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () {
      Reflect.get(globalThis, "heard")(this.frequency.value);
      start.call(this);
    };
  });
  await game.load(WALL);
  await game.open("A1");
  await game.inSettings((dialog) => dialog.getByLabel("Sound").check());
  expect(tones).toEqual([]);

  await game.flag("E2");
  await game.open(...WALL_REST);
  await expect(game.status).toHaveText("Victory");
  await game.button("Retry").click();
  await game.open("E2");
  await expect.poll(() => new Set(tones).size).toBe(4);
});

test("a long press vibrates, unless that is turned off", { tag: "@phone" }, async ({ game, page, fingers }) => {
  await game.load(WALL);
  const pulses = await page.evaluateHandle(() => {
    const felt: unknown[] = [];
    navigator.vibrate = (pattern) => felt.push(pattern) > 0;
    return felt;
  });
  const hold = async (cell: string) => {
    await fingers.land(await game.centre(cell));
    await game.expectState(cell, "flagged");
    await fingers.lift();
  };
  await game.open("A1");
  await hold("E2");
  expect(await pulses.jsonValue()).toHaveLength(1);
  await game.inSettings((dialog) => dialog.getByLabel("Vibration").uncheck());
  await hold("E4");
  expect(await pulses.jsonValue()).toHaveLength(1);
});
