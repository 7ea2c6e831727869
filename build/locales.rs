//! Gathers the catalogues: the folders of `locales` in; for each language an asset with the page's messages, and a
//! line in `locales.rs`, the table of whole catalogues that the server includes, out.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::sources::entries;

pub fn gather(out: &Path, assets: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut table = String::new();
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let for_page = messages(&entries(folder)?)?;
        // `tests/catalogues.rs` says what a new language still lacks.
        let for_server = messages(&entries(&folder.join("server")).unwrap_or_default())?;
        fs::write(assets.join(format!("{tag}.ftl")), &for_page)?;
        table += &format!("({tag:?}, {:?}),\n", for_page + &for_server);
    }
    fs::write(out.join("locales.rs"), format!("&[\n{table}]\n"))
}

/// Without the notes to translators.
fn messages(paths: &[PathBuf]) -> io::Result<String> {
    let mut messages = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl")) {
        let source = fs::read_to_string(path)?;
        let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        messages.extend(lines.flat_map(|line| [line, "\n"]));
    }
    Ok(messages)
}
