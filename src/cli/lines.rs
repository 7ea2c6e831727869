//! JSON lines in, JSON lines out, for `stats`, `solve` and `autoplay`. A bad line gets an error in its place
//! and the rest still run.

use std::{fs::File, io::Write, path::PathBuf};

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::usage;
use crate::config::text;

const MAX_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct Input {
    /// A file with one JSON object per line [default: standard input]
    file: Option<PathBuf>,
}

impl Input {
    pub fn answer_each<T: DeserializeOwned>(
        self,
        answer: impl Fn(T) -> anyhow::Result<Value>,
    ) -> anyhow::Result<()> {
        let text = match self.file.filter(|file| file.as_os_str() != "-") {
            Some(file) => {
                let name = || file.display().to_string();
                text::read(File::open(&file).with_context(name).map_err(usage)?, MAX_BYTES)
                    .with_context(name)?
            }
            None => text::read(std::io::stdin(), MAX_BYTES).context("standard input")?,
        };
        // A file that is one object, laid out over several lines, counts as one line.
        let is_one_object = serde_json::from_str::<serde_json::Map<String, Value>>(&text).is_ok();
        let lines: Vec<&str> = if is_one_object { vec![&text] } else { text.lines().collect() };
        let (mut out, mut failures, mut first_error) = (std::io::stdout().lock(), 0, None);
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
            let reply = parse(line.trim()).and_then(&answer).unwrap_or_else(|error| {
                failures += 1;
                let error = format!("line {number}: {error:#}");
                first_error.get_or_insert_with(|| error.clone());
                json!({ "error": error })
            });
            writeln!(out, "{reply}")?;
        }
        first_error.map_or(Ok(()), |error| {
            Err(anyhow::anyhow!("{failures} of the lines had an error; the first is {error}"))
        })
    }
}

fn parse<T: DeserializeOwned>(line: &str) -> anyhow::Result<T> {
    ensure!(!line.starts_with(['/', '#']), "comments are not allowed in JSON lines");
    ensure!(line.starts_with('{'), "each line must be one JSON object, in braces");
    serde_json::from_str(line).map_err(|error| {
        let has_comment = error.is_syntax() && (line.contains("//") || line.contains("/*"));
        anyhow::anyhow!(
            "{error}{}",
            if has_comment { "; comments are not allowed in JSON lines" } else { "" }
        )
    })
}
