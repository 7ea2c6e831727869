//! Cuts the page's WebAssembly at each `chunk!`: one module with relocations in; the main module, a
//! file for each chunk, one for all that chunks share, and the script that loads them out.

use std::{error::Error, fs, path::Path};

use wasm_encoder::{CustomSection, Module};

use super::{bind, prune};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn at_chunks(wasm: &Path, main: &Path, assets: &Path, release: bool) -> Result<()> {
    let input = prune::unlink_unused(&fs::read(wasm)?)?;
    let mut options = wasm_split_cli_support::Options::new(&input);
    (options.output_dir, options.main_out_path) = (assets, main);
    (options.main_module, options.link_name) = ("./minesweeper.js", "./chunks.js");
    let (mut shared, mut chunks) = (Module::new(), Vec::new());
    for file in wasm_split_cli_support::transform(options)?.split_modules {
        // Writing it again drops the names, and the padding that relocations need.
        let module = bind::parse(&file, release)?.emit_wasm();
        match file.file_stem().and_then(|stem| stem.to_str()?.strip_prefix("split_")) {
            Some(chunk) => {
                fs::write(&file, module)?;
                chunks.push(chunk.to_owned());
            }
            // Each set of chunks with code in common gets a module, which would be dozens of requests.
            None => {
                shared.section(&CustomSection { name: "part".into(), data: module.into() });
                fs::remove_file(&file)?;
            }
        }
    }
    fs::write(assets.join("shared.wasm"), shared.finish())?;
    replace_loader(&assets.join("chunks.js"), &chunks)
}

/// Of the splitter's script, only the start is kept, which knows what a chunk imports.
fn replace_loader(script: &Path, chunks: &[String]) -> Result<()> {
    let theirs = fs::read_to_string(script)?;
    let (imports, _) =
        theirs.split_once("function wrapAsyncCb").ok_or("The splitter's script has changed.")?;
    let mut ours = format!("{imports}{}", fs::read_to_string("public/chunks.js")?);
    for chunk in chunks {
        ours += &format!("export const __wasm_split_load_{chunk} = loader({chunk:?});\n");
    }
    Ok(fs::write(script, ours)?)
}
