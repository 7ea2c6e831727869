//! Compiles the WebAssembly with a second cargo, and writes it and the other assets, compressed,
//! to `OUT_DIR` for the server to embed.

use std::{
    env,
    error::Error,
    fmt::Write as _,
    fs,
    io::Write as _,
    path::{Path, PathBuf},
    process::Command,
};

use sha2::{Digest, Sha256};

use crate::shrink;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

/// What the browser half is built from. Editing server-only code leaves it alone.
const INPUTS: &str = "Cargo.toml Cargo.lock crates/core/Cargo.toml crates/core/src public style src/lib.rs src/app.rs \
    src/browser.rs src/json.rs src/navigation.rs src/protocol.rs src/site.rs src/components src/input src/pages src/play";

pub fn build() -> Result<()> {
    INPUTS.split_whitespace().for_each(|path| println!("cargo::rerun-if-changed={path}"));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    ensure_target()?;
    let assets = out.join("assets");
    if assets.exists() {
        fs::remove_dir_all(&assets)?;
    }
    bind(&compile(&out, release)?, &assets, release)?;
    let (dialog, page): (Vec<PathBuf>, Vec<PathBuf>) =
        files_in(Path::new("style"))?.into_iter().partition(|path| path.ends_with("dialog.css"));
    let mut hash = Sha256::new();
    let mut include = |name: &str, text: String| {
        hash.update(&text);
        fs::write(out.join(name), text)
    };
    include("style.css", style_sheet(&page)?)?;
    for path in files_in(Path::new("public"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let script = || fs::read_to_string(&path).map(|script| shrink::script(&script));
        match &*name {
            // The server puts these, like the style sheet, inside replies of its own.
            "boot.js" | "sw.js" => include(&name, script()?)?,
            "start.js" => {
                let style = format!("const DIALOG_STYLE = {:?};\n", style_sheet(&dialog)?);
                fs::write(assets.join(&*name), style + &script()?)?;
            }
            _ => fs::copy(&path, assets.join(&*name)).map(drop)?,
        }
    }
    embed(&assets, &out, hash, release)
}

fn style_sheet(paths: &[PathBuf]) -> Result<String> {
    Ok(shrink::css(&paths.iter().map(fs::read_to_string).collect::<std::io::Result<String>>()?))
}

fn ensure_target() -> Result<()> {
    let libdir =
        Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if Path::new(String::from_utf8(libdir.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    println!("cargo::warning=The {TARGET} target is missing, so it is being added with rustup.");
    match Command::new("rustup").args(["target", "add", TARGET]).status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(format!("The page needs Rust's WebAssembly target. Run: rustup target add {TARGET}").into()),
    }
}

fn compile(out: &Path, release: bool) -> Result<PathBuf> {
    // The outer cargo holds its own folder's lock. One folder beside it serves build, test and clippy.
    let build = out.ancestors().find(|folder| folder.ends_with("build"));
    let folder = build.and_then(|build| build.ancestors().nth(2)).unwrap_or(out).join("wasm");
    let profile = if release { "wasm-release" } else { "wasm-dev" };
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["rustc", "--package", "minesweeper", "--lib", "--crate-type", "cdylib", "--target", TARGET]);
    cargo.args(["--no-default-features", "--features", "hydrate", "--profile", profile, "--target-dir"]);
    cargo.arg(&folder).env("CARGO_BUILD_BUILD_DIR", &folder);
    // Flags, wrappers and features meant for the server must not reach the browser's build.
    let inherited = ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_FEATURE_", "CARGO_CFG_"];
    for (name, _) in env::vars_os() {
        if inherited.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    // Panic messages name source files, and the builder's folders are nobody else's business.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).unwrap_or_default();
    let registries = fs::read_dir(home.join("registry").join("src")).into_iter().flatten().flatten();
    let remaps: Vec<String> =
        registries.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())).collect();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", remaps.join("\x1f"));
    if !cargo.status()?.success() {
        return Err("The browser half did not compile.".into());
    }
    Ok(folder.join(TARGET).join(profile).join("minesweeper.wasm"))
}

/// Writes the WebAssembly that a browser loads, and the script that joins it to the page.
fn bind(wasm: &Path, assets: &Path, release: bool) -> Result<()> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(!release).generate_producers_section(false);
    let mut module = config.parse_file(wasm)?;
    shrink::drop_unused_futures(&mut module);
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    let mut output =
        bindgen.input_module("minesweeper", module).web(true)?.typescript(false).generate_output()?;
    shrink::drop_streams(output.wasm_mut());
    let glue = shrink::script(output.js());
    let glue = shrink::shorten_names(output.wasm_mut(), &glue);
    output.emit(assets)?;
    Ok(fs::write(assets.join("minesweeper.js"), glue)?)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}

/// `hash` has been given the files that are part of a release without being assets.
fn embed(assets: &Path, out: &Path, mut hash: Sha256, release: bool) -> Result<()> {
    let mut table = String::new();
    for path in files_in(assets)? {
        let (name, plain) = (path.file_name().unwrap_or_default().to_string_lossy(), fs::read(&path)?);
        hash.update(&plain);
        let mut gzip =
            flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(if release { 9 } else { 0 }));
        gzip.write_all(&plain)?;
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, if release { 11 } else { 0 }, 22);
        brotli.write_all(&plain)?;
        let (gz, br) = (out.join(format!("{name}.gz")), out.join(format!("{name}.br")));
        fs::write(&gz, gzip.finish()?)?;
        fs::write(&br, brotli.into_inner())?;
        writeln!(
            table,
            "Asset {{ name: {name:?}, plain: include_bytes!({path:?}), gzip: include_bytes!({gz:?}), \
             brotli: include_bytes!({br:?}) }},"
        )?;
    }
    let hash: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let source =
        format!("pub const PREFIX: &str = \"/assets/{hash}\";\nstatic ASSETS: &[Asset] = &[\n{table}];\n");
    Ok(fs::write(out.join("assets.rs"), source)?)
}
