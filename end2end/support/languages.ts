// The catalogues, for specs that play in another language: a language and English words in, that language's words out.
// It also finds what has bypassed the catalogue, on a page in the pseudo-language.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import type { Page } from "@playwright/test";

const LOCALES = join(import.meta.dirname, "../../locales");
export const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
export const PSEUDO = "en-XA";

/** The messages that are one line of plain words, by id. */
function plainMessages(language: string): Map<string, string> {
  const files = readdirSync(join(LOCALES, language), { recursive: true, encoding: "utf8" });
  const sources = files
    .filter((file) => file.endsWith(".ftl"))
    .map((file) => readFileSync(join(LOCALES, language, file), "utf8"));
  return new Map([...sources.join("\n").matchAll(/^([\w-]+) = ([^{\n]+)$/gm)].map(([, id, words]) => [id!, words!]));
}

const CATALOGUES = new Map(LANGUAGES.map((language) => [language, plainMessages(language)]));

/** A message by its id. */
export function message(language: string, id: string): string {
  const words = CATALOGUES.get(language)?.get(id);
  if (!words) throw new Error(`${language} has no plain message ${id}`);
  return words;
}

/** The source of a pattern for all that these English words become. */
export function translated(language: string, english: string): string {
  const escape = (words: string) => words.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  // Playwright gives a pattern a name in which each kind of space is a plain one.
  const pattern = (words: string) => escape(words).replace(/\s/g, "\\s");
  if (language === "en") return pattern(english);
  if (language === PSEUDO) return pattern(english.replace(/[a-z]/gi, accent));
  const ids = [...CATALOGUES.get("en")!].filter(([, words]) => words === english).map(([id]) => id);
  if (ids.length === 0) throw new Error(`No message is "${english}"`);
  return `(${ids.map((id) => pattern(message(language, id))).join("|")})`;
}

/** As `crates/text/src/pseudo.rs` does it. */
function accent(letter: string): string {
  const accented = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
  return accented["abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".indexOf(letter)]!;
}

/** Runs in the page. All that a person can read or hear of it, except what the page marks as notation or a name. */
function wordsOnPage(): string[] {
  const NOT_WORDS = "script, style, noscript, bdi, code, textarea, [translate=no], .column-labels";
  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "aria-roledescription",
    "title",
    "placeholder",
    "alt",
  ];
  const words = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    words.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""));
    if (element.closest(NOT_WORDS)) continue;
    for (const node of element.childNodes) if (node instanceof Text) words.push(node.data);
    for (const part of ["::before", "::after"])
      words.push(/^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
  }
  return words;
}

/** A name, a format, a cell, a board, an address, and a key with one letter. */
const SAME_IN_EVERY_LANGUAGE =
  /\u2068.*?\u2069|Minesweeper|player [0-9a-f]{8}|RAWVF|EVF|\b[A-Z]{1,2}\d+\b|\b\d+x\d+|\bhex\d+|https?:\S+|\b[A-Z]\b/g;

/** What a page in the pseudo-language has in plain letters. */
export async function bypasses(page: Page): Promise<string[]> {
  const words = new Set(await page.evaluate(wordsOnPage));
  return [...words].filter((text) => /[a-z]/i.test(text.replace(SAME_IN_EVERY_LANGUAGE, "")));
}
