//! Turns what rustc made into what a browser loads: the page's main module and its chunks, the
//! workers, and the scripts that join each to the browser.

use std::{collections::HashMap, error::Error, fs, path::Path};

use walrus::{Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;

use super::{arrange, split};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn parse(wasm: &Path, release: bool) -> Result<Module> {
    let mut config = ModuleConfig::new();
    Ok(config.generate_name_section(!release).generate_producers_section(false).parse_file(wasm)?)
}

pub fn page(wasm: &Path, out: &Path, assets: &Path, release: bool) -> Result<()> {
    // Splitting comes before walrus, which would void the relocations.
    let main = out.join("main.wasm");
    split::at_chunks(wasm, &main, assets, release)?;

    let mut bindgen = Bindgen::new();
    // The chunks import the memory, the table and the stack pointer from the main module.
    bindgen.input_module("minesweeper", parse(&main, release)?).keep_lld_exports(true).demangle(false);
    let mut output = bindgen.web(true)?.typescript(false).generate_output()?;
    let glue = output.js().to_owned();
    let glue = shorten_names(output.wasm_mut(), &glue);
    output.emit(assets)?;
    if release {
        let module = assets.join("minesweeper_bg.wasm");
        fs::write(&module, arrange::by_likeness(&fs::read(&module)?)?)?;
    }
    Ok(fs::write(assets.join("minesweeper.js"), glue)?)
}

/// The names that join the module to its script hold hashes, which do not compress. This numbers
/// them instead, on both sides, and gives the new script.
fn shorten_names(module: &mut Module, script: &str) -> String {
    let mut numbers = HashMap::new();
    let mut shorten = |name: &str| {
        let is_hashed = name.split(|c: char| !c.is_ascii_hexdigit()).any(|run| run.len() >= 16);
        if !is_hashed || !name.contains('_') {
            return name.to_owned();
        }
        let next = numbers.len();
        format!("${}", numbers.entry(name.to_owned()).or_insert(next))
    };
    module.imports.iter_mut().for_each(|import| import.name = shorten(&import.name));
    module.exports.iter_mut().for_each(|export| export.name = shorten(&export.name));
    let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let pieces = script.split_inclusive(ends_name).map(|piece| {
        let name = piece.trim_end_matches(ends_name);
        shorten(name) + &piece[name.len()..]
    });
    pieces.collect()
}

pub fn worker(name: &str, wasm: &Path, assets: &Path, release: bool) -> Result<()> {
    let mut bindgen = Bindgen::new();
    Ok(bindgen.input_module(name, parse(wasm, release)?).web(true)?.typescript(false).generate(assets)?)
}
