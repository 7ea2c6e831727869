//! Checks, by reading the source, that each table is written by one file and that the file is in `tables/`.

use std::{collections::BTreeSet, fs};

use super::*;
use crate::store::schema;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let nested = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn writes(source: &str, table: &str) -> bool {
    let words: Vec<&str> =
        source.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    words.windows(3).any(|words| match words {
        ["INSERT", "INTO", name] | ["DELETE", "FROM", name] | ["UPDATE", name, "SET"] => *name == table,
        _ => false,
    })
}

#[tokio::test]
async fn one_file_writes_each_table() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = sources(&root);
    files.retain(|path| !path.starts_with(root.join("tests")));
    for table in schema::tables(MIGRATIONS).await.unwrap() {
        let writers: BTreeSet<&PathBuf> =
            files.iter().filter(|path| writes(&fs::read_to_string(path).unwrap(), &table.name)).collect();
        let is_owned = writers.len() == 1 && writers.iter().all(|path| path.starts_with(root.join("tables")));
        assert!(is_owned, "{} is written by {writers:?}", table.name);
    }
}
