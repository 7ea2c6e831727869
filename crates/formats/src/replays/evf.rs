//! EVF, Metasweeper's replay. Versions 0 to 4 are read, and 4 is written. EVFS, a set of them, is only
//! recognised.

use minesweeper_core::{Action, Layout, Status};
use minesweeper_text::{Text, text};

use super::{CELL_PX, PROGRAM, events, pixel_of};
use crate::{
    Content, Mode, Provenance, Replay,
    bytes::Bytes,
    dates,
    error::{Error, Result, damaged},
    mouse::{Button, COMMON_EVENTS, Event, Mouse},
    square_board,
};

const LATEST: u8 = 4;
const PAUSE: u8 = 255;

// The bits of the summary. "Official" and "fair" are claims that need a program's checksum, so stay 0.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

const SET: Error = Error::Lacking(text!("file-replay-set"));

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    // A replay of version 0 can begin as a set does, so it is tried first.
    read_one(bytes).map_err(|error| if first_of_set(bytes).is_some() { SET } else { error })
}

/// A set has a 0 and the length of its checksums, and then each replay after its name and its size.
fn first_of_set(bytes: &[u8]) -> Option<Header> {
    let mut bytes = Bytes(bytes.strip_prefix(b"\0")?);
    bytes.take(2).ok()?;
    bytes.terminated().ok()?;
    let size = bytes.u32().ok()?;
    Header::read(&mut Bytes(bytes.take(size as usize).ok()?))
}

fn read_one(bytes: &[u8]) -> Result<Content> {
    let mut bytes = Bytes(bytes);
    let Header { version, summary, columns, rows, mines, cell_px } =
        Header::read(&mut bytes).ok_or(Error::Foreign)?;
    let mode = Mode::numbered(bytes.u16()?)?;
    // The 3BV and the time, and from version 4 the country.
    bytes.take(if version == LATEST { 2 + 4 + 2 } else { 2 + 3 })?;
    let counted_dates = if version == LATEST { Some((bytes.u64()?, bytes.u64()?)) } else { None };
    let (before_player, after_player) = match version {
        0 | 1 => (1, 5),
        2 | 3 => (1, 6),
        _ => (if summary & CONVERTED == 0 { 1 } else { 3 }, 2),
    };
    let strings =
        (0..=before_player + after_player).map(|_| bytes.terminated()).collect::<Result<Vec<&[u8]>>>()?;
    let provenance = match counted_dates {
        Some((start, end)) => Provenance::of_file(mode, Some(start), Some(end)),
        // Until then they were text, in the form of whichever program the game came from.
        None => {
            let start = dates::read(&String::from_utf8_lossy(strings[4]));
            Provenance::of_file(mode, start, dates::read_end(&String::from_utf8_lossy(strings[5]), start))
        }
    };
    if version == LATEST {
        let device = bytes.u16()?;
        bytes.take(device.into())?;
    }
    let grid = square_board::grid(columns.into(), rows.into())?;
    let bitmap = bytes.take(usize::from(grid.cell_count()).div_ceil(8))?;
    let layout = square_board::with_count(
        square_board::from_bits(grid, square_board::unpack(bitmap, 8))?,
        mines.into(),
    )?;
    let mut mouse = Mouse::new(layout, cell_px.into())?;
    if version == LATEST { read_steps(bytes, &mut mouse) } else { read_events(bytes, &mut mouse) }?;
    mouse.finish(strings[before_player], provenance)
}

struct Header {
    version: u8,
    summary: u8,
    columns: u8,
    rows: u8,
    mines: u16,
    cell_px: u8,
}

impl Header {
    /// There is no signature, so this is `None` unless the figures could be a game's.
    fn read(bytes: &mut Bytes) -> Option<Self> {
        let [version, summary] = bytes.array().ok()?;
        bytes.take(usize::from(version >= 3)).ok()?;
        let ([rows, columns], mines, cell_px) = (bytes.array().ok()?, bytes.u16().ok()?, bytes.u8().ok()?);
        let is_likely = version <= LATEST && mines < u16::from(columns) * u16::from(rows) && cell_px >= 5;
        is_likely.then_some(Self { version, summary, columns, rows, mines, cell_px })
    }
}

