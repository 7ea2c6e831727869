//! RMV, Viennasweeper's replay, in versions 1 and 2. It is only read.

use minesweeper_text::{Text, text};

use super::CELL_PX;
use crate::{
    Content, Mode, Provenance,
    bytes::Bytes,
    dates::SECOND_US,
    error::{Error, Result, damaged},
    mouse::{Button, COMMON_EVENTS, Event, Mouse},
    square_board,
};

/// Version 1 gives places in the window, whose board begins here.
const BOARD_CORNER: (i64, i64) = (12, 56);

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    let mut bytes = Bytes(bytes.strip_prefix(b"*rmv").ok_or(Error::Foreign)?);
    let is_first = match bytes.u16()? {
        1 => true,
        2 => false,
        _ => return Err(Error::Lacking(text!("file-later-rmv"))),
    };
    let Sections { mut player, mut board, mut flags, mut properties, events } =
        Sections::read(bytes, is_first)?;

    let name = if player.u16()? > 0 { player.counted()? } else { &[] };
    let (date, [columns, rows], mines) = (board.u32()?, board.array()?, board.u16()?);
    let layout =
        square_board::from_pairs(square_board::grid(columns.into(), rows.into())?, &board.pairs(mines)?, 0)?;
    let [marks, _no_flags, mode, _level] = properties.array()?;
    let provenance =
        Provenance::of_file(Mode::numbered(mode.into())?, Some(u64::from(date) * SECOND_US), None);
    let cell_px = if is_first { CELL_PX } else { properties.array().map(|[_, _, px]| px.into())? };
    let mut mouse = Mouse::new(layout, cell_px)?;
    mouse.has_marks = marks != 0;
    let count = if flags.0.is_empty() { 0 } else { flags.u16()? };
    for flag in flags.pairs(count)? {
        mouse.take(0, Event::EarlyFlag, flag.map(|place| i64::from(place) * i64::from(cell_px)).into())?;
    }
    read_events(events, if is_first { BOARD_CORNER } else { (0, 0) }, &mut mouse)?;
    mouse.finish(name, provenance)
}

/// The sections of the file that are read.
struct Sections<'a> {
    player: Bytes<'a>,
    board: Bytes<'a>,
    flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

impl<'a> Sections<'a> {
    fn read(mut bytes: Bytes<'a>, is_first: bool) -> Result<Self> {
        // Version 2 names the program first. The file's size is wrong in real files.
        bytes.take(if is_first { 4 } else { 2 + 4 })?;
        // Version 1 begins with a result, and version 2 ends with extensions.
        let sizes = (0..6).map(|_| bytes.u16()).collect::<Result<Vec<u16>>>()?;
        let (events, _checksum) = (bytes.u32()?, bytes.u16()?);
        let parts =
            sizes.into_iter().map(|size| bytes.take(size.into()).map(Bytes)).collect::<Result<Vec<_>>>()?;
        let part = |place: usize| parts[place + usize::from(is_first)];
        let events = Bytes(bytes.take(events as usize)?);
        Ok(Self { player: part(1), board: part(2), flags: part(3), properties: part(4), events })
    }
}

fn read_events(mut bytes: Bytes, corner: (i64, i64), mouse: &mut Mouse) -> Result<()> {
    let (mut ms, mut x, mut y) = (0, 0, 0);
    // The recording begins with the release that starts the game.
    mouse.take(0, Event::Press(Button::Left), (x, y))?;
    loop {
        match bytes.u8()? {
            code @ 1..=7 => {
                ms = i64::from(bytes.u24()?);
                bytes.take(1)?;
                (x, y) = (i64::from(bytes.i16()?) - corner.0, i64::from(bytes.i16()?) - corner.1);
                mouse.take(ms, COMMON_EVENTS[usize::from(code - 1)].1, (x, y))?;
            }
            28 => {
                // Two signed nibbles.
                let (wait, step) = (bytes.u8()?, bytes.u8()?.cast_signed());
                (ms, x, y) = (ms + i64::from(wait), x + i64::from(step >> 4), y + i64::from(step << 4 >> 4));
                mouse.take(ms, Event::Move, (x, y))?;
            }
            // A cell's new face, and a date.
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            0 => _ = bytes.take(4)?,
            15..=17 => return Ok(()),
            code => return damaged(text!("file-unknown-event", code = Text::verbatim(code))),
        }
    }
}
