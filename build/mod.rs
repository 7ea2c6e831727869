//! The steps that make the browser half: the page and its chunks, the workers, the scripts and the
//! style sheets. Sources in, files in `OUT_DIR` out.

mod arrange;
mod bind;
mod compile;
mod embed;
mod prune;
mod split;
mod strip;

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use self::compile::Compiler;

pub fn build() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    let assets = out.join("assets");
    if assets.exists() {
        fs::remove_dir_all(&assets)?;
    }
    let compiler = Compiler::new(&out, release)?;
    // The splitter needs the relocations.
    let page = compiler.compile("minesweeper", "hydrate", &["--", "-Clink-args=--emit-relocs"])?;
    bind::page(&page, &out, &assets, release)?;
    // The workers load later, so their solver may trade a little size for speed.
    let faster = ["--config", "profile.wasm-release.package.minesweeper-core.opt-level='s'"];
    for (package, name) in [("minesweeper-engine", "engine"), ("minesweeper-progress", "archive")] {
        bind::worker(name, &compiler.compile(package, "worker", &faster)?, &assets, release)?;
    }

    println!("cargo::rerun-if-changed=public\ncargo::rerun-if-changed=style");
    // The server puts these inside replies of its own, so they are part of a release without being assets.
    let mut hash = Sha256::new();
    let mut inline = |name: &str, text: String| {
        hash.update(&text);
        fs::write(out.join(name), text)
    };
    inline("style.css", sheet("style")?)?;
    fs::write(assets.join("later.css"), sheet("style/later")?)?;
    fs::write(assets.join("classic.css"), sheet("style/classic")?)?;
    for path in files_in(Path::new("public"))? {
        match path.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
            name @ ("boot.js" | "sw.js") => inline(name, stripped(&path)?)?,
            "chunks.js" => {}
            name => fs::copy(&path, assets.join(name)).map(drop)?,
        }
    }
    let files = files_in(&assets)?;
    for script in files.iter().filter(|path| path.extension().is_some_and(|extension| extension == "js")) {
        fs::write(script, stripped(script)?)?;
    }
    Ok(embed::embed(&files, &out, hash, release)?)
}

/// A folder's style sheets as one, in the order of their names.
fn sheet(folder: &str) -> io::Result<String> {
    let parts = files_in(Path::new(folder))?.into_iter().map(fs::read_to_string);
    Ok(strip::css(&parts.collect::<io::Result<String>>()?))
}

fn stripped(script: &Path) -> io::Result<String> {
    Ok(strip::script(&fs::read_to_string(script)?))
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}
