//! With the `english` feature, joins the files of `locales/en` into one in `OUT_DIR`.

use std::{env, error::Error, fs, io, path::Path};

const ENGLISH: &str = "../../locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "english") {
        println!("cargo::rerun-if-changed={ENGLISH}");
        fs::write(Path::new(&env::var("OUT_DIR")?).join("english.ftl"), messages_below(Path::new(ENGLISH))?)?;
    }
    Ok(())
}

fn messages_below(path: &Path) -> io::Result<String> {
    if path.is_dir() {
        fs::read_dir(path)?.map(|entry| messages_below(&entry?.path())).collect()
    } else if path.is_file() && path.extension().is_some_and(|extension| extension == "ftl") {
        Ok(fs::read_to_string(path)? + "\n")
    } else {
        Ok(String::new())
    }
}
