// Sound and vibration: what the page asks of the device, by default and after a change of settings.
import { WALL, WALL_REST } from "../../support/boards";
import { expect, test } from "../../support/test";

test("sound is off until asked for, and then each kind of answer has its own, and it is short", async ({
  game,
  page,
}) => {
  const notes: { hertz: number; until: number }[] = [];
  await page.exposeFunction("heard", (hertz: number, until: number) => notes.push({ hertz, until }));
  await page.addInitScript(() => {
    const stop = OscillatorNode.prototype.stop;
    OscillatorNode.prototype.stop = function (when = 0) {
      Reflect.get(globalThis, "heard")(this.frequency.value, when - this.context.currentTime);
      stop.call(this, when);
    };
  });
  await game.load(WALL);
  await game.preloaded();
  await game.open("F1");
  await game.turnOn("Sound");
  expect(notes).toEqual([]);

  const sounds: string[] = [];
  const listen = async (act: () => Promise<void>) => {
    notes.length = 0;
    await act();
    await game.look();
    expect(Math.max(...notes.map(({ until }) => until))).toBeLessThanOrEqual(0.71);
    sounds.push(notes.map(({ hertz }) => Math.round(hertz)).join(" "));
  };
  for (const name of ["A1", "E1", "D1"]) await listen(() => game.open(name));
  for (const name of ["E2", "E2"]) await listen(() => game.flag(name));
  await listen(() => game.open("E2"));
  await game.button("Undo").click();
  await game.open(...WALL_REST.filter((name) => !["E1", "F1", "F5"].includes(name)));
  await game.look();
  await listen(() => game.open("F5"));
  expect(new Set(sounds.filter(Boolean)).size, sounds.join(", ")).toBe(7);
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
