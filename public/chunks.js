// Loads a chunk of the page when the WebAssembly asks, and calls it back with whether that worked.
// `build/split.rs` puts `getSharedImports` in front of this file, and a `loader` for each chunk after it.
/* global getSharedImports */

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

export const loader = (chunk) => async (callback, data) => {
  const needed = [once("shared", linkParts), once(`split_${chunk}`, link)];
  // Leaving the page cuts off what it fetches when idle, which is no error. It tells the player of a chunk that they need.
  const worked = await Promise.all(needed).catch(console.info);
  getSharedImports().__wasm_split.__indirect_function_table.get(callback)(data, Boolean(worked));
};
