// Keyboard layouts, simulated: a key's letter and its position in, the command and its name in Settings out.
import { WALL } from "../../support/boards";
import type { Game } from "../../support/game";
import { expect, test } from "../../support/test";

async function type({ page }: Game, key: string, code: string) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const) await session.send("Input.dispatchKeyEvent", { type, key, code });
}

test.beforeEach(async ({ game }) => {
  await game.load(WALL);
  await game.cell("E2").focus();
});

for (const [layout, key, code] of [
  ["Russian", "а", "KeyF"],
  ["Greek", "φ", "KeyF"],
  ["Dvorak", "f", "KeyY"],
] as const) {
  test(`the F key flags on a ${layout} layout`, async ({ game }) => {
    await type(game, key, code);
    await game.expectState("E2", "flagged");
  });
}

test("on Dvorak the key in F's place does nothing", async ({ game }) => {
  await type(game, "u", "KeyF");
  await game.expectNoMove();
});

test("a key that is bound on a Russian layout is named in Settings, and works on both layouts", async ({ game }) => {
  await game.inSettings(async (dialog) => {
    const binding = dialog.getByRole("button", { name: /^Flag/ });
    await binding.click();
    await type(game, "п", "KeyG");
    await expect(binding.locator("kbd")).toHaveText("G");
  });
  await game.cell("E2").focus();
  await type(game, "п", "KeyG");
  await game.expectState("E2", "flagged");
  await type(game, "g", "KeyG");
  await game.expectState("E2", "covered");
});
