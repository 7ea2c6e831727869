//! Compiles a package to WebAssembly with a second cargo, and tells the first which files it read.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::Result;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Compiler {
    folder: PathBuf,
    profile: &'static str,
}

impl Compiler {
    pub fn new(out: &Path, release: bool) -> Result<Self> {
        ensure_target()?;
        // The list that cargo writes of a build's inputs leaves out the manifests.
        println!("cargo::rerun-if-changed=Cargo.toml\ncargo::rerun-if-changed=Cargo.lock");
        for folder in fs::read_dir("crates")? {
            let manifest = folder?.path().join("Cargo.toml");
            if manifest.exists() {
                println!("cargo::rerun-if-changed={}", manifest.display());
            }
        }
        // The outer cargo holds its own folder's lock. One folder beside it serves every profile.
        let build = out.ancestors().find(|folder| folder.ends_with("build"));
        let folder = build.and_then(|build| build.ancestors().nth(2)).unwrap_or(out).join("wasm");
        Ok(Self { folder, profile: if release { "wasm-release" } else { "wasm-dev" } })
    }

    /// Gives the module's path. `more` ends cargo's arguments.
    pub fn compile(&self, package: &str, feature: &str, more: &[&str]) -> Result<PathBuf> {
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo.args(["rustc", "--package", package, "--lib", "--crate-type", "cdylib", "--target", TARGET]);
        cargo.args(["--no-default-features", "--features", feature, "--profile", self.profile]);
        cargo.arg("--target-dir").arg(&self.folder).env("CARGO_BUILD_BUILD_DIR", &self.folder);
        cargo.args(more);
        // Flags, wrappers and features meant for the server must not reach the browser's build.
        let inherited = ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_FEATURE_", "CARGO_CFG_"];
        for (name, _) in env::vars_os() {
            if inherited.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
                cargo.env_remove(name);
            }
        }
        cargo.env_remove("CARGO_BUILD_DEP_INFO_BASEDIR");
        // Panic messages name source files, and the builder's folders are nobody else's business.
        let home = env::var_os("CARGO_HOME").map(PathBuf::from).unwrap_or_default();
        let registries = fs::read_dir(home.join("registry").join("src")).into_iter().flatten().flatten();
        let mut flags: Vec<String> =
            registries.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())).collect();
        // Whoever turns on this switch of Leptos's must get it on both sides, or hydration would differ.
        if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() {
            flags.push("--cfg=erase_components".to_owned());
        }
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        if !cargo.status()?.success() {
            return Err(format!("The WebAssembly of {package} did not compile.").into());
        }
        let module = self.folder.join(TARGET).join(self.profile).join(package.replace('-', "_"));
        watch_inputs(&fs::read_to_string(module.with_extension("d"))?);
        Ok(module.with_extension("wasm"))
    }
}

/// `rule` is cargo's dep-info, a Makefile rule. Editing server-only code leaves all its files alone.
fn watch_inputs(rule: &str) {
    let inputs = rule.split_once(": ").map_or("", |(_, inputs)| inputs).replace("\\ ", "\0");
    for path in inputs.split_whitespace() {
        println!("cargo::rerun-if-changed={}", path.replace('\0', " "));
    }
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
