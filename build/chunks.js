// Loads a chunk of the page when the WebAssembly asks, and calls it back with whether that worked.
// The splitter's own loader would fetch each of over a hundred shared parts by itself, and never time out.
// `split.rs` puts `getSharedImports` in front of this file, and a `loader` for each chunk after it.
/* global getSharedImports */

const chunks = [];
const loads = {};

/** A connection can die without closing, and the page would say "Loading…" for good. */
const get = (name) => fetch(new URL(`${name}.wasm`, import.meta.url), { signal: AbortSignal.timeout(60_000) });

/** A failure is not remembered. */
const once = (name, use) =>
  (loads[name] ??= WebAssembly.compileStreaming(get(name))
    .then(use)
    .catch((error) => {
      loads[name] = undefined;
      throw error;
    }));

const link = (module) => WebAssembly.instantiate(module, getSharedImports());
const linkParts = (module) => Promise.all(WebAssembly.Module.customSections(module, "part").map(link));

/** Leaving the page cuts off what it fetches when idle, which is no error. It tells the player of a chunk that they need. */
const load = (chunk) => Promise.all([once("shared", linkParts), once(`split_${chunk}`, link)]).catch(console.info);

export const loadAllChunks = () => chunks.forEach(load);

export function loader(chunk) {
  chunks.push(chunk);
  return async (callback, data) => {
    const hasLoaded = Boolean(await load(chunk));
    getSharedImports().__wasm_split.__indirect_function_table.get(callback)(data, hasLoaded);
  };
}
