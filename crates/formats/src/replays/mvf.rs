//! MVF, the replay of Minesweeper Clone, from before 0.97 to 2007. It holds samples of the mouse, and the events
//! are the changes from one to the next. It is only read.

use minesweeper_text::text;

use super::CELL_PX;
use crate::{
    Content, Mode, Provenance,
    bytes::Bytes,
    dates,
    error::{Error, Result, damaged},
    mbf,
    mouse::{Button, Event, Mouse},
    square_board,
};

#[derive(Clone, Copy, Default)]
struct Sample {
    ms: i64,
    place: (i64, i64),
    /// Left, right and middle.
    held: [bool; 3],
}

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    let from = |offset: usize| bytes.get(offset..).map(Bytes).ok_or(Error::CutShort);
    match bytes {
        [0x11, 0x4d, ..] => match from(27)?.u8()? {
            b'5' | b'8' => read_shuffled(from(74)?, false),
            b'6' | b'7' => read_shuffled(from(71)?, true),
            _ => damaged(text!("file-unknown-mvf")),
        },
        // Two zeros are too weak a signature, so a failure here means another format.
        [0, 0, ..] => from(7).and_then(|data| read_shuffled(data, false)).or(Err(Error::Foreign)),
        _ => read_plain(bytes),
    }
}

fn play(mouse: &mut Mouse, samples: impl Iterator<Item = Sample>) -> Result<()> {
    let mut last = Sample::default();
    for sample in samples {
        mouse.take(sample.ms, Event::Move, sample.place)?;
        for (is_down, event) in [(true, Event::Press as fn(Button) -> Event), (false, Event::Release)] {
            for button in [Button::Left, Button::Right, Button::Middle] {
                if sample.held[button as usize] == is_down && last.held[button as usize] != is_down {
                    mouse.take(sample.ms, event(button), sample.place)?;
                }
            }
        }
        last = sample;
    }
    Ok(())
}

/// From 0.97 on. The releases of 2006 and 2007 are `wide`.
fn read_shuffled(mut bytes: Bytes, is_wide: bool) -> Result<Content> {
    let provenance = read_provenance(&mut bytes)?;
    // The score.
    bytes.take(if is_wide { 3 } else { 13 })?;
    let (marks, [columns, rows], mines) = (bytes.u8()?, bytes.array()?, bytes.u16()?);
    let layout =
        square_board::from_pairs(square_board::grid(columns.into(), rows.into())?, &bytes.pairs(mines)?, 1)?;
    let mut mouse = Mouse::new(layout, CELL_PX)?;
    mouse.has_marks = marks != 0;
    let (name, key, count, size) =
        (bytes.counted()?, bytes.u16()?, bytes.u24()?, if is_wide { 6 } else { 5 });
    let order = shuffle(key, size);
    let sample = |packed: &[u8]| {
        let bit = |at: &usize| i64::from(packed[at / 8] >> (at % 8) & 1);
        let bits =
            |from: usize, to: usize| order[from..=to].iter().rev().fold(0, |value, at| value << 1 | bit(at));
        let (ms, place) = if is_wide {
            (bits(25, 46), (bits(14, 24) - 32, bits(3, 13) - 32))
        } else {
            (bits(28, 37) * 1000 + bits(21, 27) * 10, (bits(12, 20), bits(3, 11)))
        };
        Sample { ms, place, held: [2, 0, 1].map(|at| bits(at, at) == 1) }
    };
    play(&mut mouse, bytes.take(count as usize * size)?.chunks(size).map(sample))?;
    mouse.finish(name, provenance)
}

fn read_provenance(bytes: &mut Bytes) -> Result<Provenance> {
    let (month, day, year) = (u64::from(bytes.u8()?), u64::from(bytes.u8()?), u64::from(bytes.u16()?));
    let clock = bytes.array::<3>()?.map(u64::from);
    let [_level, mode] = bytes.array()?;
    let mode = match mode {
        1 => Mode::STANDARD,
        2 => Mode::DENSITY,
        3 => Mode::KNOWN_LAYOUT,
        4 => Mode::CHEAT,
        _ => Mode::UNKNOWN,
    };
    Ok(Provenance::of_file(mode, dates::of_calendar([year, month, day], clock), None))
}

/// Where each bit of a sample is stored. The places are sorted by the decimals of numbers made from the key.
pub(crate) fn shuffle(key: u16, size: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let decimals = |number: f64| {
        (0..8).rev().map(move |place| (number.abs() * 1e8).round() as u32 / 10_u32.pow(place) % 10)
    };
    let digits: Vec<u32> = numbers.into_iter().take(size).flat_map(decimals).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}

/// Up to 0.96, which has neither a signature nor a count of its samples.
fn read_plain(file: &[u8]) -> Result<Content> {
    let mut bytes = Bytes(file);
    let (columns, rows, mines) = mbf::header(&mut bytes)?;
    let layout = bytes.pairs(mines).and_then(|pairs| {
        square_board::from_pairs(square_board::grid(columns.into(), rows.into())?, &pairs, 0)
    });
    let mut mouse = Mouse::new(layout.or(Err(Error::Foreign))?, CELL_PX)?;
    mouse.has_marks = bytes.array().map(|[marks, _]| marks != 0)?;

    let from_end =
        |count: usize| bytes.0.len().checked_sub(count).map(|at| &bytes.0[at..]).ok_or(Error::CutShort);
    let tail = match (from_end(1)?[0].is_ascii_digit() || from_end(22)?[0].is_ascii_digit(), from_end(13)?) {
        (false, _) => from_end(125)?,
        (true, [b' ', b' ', b' ', ..]) => from_end(113)?,
        (true, tail) => tail,
    };
    let score = i64::from(u16::from_be_bytes([tail[0], tail[1]])) * 1000 + i64::from(tail[2]) * 10;
    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, held, x1, x0, y1, y0, _] in bytes.0[..bytes.0.len() - tail.len()].as_chunks().0
    {
        let ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if ms > score || samples.last().is_some_and(|last| ms < last.ms) {
            break;
        }
        let place = (u16::from_be_bytes([x1, x0]).into(), u16::from_be_bytes([y1, y0]).into());
        samples.push(Sample { ms, place, held: [1, 4, 2].map(|bit| held & bit != 0) });
    }
    let meets_score = samples.last().is_some_and(|last| score - last.ms <= 2000);
    samples.extend(samples.last().map(|&last| Sample { held: [false; 3], ..last }));
    play(&mut mouse, samples.into_iter())?;
    // A game that does not end at about its score is the only sign of a cut that this version gives.
    if !mouse.is_over() || !meets_score {
        return Err(Error::CutShort);
    }
    mouse.finish(tail.get(3..103).unwrap_or_default(), Provenance::of_file(Mode::STANDARD, None, None))
}
