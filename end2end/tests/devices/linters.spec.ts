// The linters that hold the page to its oldest browsers, shown to fail on what those lack.
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const ROOT = resolve(import.meta.dirname, "../../..");

test("a script may use only what the oldest browsers have", async () => {
  // With CI set, the parser would read the file on disk in place of this text.
  const overrideConfig = { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } };
  const eslint = new ESLint({ cwd: ROOT, overrideConfigFile: "end2end/eslint.config.js", overrideConfig });
  const faults = async (code: string) =>
    (await eslint.lintText(code, { filePath: `${ROOT}/public/boot.js` }))[0]!.messages;
  expect(
    await faults("[].toSorted(); AbortSignal.timeout(1); new ResizeObserver(String); document.body.inert = true;"),
  ).toEqual([]);
  for (const code of [
    "Object.groupBy([], String);",
    "new Set().union(new Set());",
    "AbortSignal.any([]);",
    "requestIdleCallback(String);",
    "document.startViewTransition();",
    "document.body.showPopover();",
    "navigator.vibrate(1);",
    "/a/v.test('');",
  ]) {
    expect(await faults(code), code).toHaveLength(1);
  }
});

test("a style sheet may use only what the oldest browsers have", async () => {
  const configFile = `${ROOT}/end2end/stylelint.config.js`;
  const fails = async (css: string) =>
    (await stylelint.lint({ code: `a { ${css} }`, codeFilename: `${ROOT}/style/a.css`, configFile })).errored;
  expect(await fails("-webkit-mask: var(--icon); mask: var(--icon); height: 1lh;")).toBe(false);
  for (const css of [
    "mask: var(--icon);",
    "text-wrap: balance;",
    "color: light-dark(red, blue);",
    "& b { color: red; }",
    "height: 1cap;",
  ]) {
    expect(await fails(css), css).toBe(true);
  }
});
