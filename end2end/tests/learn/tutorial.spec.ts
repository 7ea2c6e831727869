// The offer of the tutorial, and the tutorial played through with a finger and with a mouse.
import { Study } from "../../support/study";
import { expect, test } from "../../support/test";

test(
  "a first visit is a plain game with one offer, which never comes back once dismissed",
  { tag: "@both" },
  async ({ game, page }) => {
    await game.visit();
    await expect(page.getByTestId("offer")).toBeInViewport({ ratio: 1 });
    await expect(game.cells("covered")).toHaveCount(100);
    await game.button("No tutorial, thanks").click();
    await expect(page.getByTestId("offer")).toBeHidden();
    await game.reload();
    await game.preloaded();
    await game.look();
    await expect(page.getByTestId("offer")).toBeHidden();
  },
);

test(
  "four boards teach opening, numbers, flags and chords in the words of the device",
  { tag: "@both" },
  async ({ page, fingers, isMobile }) => {
    const study = new Study(page);
    const flag = async (name: string) => {
      if (!isMobile) return study.flag(name);
      await fingers.land(await study.centre(name));
      await study.expectState(name, "flagged");
      await fingers.lift();
    };
    const next = async () => {
      await study.button("Next board").click();
      await study.look();
    };
    await study.visit();
    await page.getByRole("link", { name: "New? Learn to play" }).click();
    await expect(study.prompt).toContainText(isMobile ? "Tap the cell" : "Click the cell");
    await study.look();
    await study.open("A1");
    expect(await page.locator(".tutor").evaluate((box) => box.scrollHeight - box.clientHeight), "words cut off").toBe(
      0,
    );
    await study.open("D3");
    await study.expectState("D3", "covered");
    await study.open("D4");
    await next();

    await expect(study.prompt).toContainText(isMobile ? "Press and hold" : "Right-click");
    await study.open("D1");
    await expect(study.reply).toContainText("would open the mine");
    await flag("D1");
    await study.open("E1");
    await study.reload();
    await expect(study.stage).toHaveText("Board 3 of 4");

    for (const name of ["C1", "C2"]) await flag(name);
    await study.open("C3");
    await expect(study.prompt).toContainText("chord");
    await study.open("D2");
    await next();

    await expect(study.stage).toHaveText("Board 4 of 4");
    expect(await page.locator(".tutor").evaluate((box) => box.scrollHeight - box.clientHeight), "words cut off").toBe(
      0,
    );
    while (await study.button("Show me").isVisible()) {
      await study.button("Show me").click();
      await expect(study.reply).toContainText("The ringed");
      const [mines, safe] = [await study.names("[data-mark=mine]"), await study.names("[data-mark=safe]")];
      for (const name of mines) await flag(name);
      await study.open(...safe);
      await study.settle();
    }
    await page.getByRole("link", { name: "All lessons" }).click();
    await expect(page.getByRole("link", { name: /^Tutorial/ })).toContainText("Done");
    await expect(page.getByRole("link", { name: /^Counting/ })).toContainText("Next");
  },
);
