//! JSON lines in, JSON lines out, for `stats`, `solve` and `autoplay`. A bad line gets an error in its place
//! and the rest still run.

use std::{
    fs::File,
    io::{self, BufReader, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use minesweeper_text::{Catalogue, Text, text};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    line_reader::{LONGEST_LINE, LONGEST_LINE_MIB, Line, LineReader, TooLong},
    printable, usage,
};

/// In characters. An error may quote a value of any length.
const LONGEST_ERROR: usize = 400;

#[derive(clap::Args)]
pub struct Input {
    /// A file with one JSON object per line [default: standard input]
    file: Option<PathBuf>,
}

impl Input {
    /// Its name, and its bytes as UTF-8.
    fn open(self, catalogue: &Catalogue) -> anyhow::Result<(String, impl Read)> {
        let (name, source): (String, Box<dyn Read>) = match self.file.filter(|file| file.as_os_str() != "-") {
            Some(file) => {
                let name = file.display().to_string();
                (name.clone(), Box::new(File::open(file).context(name).map_err(usage)?))
            }
            None => (catalogue.say(&text!("command-standard-input")), Box::new(io::stdin())),
        };
        Ok((name, DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)))
    }

    pub fn answer_each<T: DeserializeOwned>(
        self,
        catalogue: &Catalogue,
        answer: impl Fn(T) -> Result<Value, Text>,
    ) -> anyhow::Result<()> {
        let (name, mut source) = self.open(catalogue)?;
        let mut head = Vec::new();
        source.by_ref().take(LONGEST_LINE as u64 + 1).read_to_end(&mut head).context(name.clone())?;
        join_if_one_object(&mut head);
        let mut lines = LineReader::new(BufReader::new(head.chain(source)));
        let (mut out, mut failures, mut first_error) = (io::stdout().lock(), 0_u64, None);
        for number in 1_u64.. {
            let line =
                lines.next_line().map_err(|error| anyhow!("{name}: {}", catalogue.say(&error.text())))?;
            let Some(line) = line else { break };
            let reply = match text_of(line) {
                Ok(text) if text.is_empty() => continue,
                text => text.and_then(|text| parse(&text)).and_then(&answer),
            };
            let reply = reply.unwrap_or_else(|error| {
                failures += 1;
                let error = catalogue.say(&text!("command-line-error", line = number, error = error));
                let error: String = error.chars().take(LONGEST_ERROR).collect();
                first_error.get_or_insert_with(|| error.clone());
                json!({ "error": printable(&error) })
            });
            writeln!(out, "{reply}")?;
        }
        if let Some(error) = first_error {
            bail!(catalogue.say(&text!(
                "command-lines-failed",
                count = failures,
                first = Text::verbatim(error)
            )));
        }
        Ok(())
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

fn text_of(line: Line) -> Result<String, Text> {
    let bytes = line.map_err(|TooLong| text!("command-line-too-long", mebibytes = LONGEST_LINE_MIB))?;
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    Ok(trim(&text.ok_or(text!("command-line-not-utf8"))?).to_owned())
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T, Text> {
    match line.chars().next() {
        Some('{') => serde_json::from_str(line).map_err(|error| {
            let has_comment = error.is_syntax() && (line.contains("//") || line.contains("/*"));
            text!("command-line-bad-json", detail = Text::name(error.to_string()), comment = has_comment)
        }),
        Some('/' | '#') => Err(text!("command-line-is-comment")),
        _ => Err(text!("command-line-not-object")),
    }
}
