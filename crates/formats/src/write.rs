//! The formats that can be written: what was read or played in, a file's bytes out. Whatever is written
//! is within the limits of what is read.

use minesweeper_text::text;

use crate::{
    Content, LARGEST_MB, Replay,
    error::{Error, Result},
    limits::MOST_CLICKS,
    links::pttacg,
    mbf,
    replays::{evf, rawvf},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Evf,
    Rawvf,
    Mbf,
    /// One line, which is the link.
    Pttacg,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenFile {
    pub bytes: Vec<u8>,
    /// The replay would have been too large to read, so it has every click but fewer of the mouse's other events.
    pub is_shortened: bool,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Evf, Self::Rawvf, Self::Mbf, Self::Pttacg];

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Evf => "evf",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Pttacg => "pttacg",
        }
    }

    pub fn write(self, content: &Content) -> Result<WrittenFile> {
        let (layout, replay) = match content {
            Content::Replay(replay) => (replay.game.layout(), Ok(replay)),
            Content::Layout(layout) => (Some(layout), Err(Error::Lacking(text!("file-board-is-no-replay")))),
            Content::Position(_) => (None, Err(Error::Foreign)),
        };
        let layout = layout.ok_or(Error::Lacking(text!("file-position-has-no-mines")))?;
        let whole = |bytes: Vec<u8>| WrittenFile { bytes, is_shortened: false };
        match self {
            Self::Evf => fit(replay?, |replay, step| evf::write(replay, layout, step)),
            Self::Rawvf => {
                fit(replay?, |replay, step| rawvf::write(replay, layout, step).map(String::into_bytes))
            }
            Self::Mbf => mbf::write(layout).map(whole),
            Self::Pttacg => pttacg::write(layout).map(|link| whole((link + "\n").into_bytes())),
        }
    }
}

/// Writes ever less of the pointer's path until the file fits. The clicks alone always do: each is then two events,
/// of at most 35 bytes each.
fn fit(replay: &Replay, write: impl Fn(&Replay, usize) -> Result<Vec<u8>>) -> Result<WrittenFile> {
    if replay.trail.iter().filter(|trace| trace.click.is_some()).count() > MOST_CLICKS {
        return Err(Error::TooLong);
    }
    let mut step = 1;
    loop {
        let bytes = write(replay, step)?;
        if bytes.len() <= LARGEST_MB << 20 {
            return Ok(WrittenFile { bytes, is_shortened: step > 1 });
        } else if step > replay.trail.len() {
            return Err(Error::TooLarge);
        }
        step *= bytes.len().div_ceil(LARGEST_MB << 20);
    }
}
