//! Cuts the page's WebAssembly at each `chunk!`: one module with relocations in; the main module, a
//! file for each chunk, one for all that chunks share, and the script that loads them out.

use std::{fs, path::Path};

use walrus::ModuleConfig;
use wasm_encoder::{CustomSection, Module};

use super::Result;

pub fn at_chunks(wasm: &Path, main: &Path, assets: &Path, release: bool) -> Result<()> {
    let input = fs::read(wasm)?;
    let mut options = wasm_split_cli_support::Options::new(&input);
    (options.output_dir, options.main_out_path) = (assets, main);
    (options.main_module, options.link_name) = ("./minesweeper.js", "./chunks.js");
    let (mut shared, mut chunks) = (Module::new(), Vec::new());
    for file in wasm_split_cli_support::transform(options)?.split_modules {
        let module = if release { without_names(&file)? } else { fs::read(&file)? };
        match file.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("split_")) {
            Some(chunk) => {
                fs::write(&file, module)?;
                chunks.push(chunk.to_owned());
            }
            // Each set of chunks with code in common gets a module, which would be over a hundred requests.
            None => {
                shared.section(&CustomSection { name: "part".into(), data: module.into() });
                fs::remove_file(&file)?;
            }
        }
    }
    fs::write(assets.join("shared.wasm"), shared.finish())?;
    replace_loader(&assets.join("chunks.js"), &chunks)
}

/// Writing a module again drops its functions' names, and the padding that relocations need.
fn without_names(file: &Path) -> Result<Vec<u8>> {
    Ok(ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse_file(file)?
        .emit_wasm())
}

/// Of the splitter's script, only the start is kept, which knows what a chunk imports.
fn replace_loader(script: &Path, chunks: &[String]) -> Result<()> {
    let theirs = fs::read_to_string(script)?;
    let (imports, _) =
        theirs.split_once("function wrapAsyncCb").ok_or("The splitter's script has changed.")?;
    let mut ours = format!("{imports}{}", include_str!("chunks.js"));
    for chunk in chunks {
        ours += &format!("export const __wasm_split_load_{chunk} = loader({chunk:?});\n");
    }
    Ok(fs::write(script, ours)?)
}
