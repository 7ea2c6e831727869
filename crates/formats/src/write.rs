//! The formats that can be written: what was read or played in, a file's bytes out.

use crate::{
    Content,
    error::{Error, Result},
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

    pub fn write(self, content: &Content) -> Result<Vec<u8>> {
        let (layout, replay) = match content {
            Content::Replay(replay) => (replay.game.layout(), Ok(replay)),
            Content::Layout(layout) => {
                (Some(layout), Err(Error::Lacking("A board has no moves, so it is no replay.")))
            }
            Content::Position(_) => (None, Err(Error::Foreign)),
        };
        let layout = layout.ok_or(Error::Lacking("A position does not say where its mines are."))?;
        match self {
            Self::Evf => evf::write(replay?, layout),
            Self::Rawvf => rawvf::write(replay?, layout).map(String::into_bytes),
            Self::Mbf => mbf::write(layout),
            Self::Pttacg => pttacg::write(layout).map(|link| (link + "\n").into_bytes()),
        }
    }
}
