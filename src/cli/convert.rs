//! `minesweeper convert`: another program's file or link in; a line of JSON, or a file in another format, out.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};
use minesweeper_core::{Action, Layout, Shape, Status};
use minesweeper_formats::{Content, Error, Format, LARGEST_MB, Replay};
use serde_json::{Value, json};

use super::usage;

#[derive(clap::Args)]
pub struct Convert {
    /// A file, a link or a game ID, or - for standard input
    input: PathBuf,
    /// A file to write, ending in .evf, .rawvf, .mbf or .pttacg [default: print one line of JSON]
    output: Option<PathBuf>,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<()> {
        let Some(output) = self.output else {
            return Ok(writeln!(io::stdout(), "{}", describe(&read(&self.input)?))?);
        };
        let written = format_of(&output)?.write(&read(&self.input)?)?;
        fs::write(&output, written.bytes).with_context(|| output.display().to_string())?;
        if written.is_shortened {
            eprintln!(
                "minesweeper: to fit in {LARGEST_MB} MB, it has every click but fewer of the mouse's other events"
            );
        }
        Ok(())
    }
}

fn format_of(output: &Path) -> anyhow::Result<Format> {
    let extension = output.extension().unwrap_or_default();
    let format = Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    format.ok_or_else(|| usage(anyhow!("{} must end in .evf, .rawvf, .mbf or .pttacg", output.display())))
}

fn read(input: &Path) -> anyhow::Result<Content> {
    let name = || input.display().to_string();
    let source: Box<dyn Read> = match File::open(input) {
        _ if input.as_os_str() == "-" => Box::new(io::stdin()),
        Ok(file) => Box::new(file),
        Err(unopened) => {
            return match minesweeper_formats::read(input.as_os_str().as_encoded_bytes()) {
                Err(Error::Foreign) => Err(usage(anyhow!(
                    "{}: {unopened}, and it is no link or game ID that can be read",
                    name()
                ))),
                content => Ok(content?),
            };
        }
    };
    let mut bytes = Vec::new();
    source.take(((LARGEST_MB as u64) << 20) + 1).read_to_end(&mut bytes).with_context(name)?;
    minesweeper_formats::read_with(&bytes, |bytes| encoding_rs::UTF_8.decode(bytes).0).with_context(name)
}

fn describe(content: &Content) -> Value {
    let (mut line, grid) = match content {
        Content::Layout(layout) => (of_layout(layout), layout.board().grid()),
        Content::Position(position) => {
            (json!({ "mines": position.board().mines(), "rows": position.rows() }), position.grid())
        }
        Content::Replay(replay) => (of_replay(replay), replay.game.board().grid()),
    };
    if grid.shape() != Shape::Square {
        line["shape"] = json!(grid.shape());
    }
    line
}

fn of_layout(layout: &Layout) -> Value {
    match layout.start() {
        Some(start) => json!({ "rows": layout.rows(), "start": start }),
        None => json!({ "rows": layout.rows() }),
    }
}

fn of_replay(replay: &Replay) -> Value {
    let (game, score) = (&replay.game, replay.game.score());
    json!({
        "rows": game.layout().map(Layout::rows),
        "result": match game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Playing => "unfinished",
        },
        "time_ms": replay.time_ms(),
        "bbbv": score.bbbv,
        "solved_bbbv": score.cleared,
        "zini": game.layout().map(Layout::zini),
        "left": replay.clicks(Action::Open),
        "right": replay.clicks(Action::Flag),
        "chord": replay.clicks(Action::Chord),
    })
}
