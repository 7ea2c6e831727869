//! Runs wasm-bindgen: a module from rustc or the splitter in, what a browser loads and the script that joins it to
//! the browser out.

use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

use super::Result;

pub fn page(wasm: &Path, assets: &Path, release: bool) -> Result<()> {
    // The chunks import the memory, the table and the stack pointer from the main module.
    Ok(bindgen("minesweeper", wasm, release)?.keep_lld_exports(true).generate(assets)?)
}

pub fn worker(name: &str, wasm: &Path, assets: &Path, release: bool) -> Result<()> {
    Ok(bindgen(name, wasm, release)?.generate(assets)?)
}

fn bindgen(name: &str, wasm: &Path, release: bool) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(false).demangle(false);
    bindgen.remove_name_section(release).remove_producers_section(true);
    Ok(bindgen)
}
