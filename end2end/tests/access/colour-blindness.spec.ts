// The numbers' colours in each theme, read from the page's variables, as they look with typical
// sight and with each of the three dichromacies (Machado, Oliveira and Fernandes, 2009).
import type { Page } from "@playwright/test";
import {
  type Color,
  clampGamut,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lrgb,
  wcagContrast,
} from "culori";
import { expect, test } from "../../support/test";

const DIGITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "one-beside-hints", "hinted"];
/** The digits that share a board, without hint tiles and with them. A 7 or an 8 is too rare to need a colour apart. */
const TOGETHER = [
  ["one", "two", "three", "four", "five", "six"],
  ["one-beside-hints", "two", "three", "four", "five", "six", "hinted"],
];
/** In CIEDE2000, where about 2 is the least that can be seen side by side. */
const LEAST_DIFFERENCE = 10;
const SIGHTS = {
  "typical sight": filterDeficiencyProt(0),
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** The model is of linear light, but culori applies it to sRGB's channels as they stand. */
function simulate(sight: (colour: Color) => Color, css: string): Color {
  const seen = sight({ ...lrgb(css)!, mode: "rgb" });
  return clampGamut("rgb")({ ...seen, mode: "lrgb" } as Color)!;
}

function palette(page: Page): Promise<Record<string, string>> {
  return page
    .locator("html")
    .evaluate(
      (root, names) =>
        Object.fromEntries(names.map((name) => [name, getComputedStyle(root).getPropertyValue(`--${name}`).trim()])),
      [...DIGITS, "open", "hint-tile"],
    );
}

for (const theme of ["Light", "Dark", "Classic"]) {
  test(`in the ${theme} theme every number is legible, and 1 to 6 are distinct, with any colour blindness`, async ({
    game,
    page,
  }) => {
    await game.visit();
    await game.inSettings((dialog) => dialog.getByRole("button", { name: theme }).click());
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme.toLowerCase());
    const colours = await palette(page);
    for (const digit of DIGITS) {
      expect
        .soft(wcagContrast(colours[digit]!, colours["hint-tile"]!), `${digit} on a hint tile`)
        .toBeGreaterThanOrEqual(4.5);
    }
    for (const [condition, sight] of Object.entries(SIGHTS)) {
      const seen = (name: string) => simulate(sight, colours[name]!);
      for (const digit of DIGITS) {
        expect.soft(wcagContrast(seen(digit), seen("open")), `${digit} with ${condition}`).toBeGreaterThanOrEqual(4.5);
      }
      const pairs = TOGETHER.flatMap((names) =>
        names.flatMap((a, index) => names.slice(index + 1).map((b) => [a, b] as const)),
      );
      for (const [a, b] of pairs) {
        expect
          .soft(differenceCiede2000()(seen(a), seen(b)), `${a} and ${b} with ${condition}`)
          .toBeGreaterThanOrEqual(LEAST_DIFFERENCE);
      }
    }
  });
}
