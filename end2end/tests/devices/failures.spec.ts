// A page that cannot start says why, and what to try.
import type { Page } from "@playwright/test";
import { WALL } from "../../support/boards";
import { NETWORK_NOISE } from "../../support/ranked";
import { expect, test } from "../../support/test";

const UNLOADED = /could not be loaded\. Check your connection/;
const CAUSES: [what: string, cause: (page: Page) => Promise<unknown>, words: RegExp][] = [
  [
    "WebAssembly off",
    (page) => page.addInitScript("delete globalThis.WebAssembly"),
    /needs WebAssembly.*Lockdown Mode/,
  ],
  ["no container queries", (page) => page.addInitScript("CSS.supports = () => false"), /too old.*Update it/],
  [
    "WebAssembly that the browser cannot compile",
    (page) =>
      page.route("**/minesweeper_bg.wasm", (route) =>
        route.fulfill({ contentType: "application/wasm", body: "\0asm\x09\0\0\0" }),
      ),
    /too old.*Update it/,
  ],
  ...["start.js", "minesweeper.js", "chunks.js", "minesweeper_bg.wasm"].map((file): (typeof CAUSES)[number] => [
    `${file} blocked`,
    (page) => page.route(`**/${file}`, (route) => route.abort()),
    UNLOADED,
  ]),
  [
    "a proxy's page in place of the WebAssembly",
    (page) => page.route("**/minesweeper_bg.wasm", (route) => route.fulfill({ status: 502, body: "Bad gateway" })),
    UNLOADED,
  ],
  [
    "a script that is cut short",
    (page) =>
      page.route("**/minesweeper.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: "export function (" }),
      ),
    UNLOADED,
  ],
  [
    "an extension's bar at the top of the page",
    (page) => page.addInitScript("document.onreadystatechange = () => document.body.prepend('Bar')"),
    /could not start.*extensions/,
  ],
];

for (const [what, cause, words] of CAUSES) {
  test(`with ${what}, the page says so`, { tag: "@both" }, async ({ game, page, problems }) => {
    problems.allow(...NETWORK_NOISE, /^uncaught: $|panicked|unreachable|hydrat/i);
    await cause(page);
    await page.goto("/");
    await expect(page.getByRole("alert")).toHaveText(words);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await game.open("E5");
    expect(await game.names("[data-early]")).toEqual([]);
  });
}

test("a saved game does not leave the page blank when it cannot start, and is there afterwards", async ({
  game,
  page,
  problems,
}) => {
  problems.allow(...NETWORK_NOISE);
  await game.load(WALL);
  await game.open("A1");
  await page.route("**/start.js", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByRole("alert")).toHaveText(UNLOADED);
  await expect(game.grid).toBeVisible();
  await page.unroute("**/start.js");
  await game.reload();
  await game.expectState("A1", "open");
  await expect(page.getByRole("alert")).toBeHidden();
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("noscript")).toBeInViewport({ ratio: 1 });
    expect(await page.locator("noscript").textContent()).toContain("needs JavaScript");
  });
});
