// Lint rules for the browser tests, the benchmark and the page's scripts. ESLint sees only files below its
// working folder, so `npm run lint` starts it from the project's root.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";
import { oldestBrowsers } from "./lint/scripts.js";

const PAGE_SCRIPTS = ["public/*.js", "build/*.js", "src/**/*.js"];

export default [
  { ignores: ["**/test-results", "**/playwright-report"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  // Playwright reads a fixture's needs from its first parameter, even when it has none.
  { files: ["**/*.ts"], rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] } },
  { files: ["end2end/**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["bench/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, probe: "readonly" } } },
  { files: ["scripts/dev"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  {
    files: PAGE_SCRIPTS,
    languageOptions: {
      globals: globals.browser,
      parser: typescript.parser,
      parserOptions: { project: `${import.meta.dirname}/lint/tsconfig.json` },
    },
    plugins: { minesweeper: { rules: { "oldest-browsers": oldestBrowsers } } },
    rules: {
      "minesweeper/oldest-browsers": "error",
      // Syntax that is newer than the oldest browsers.
      "no-restricted-syntax": [
        "error",
        "Literal[regex.flags=/v/]",
        "ImportAttribute",
        "VariableDeclaration[kind=/using/]",
      ],
    },
  },
  { files: ["public/{boot,sw}.js"], languageOptions: { sourceType: "script" } },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
