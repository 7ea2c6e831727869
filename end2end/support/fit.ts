// Whether a screen fits: a page in; what overlaps, is cut or is out of reach, on each kind of display, out.
import { type Page, expect } from "@playwright/test";

/** Monospaced faces are all about as wide, so the widest is much the same on every machine. */
const FONTS = {
  narrow: ["'Liberation Sans Narrow', 'Arial Narrow', sans-serif", "-0.04em"],
  wide: ["'DejaVu Sans', Verdana, sans-serif", "0"],
  widest: ["monospace, monospace", "0.06em"],
} as const;

type Display = [width: number, height: number, font: keyof typeof FONTS, textPx: number];

/** Zoom gives a window fewer CSS pixels, so a window of 1280x800 at 200% is one of 640x400. */
const DISPLAYS: Display[] = [
  [320, 568, "narrow", 16],
  [320, 568, "wide", 16],
  [320, 568, "widest", 16],
  [360, 640, "wide", 20],
  [320, 568, "wide", 32],
  [568, 320, "wide", 16],
  [640, 360, "wide", 16],
  [640, 360, "wide", 32],
  [640, 400, "widest", 16],
  [320, 256, "wide", 16],
  [1024, 768, "wide", 16],
  [1200, 624, "wide", 16],
  [1280, 800, "wide", 32],
];

const PHONE_AND_DESKTOP: Display[] = [
  [360, 640, "wide", 16],
  [640, 360, "wide", 16],
  [1200, 624, "wide", 16],
];

/** Runs in the page. Controls and words that lie over one another, and words that are cut or spill from their control. */
function collisions(): string[] {
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  // The board has labels of its own, a toast passes, and a name that a user chose may be shortened.
  const EXEMPT = ".frame, svg, .unseen, .bare > span, .status-bar dt, .toast, .weeks, option, noscript";
  const USERS_TEXT = "bdi, [data-testid=who]";
  const found: string[] = [];
  const boxes: { name: string; owner: Element; isText: boolean; box: DOMRect }[] = [];
  const add = (name: string, owner: Element, isText: boolean, { left, right, top, bottom }: DOMRect) => {
    // Only the middle of a line of text has ink.
    const blank = isText ? (bottom - top) / 4 : 0;
    [top, bottom] = [top + blank, bottom - blank];
    for (
      let around: Element | null = isText ? owner : owner.parentElement;
      around && around !== document.body;
      around = around.parentElement
    ) {
      const { overflowX } = getComputedStyle(around);
      if (overflowX === "visible" && !around.matches("button, .button")) continue;
      const edge = around.getBoundingClientRect();
      const isOutside =
        left < edge.left - 1 || right > edge.right + 1 || top < edge.top - 1 || bottom > edge.bottom + 1;
      if (isOutside && overflowX !== "auto" && !owner.closest(USERS_TEXT)) found.push(`${name} is cut`);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (isText && around.clientHeight < Math.min(around.scrollHeight, blank * 4)) found.push(`${name} has no room`);
      if (around === root || right <= left || bottom <= top) break;
    }
    if (right > left && bottom > top)
      boxes.push({ name, owner, isText, box: new DOMRect(left, top, right - left, bottom - top) });
  };
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(EXEMPT);
  for (const control of [...root.querySelectorAll(`${CONTROLS}, .face`)].filter(isShown)) {
    const isInline = getComputedStyle(control).display === "inline";
    if (!isInline)
      add(
        `${control.localName} "${control.ariaLabel ?? control.textContent}"`,
        control,
        false,
        control.getBoundingClientRect(),
      );
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.textContent?.trim() || !isShown(text.parentElement!)) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const isOneWord = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}]+$/u.test(text.textContent);
    const isSplit = new Set([...range.getClientRects()].map((line) => line.top)).size > 1;
    // With the largest text on the narrowest screen, a word can be wider than the page.
    if (isOneWord && isSplit && matchMedia("(width >= 15rem)").matches) found.push(`"${text.textContent}" is split`);
    for (const line of range.getClientRects())
      add(`"${text.textContent.slice(0, 30)}"`, text.parentElement!, true, line);
  }
  boxes.forEach((one, index) => {
    for (const other of boxes.slice(index + 1)) {
      if (one.owner === other.owner && one.name === other.name) continue;
      if (!one.isText && one.owner.contains(other.owner)) continue;
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across > 1 && down > 1) found.push(`${one.name} lies over ${other.name}`);
    }
  });
  return found;
}

