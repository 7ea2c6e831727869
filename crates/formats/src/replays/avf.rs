//! AVF, the replay of Minesweeper Arbiter and FreeSweeper. It is only read.

use minesweeper_text::{Text, text};

use super::CELL_PX;
use crate::{
    Content, Mode, Provenance,
    bytes::Bytes,
    dates,
    error::{Error, Result, damaged},
    mouse::{Button, Event, Mouse},
    square_board,
};

const FREESWEEPER: u8 = 0;
/// A bit of FreeSweeper's options.
const LUCKY: u8 = 1;
const MARKS_ON: u8 = 17;
const MARKS_OFF: u8 = 127;
/// After `cs=`.
const CHECKSUM: usize = 17;

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    let mut bytes = Bytes(bytes);
    let Ok([version, _, options, _, _, level @ 3..=6]) = bytes.array() else { return Err(Error::Foreign) };
    // There is no signature, so it takes the text between brackets, or else Arbiter's version, to be sure.
    if text_at(bytes.0).is_none() && !(40..=60).contains(&version) {
        return Err(Error::Foreign);
    }
    let (columns, rows, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (u32::from(bytes.u8()?) + 1, u32::from(bytes.u8()?) + 1, bytes.u16()?),
    };
    let pairs: Vec<[u8; 2]> = bytes.pairs(mines)?.into_iter().map(|[row, column]| [column, row]).collect();
    let mut mouse =
        Mouse::new(square_board::from_pairs(square_board::grid(columns, rows)?, &pairs, 1)?, CELL_PX)?;
    bytes.take(text_at(bytes.0).ok_or(Error::CutShort)?)?;
    mouse.has_marks = bytes.u8()? == MARKS_ON;
    let mode = if version == FREESWEEPER && options & LUCKY != 0 { Mode::LUCKY } else { Mode::STANDARD };
    let provenance = provenance(mode, &String::from_utf8_lossy(bytes.counted()?));

    // Filler comes before the first event, whose second is the first.
    bytes
        .take(bytes.0.windows(3).position(|start| start[1] <= 1 && start[2] == 1).ok_or(Error::CutShort)?)?;
    let records = bytes.0.as_chunks::<8>().0;
    let count = records.iter().position(|record| record[2] == 0 && record[6] == 0).ok_or(Error::CutShort)?;
    bytes.take(8 * count)?;
    bytes
        .take(bytes.0.windows(3).position(|start| start == b"cs=").ok_or(Error::CutShort)? + 3 + CHECKSUM)?;
    let thousandths = if version == FREESWEEPER { bytes.take(count)? } else { &[] };
    for (index, &[code, x1, s0, x0, hundredths, y1, s1, y0]) in records[..count].iter().enumerate() {
        let number = |high: u8, low: u8| i64::from(u16::from_be_bytes([high, low]));
        let ms = number(s1, s0) * 1000 + i64::from(hundredths) * 10;
        let ms = ms + thousandths.get(index).map_or(0, |byte| i64::from(byte & 15));
        mouse.take(ms, event(code)?, (number(x1, x0), number(y1, y0)))?;
    }
    // The last line is the program's.
    mouse.finish(bytes.0.rsplit(|&byte| byte == b'\r').nth(1).unwrap_or_default(), provenance)
}

/// From the text `[level|start|end|B…]`, which may have other fields too. Version 0.49 has no bar before the `B`.
fn provenance(mode: Mode, text: &str) -> Provenance {
    let mut times = text.split(['|', 'B']).filter(|field| field.contains(':'));
    let start = times.next().and_then(dates::read);
    Provenance::of_file(mode, start, times.next().and_then(|end| dates::read_end(end, start)))
}

/// Where the marks' byte stands, before the length of the text `[level|…]`. The filler before it may hold a `[`.
fn text_at(bytes: &[u8]) -> Option<usize> {
    bytes.windows(5).position(|start| matches!(start, [MARKS_ON | MARKS_OFF, _, b'[', b'0'..=b'3', b'|']))
}

fn event(code: u8) -> Result<Event> {
    Ok(match code {
        1 => Event::Move,
        3 => Event::Press(Button::Left),
        5 | 21 => Event::Release(Button::Left),
        9 => Event::Press(Button::Right),
        17 | 145 => Event::Release(Button::Right),
        33 => Event::Press(Button::Middle),
        65 | 193 => Event::Release(Button::Middle),
        11 => Event::PressWithShift,
        _ => return damaged(text!("file-unknown-event", code = Text::verbatim(code))),
    })
}
