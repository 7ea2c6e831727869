//! Builds the browser half for the server to embed, so that plain `cargo build` makes the whole
//! program. It takes `src/`, `crates/`, `style/` and `public/`, and writes `assets.rs` and the
//! compressed files that it includes to `OUT_DIR`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "ssr")]
    if let Err(error) = browser::build() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "ssr")]
#[path = "build/mod.rs"]
mod browser;
