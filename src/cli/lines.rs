//! JSON lines in, JSON lines out, for `stats`, `solve` and `autoplay`. A bad line gets an error in its place
//! and the rest still run.

use std::{
    fs::File,
    io::{self, BufReader, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    line_reader::{LONGEST_LINE, Line, LineReader},
    printable, usage,
};
use crate::config::text::NOT_UTF8;

/// In characters. An error may quote a value of any length.
const LONGEST_ERROR: usize = 400;

#[derive(clap::Args)]
pub struct Input {
    /// A file with one JSON object per line [default: standard input]
    file: Option<PathBuf>,
}

impl Input {
    /// Its name, and its bytes as UTF-8.
    fn open(self) -> anyhow::Result<(String, impl Read)> {
        let (name, source): (String, Box<dyn Read>) = match self.file.filter(|file| file.as_os_str() != "-") {
            Some(file) => {
                let name = file.display().to_string();
                (name.clone(), Box::new(File::open(file).context(name).map_err(usage)?))
            }
            None => ("standard input".to_owned(), Box::new(io::stdin())),
        };
        Ok((name, DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)))
    }

    pub fn answer_each<T: DeserializeOwned>(
        self,
        answer: impl Fn(T) -> anyhow::Result<Value>,
    ) -> anyhow::Result<()> {
        let (name, mut source) = self.open()?;
        let mut head = Vec::new();
        source.by_ref().take(LONGEST_LINE as u64 + 1).read_to_end(&mut head).context(name.clone())?;
        join_if_one_object(&mut head);
        let mut lines = LineReader::new(BufReader::new(head.chain(source)));
        let (mut out, mut failures, mut first_error) = (io::stdout().lock(), 0, None);
        for number in 1_u64.. {
            let Some(line) = lines.next_line().with_context(|| name.clone())? else { break };
            let reply = match text_of(line) {
                Ok(text) if text.is_empty() => continue,
                text => text.and_then(|text| parse(&text)).and_then(&answer),
            };
            let reply = reply.unwrap_or_else(|error| {
                failures += 1;
                let error: String = format!("line {number}: {error:#}").chars().take(LONGEST_ERROR).collect();
                first_error.get_or_insert_with(|| error.clone());
                json!({ "error": printable(&error) })
            });
            writeln!(out, "{reply}")?;
        }
        first_error.map_or(Ok(()), |error| {
            Err(anyhow!("{failures} of the lines had an error; the first is {error}"))
        })
    }
}

/// A file that is one object, laid out over several lines, counts as one line.
fn join_if_one_object(head: &mut [u8]) {
    let is_object = |text: &str| serde_json::from_str::<serde_json::Map<String, Value>>(trim(text)).is_ok();
    if head.len() <= LONGEST_LINE && str::from_utf8(head).is_ok_and(is_object) {
        head.iter_mut().filter(|byte| matches!(byte, b'\r' | b'\n')).for_each(|byte| *byte = b' ');
    }
}

/// Joined files carry byte order marks in the middle, and DOS tools end a file with Ctrl-Z.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'))
}

fn text_of(line: Line) -> anyhow::Result<String> {
    let text = String::from_utf8(line?).ok().filter(|text| !text.contains('\0'));
    Ok(trim(&text.ok_or_else(|| anyhow!("it {NOT_UTF8}"))?).to_owned())
}

fn parse<T: DeserializeOwned>(line: &str) -> anyhow::Result<T> {
    ensure!(!line.starts_with(['/', '#']), "comments are not allowed in JSON lines");
    ensure!(line.starts_with('{'), "each line must be one JSON object, in braces");
    serde_json::from_str(line).map_err(|error| {
        let has_comment = error.is_syntax() && (line.contains("//") || line.contains("/*"));
        anyhow!("{error}{}", if has_comment { "; comments are not allowed in JSON lines" } else { "" })
    })
}
