//! The assets that need no compiling: a checkout's style sheets, scripts and icons in, each one's name and bytes
//! out. The build embeds them, and under `scripts/dev` the server reads them itself.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// What goes into `later.css`, in this order. A style sheet at any depth in these folders counts.
pub const LATER: [&str; 6] = ["style/later", "src/ui", "src/board", "src/play", "src/app", "src/features"];

pub fn read(root: &Path) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut later = Vec::new();
    for folder in LATER {
        later.extend(files_below(&root.join(folder))?);
    }
    let mut assets = vec![
        ("style.css".to_owned(), join_sheets(entries(&root.join("style"))?)?),
        ("later.css".to_owned(), join_sheets(later)?),
        ("classic.css".to_owned(), join_sheets(entries(&root.join("style/classic"))?)?),
    ];
    for path in entries(&root.join("public"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let bytes = if name == "boot.js" {
            without_comment_lines(&fs::read_to_string(&path)?).into_bytes()
        } else {
            fs::read(&path)?
        };
        assets.push((name, bytes));
    }
    Ok(assets)
}

fn join_sheets(paths: Vec<PathBuf>) -> io::Result<Vec<u8>> {
    let sheets =
        paths.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "css"));
    Ok(without_comments(&sheets.map(fs::read_to_string).collect::<io::Result<String>>()?).into_bytes())
}

/// They would be a tenth of the response that paints the board. No sheet has `/*` in a string.
fn without_comments(css: &str) -> String {
    css.split("*/").map(|part| part.split_once("/*").map_or(part, |(rules, _)| rules)).collect()
}

/// For the script that is in that response too.
fn without_comment_lines(script: &str) -> String {
    script.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// In the order of their names, without the hidden files that editors leave.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
    paths.sort();
    Ok(paths)
}

fn files_below(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    Ok(entries(path)?.iter().map(|entry| files_below(entry)).collect::<io::Result<Vec<_>>>()?.concat())
}
