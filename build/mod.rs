//! The steps that make the browser half: the page and its chunks, the workers, the scripts and the
//! style sheets. Sources in, files in `OUT_DIR` out.

mod bind;
mod compile;
mod embed;
mod locales;
#[path = "../src/server/http/sources.rs"]
mod sources;
mod split;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use self::compile::Compiler;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    let assets = out.join("assets");
    if assets.exists() {
        fs::remove_dir_all(&assets)?;
    }
    fs::create_dir(&assets)?;
    locales::gather(&out, &assets)?;
    // Clippy runs no server, so that one needs no assets.
    if !cfg!(clippy) {
        compile_modules(&out, &assets, release)?;
        copy_sources(&assets)?;
    }
    Ok(embed::embed(&sources::entries(&assets)?, &out, release)?)
}

fn compile_modules(out: &Path, assets: &Path, release: bool) -> Result<()> {
    let compiler = Compiler::new(out, release)?;
    // The splitter needs the relocations.
    let page = compiler.compile("minesweeper", "hydrate", &["--", "-Clink-args=--emit-relocs"])?;
    let main = out.join("main.wasm");
    split::at_chunks(&page, &main, assets, release)?;
    bind::page(&main, assets, release)?;
    // The workers load later, so their solver may trade a little size for speed.
    let faster = ["--config", "profile.wasm-release.package.minesweeper-core.opt-level='s'"];
    for (package, name) in [("minesweeper-engine", "engine"), ("minesweeper-progress", "archive")] {
        bind::worker(name, &compiler.compile(package, "worker", &faster)?, assets, release)?;
    }
    Ok(())
}

fn copy_sources(assets: &Path) -> Result<()> {
    for folder in ["public", "style"].into_iter().chain(sources::LATER) {
        println!("cargo::rerun-if-changed={folder}");
    }
    for (name, bytes) in sources::read(Path::new("."))? {
        fs::write(assets.join(name), bytes)?;
    }
    Ok(())
}