/** Runs in the page. It scrolls only what a player could, and then scrolls it back. */
function outOfReach(): string[] {
  const [root, dialog] = [document.documentElement, document.querySelector("dialog[open]")];
  const found = [
    root,
    dialog,
    ...document.querySelectorAll(".messages, .outcome, .tutor, .finding p, .unfinished"),
  ].flatMap((box) =>
    box && box.scrollWidth > box.clientWidth ? [`${box.className || box.localName} scrolls sideways`] : [],
  );
  const all = (dialog ?? root).querySelectorAll(
    "a[href], button, input, select, summary, [role=gridcell][tabindex='0']",
  );
  const controls = [...all].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  if (controls.length === 0) found.push("no controls");

  // What has only just appeared or moved takes no press, which is not what is tested here.
  for (const guard of ["data-paused", "data-unseen"])
    document.querySelectorAll(`[${guard}]`).forEach((it) => it.removeAttribute(guard));
  for (const control of controls) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const { left, right, top, bottom } = control.getClientRects()[0]!;
    const name = `${control.localName} "${control.ariaLabel ?? control.textContent}"`;
    if (left < -1 || right > innerWidth + 1) found.push(`${name} is cut off`);
    if (!control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
      found.push(`${name} is out of reach`);
    for (let box = control.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const forced = (overflowX === "hidden" && box.scrollLeft > 0) || (overflowY === "hidden" && box.scrollTop > 0);
      if (forced) found.push(`${name} is where only a script can scroll`);
    }
  }
  for (const box of document.querySelectorAll("html, dialog, dialog *, .dock *, .scroller")) box.scrollTo(0, 0);
  return found;
}

/** Shows the page as it stands on every display in turn, and then as it was. */
export async function faultsOf(page: Page, displays = DISPLAYS): Promise<string[]> {
  const [session, viewport] = [await page.context().newCDPSession(page), page.viewportSize()!];
  const show = async ([width, height, font, textPx]: Display) => {
    await page.setViewportSize({ width, height });
    await session.send("Page.setFontSizes", { fontSizes: { standard: textPx } });
    await page.evaluate(([fontFamily, letterSpacing]) => {
      Object.assign(document.documentElement.style, { fontFamily, letterSpacing });

      return new Promise((done) =>
        requestAnimationFrame(() =>
          requestAnimationFrame(() => {
            done(null);
          }),
        ),
      );
    }, FONTS[font]);
  };
  const faults: string[] = [];
  for (const display of displays) {
    await show(display);
    await expect(page.locator("html")).toHaveCSS("font-size", `${display[3]}px`);
    const found = new Set([...(await page.evaluate(outOfReach)), ...(await page.evaluate(collisions))]);
    faults.push(...[...found].map((fault) => `${display.join(" ")}: ${fault}`));
  }
  await show([viewport.width, viewport.height, "wide", 16]);
  await page.waitForTimeout(400);
  return faults;
}

/** Runs in the page. What longer words do before anything overlaps. */
function crowding(): string[] {
  const found: string[] = [];
  for (const row of document.querySelectorAll("header nav, .tools, .result .actions")) {
    const boxes = [...row.children].map((child) => child.getBoundingClientRect()).filter(({ width }) => width > 0);
    if (boxes.some(({ top }) => top >= boxes[0]!.bottom)) found.push(`"${row.textContent}" takes two rows`);
  }
  for (const box of document.querySelectorAll(".messages, .outcome, .tutor, .finding p, .scroller")) {
    const isOverfull = box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth;
    if (isOverfull) found.push(`"${box.textContent.slice(0, 200)}" has to be scrolled`);
  }
  return found;
}

/** For a language other than English, on fewer displays. On a phone, what is said must also be in view whole. */
export async function faultsOfTranslation(page: Page): Promise<string[]> {
  const viewport = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate((family) => (document.documentElement.style.fontFamily = family), FONTS.wide[0]);
  await page.waitForTimeout(100);
  const crowded = await page.evaluate(crowding);
  await page.setViewportSize(viewport);
  return [...crowded, ...(await faultsOf(page, PHONE_AND_DESKTOP))];
}
