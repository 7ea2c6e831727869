// Keyboards of other languages, and input methods.
import { WALL } from "../../support/boards";
import { Racer, expect, test } from "../../support/race";

test("a letter key works under an input method and on another alphabet's keyboard", async ({ game }) => {
  await game.load(WALL);
  await game.open("A1");
  for (const [key, state] of [
    ["Process", "flagged"],
    ["ب", "covered"],
    ["а", "flagged"],
  ] as const) {
    await game.cell("E2").focus();
    await game.cell("E2").dispatchEvent("keydown", { key, code: "KeyF" });
    await game.expectState("E2", state);
  }
});

test("the Enter that ends a composition does not send the nickname", async ({ game, page, site }) => {
  const host = await Racer.host(site.url, "Ann");
  await page.goto(`${site.url}/race/${host.race}`);
  const nickname = page.getByLabel("Your nickname");
  await nickname.fill("");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "たろう", selectionStart: 3, selectionEnd: 3 });
  await page.keyboard.press("Enter");
  await game.look();
  await expect(nickname).toHaveValue("たろう");
  expect((await host.look()).players).toHaveLength(1);

  await session.send("Input.insertText", { text: "太郎" });
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await host.look()).players.map((player) => player.nickname)).toContain("太郎");
});

test("a custom board takes full-width and Arabic digits", async ({ game, page }) => {
  await game.visit();
  await game.choose();
  const form = page.locator("form.custom");
  await form.getByLabel("Columns").fill("１２");
  await form.getByLabel("Rows").fill("٥");
  await form.getByLabel("Mines").fill("６");
  await form.getByLabel("Mines").press("Enter");
  await expect(game.cells()).toHaveCount(60);
  await expect(game.minesLeft).toHaveText("6");
});