fn event(code: u8) -> Result<Event> {
    Ok(match code {
        1..=7 => COMMON_EVENTS[usize::from(code - 1)].1,
        8 => Event::EarlyFlag,
        9 => Event::PressOther,
        10 => Event::Toggle(Button::Left),
        11 => Event::Toggle(Button::Right),
        12 => Event::Toggle(Button::Middle),
        _ => return damaged(text!("file-unknown-event", code = Text::verbatim(code))),
    })
}

/// Up to version 3, each event has its own time and place.
fn read_events(mut bytes: Bytes, mouse: &mut Mouse) -> Result<()> {
    loop {
        let event = match bytes.u8()? {
            0 | 255 => return Ok(()),
            code => event(code)?,
        };
        mouse.take(bytes.u24()?.into(), event, (bytes.u16()?.into(), bytes.u16()?.into()))?;
    }
}

/// In version 4, each adds to the time and place of the last.
fn read_steps(mut bytes: Bytes, mouse: &mut Mouse) -> Result<()> {
    for _metric in 0..bytes.u16()? {
        bytes.terminated()?;
    }
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        let code = bytes.u8()?;
        ms += match code {
            0 => return Ok(()),
            PAUSE => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        // All but the mouse's events follow from playing it: states of the game, faces of cells and metrics.
        match code {
            PAUSE | 81..=83 | 99 => {}
            100..=121 => _ = bytes.take(2)?,
            200 => _ = bytes.take(2 + 8)?,
            201 => _ = (bytes.take(2)?, bytes.terminated()?),
            _ => {
                let event = event(code)?;
                (x, y) = (x + i64::from(bytes.i16()?), y + i64::from(bytes.i16()?));
                mouse.take(ms, event, (x, y))?;
            }
        }
    }
}

pub(crate) fn write(replay: &Replay, layout: &Layout, step: usize) -> Result<Vec<u8>> {
    let grid = square_board::grid_of(layout)?;
    let bit = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let Provenance { mode, is_converted, .. } = replay.provenance;
    // To this format, only a flag on a mine is a flag.
    let has_flags = replay
        .game
        .moves()
        .iter()
        .any(|timed| timed.play.action == Action::Flag && layout.is_mine(timed.play.cell));
    let summary = bit(replay.game.status() == Status::Won, WON)
        | bit(!has_flags, NO_FLAGS)
        | bit(is_converted, CONVERTED);
    let mut bytes = vec![LATEST, summary, 0, grid.rows(), grid.columns()];
    bytes.extend(layout.board().mines().to_be_bytes());
    bytes.push(CELL_PX as u8);
    bytes.extend(mode.0.to_be_bytes());
    bytes.extend(layout.difficulty().bbbv.to_be_bytes());
    bytes.extend(replay.time_ms().to_be_bytes());
    // No country; after the player no contest, id or device; and after the mines no metrics.
    bytes.extend(b"XX");
    let (start, end) = replay.dates().unwrap_or_default();
    bytes.extend(start.to_be_bytes());
    bytes.extend(end.to_be_bytes());
    // Ranking sites go by the first name, so it is ours even for another program's game.
    let converter = if is_converted { format!("{PROGRAM}\0utf-8\0") } else { String::new() };
    bytes.extend(format!("{PROGRAM}\0{converter}{}\0\0\0\0\0", replay.player).bytes());
    bytes.extend([square_board::pack(layout, 8), vec![0, 0]].concat());

    let (mut ms, mut x, mut y) = (0_u32, 0_i16, 0_i16);
    for (trace, event) in events(replay, step) {
        while trace.at_ms - ms > u8::MAX.into() {
            let pause = u16::try_from(trace.at_ms - ms).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(pause.to_be_bytes());
            ms += u32::from(pause);
        }
        let to = pixel_of(&trace, grid);
        let ([x1, x0], [y1, y0]) = (i16::to_be_bytes(to.0 - x), i16::to_be_bytes(to.1 - y));
        bytes.extend_from_slice(&[event as u8 + 1, (trace.at_ms - ms) as u8, x1, x0, y1, y0]);
        (ms, x, y) = (trace.at_ms, to.0, to.1);
    }
    // The end, and a checksum of no length.
    bytes.extend([0, 0, 0]);
    Ok(bytes)
}
