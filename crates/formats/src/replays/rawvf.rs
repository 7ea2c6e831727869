//! RAWVF, the replay as text: `Key: value` lines, the board, and a line for each event. It is read and written.

use minesweeper_core::Layout;
use minesweeper_text::{Text, text};

use super::{CELL_PX, PROGRAM, events, pixel_of};
use crate::{
    Content, Mode, Point, Provenance, Replay, dates,
    error::{Error, Result, bad_line, bad_row, damaged},
    mouse::{COMMON_EVENTS, Event, Mouse},
    square_board,
};

/// Options of Viennasweeper's and FreeSweeper's that change the rules.
const CHEATS: [&str; 5] = ["lives", "autoflag", "lawnmower", "elmartechnique", "superflag"];

/// The format has no names for the last two. Any further mode is written by its number, as `EVF 10`.
const MODES: [(&str, Mode); 7] = [
    ("Classic", Mode::STANDARD),
    ("UPK", Mode::KNOWN_LAYOUT),
    ("Cheat", Mode::CHEAT),
    ("Density", Mode::DENSITY),
    ("Lucky", Mode::LUCKY),
    ("NoGuess", Mode::NO_GUESS),
    ("Unknown", Mode::UNKNOWN),
];

pub(crate) fn read(text: &str) -> Result<Content> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let pairs = lines.by_ref().filter_map(|(_, line)| line.split_once(':'));
    let header = Header(pairs.take_while(|(key, _)| !key.trim().eq_ignore_ascii_case("board")).collect());
    if header.get("width").is_none() && header.get("rawvf_version").is_none() {
        return Err(Error::Foreign);
    } else if lines.clone().next().is_none() {
        return Err(Error::CutShort);
    } else if header.get("level").is_some_and(|level| level.eq_ignore_ascii_case("marathon")) {
        return Err(Error::Rules(text!("file-rules-marathon")));
    } else if CHEATS.iter().any(|key| header.is_on(key)) {
        return Err(Error::Rules(text!("file-rules-cheat")));
    }
    let [start, end] = ["timestamp", "endtimestamp"].map(|key| header.get(key).and_then(dates::read));
    let provenance = Provenance::of_file(header.mode()?, start, end);
    let (Some(columns), Some(rows)) = (header.number("width")?, header.number("height")?) else {
        return damaged(text!("file-no-size"));
    };
    let (grid, mut bits) = (square_board::grid(columns, rows)?, Vec::new());
    for _ in 0..rows {
        let (number, row) = lines.next().ok_or(Error::CutShort)?;
        if row.len() != columns as usize || row.contains(|c: char| c != '*' && !c.is_ascii_digit()) {
            return bad_row(text, number, columns);
        }
        bits.extend(row.chars().map(|c| c == '*'));
    }
    let layout = square_board::from_bits(grid, bits.into_iter())?;
    let mut mouse = Mouse::new(layout, header.number("squaresize")?.unwrap_or(CELL_PX))?;
    mouse.has_marks = header.is_on("marks") || header.is_on("questionmarks");
    mouse.has_super_click = header.is_on("superclick");
    // The lines with no time tell what became of cells, which follows from playing.
    for (number, line) in lines.filter(|(_, line)| line.starts_with(|c: char| c == '-' || c.is_ascii_digit()))
    {
        let mut words = line.split_whitespace();
        let (time, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let Some(event) = event(name) else { continue };
        let place = if event == Event::ToggleMarks { Some((0, 0)) } else { pixel(line) };
        let Some((ms, place)) = milliseconds(time).zip(place) else {
            let example = Text::verbatim("1.250 lc 3 1 (40 8)");
            return bad_line(text, number, text!("file-bad-event", line = number, example = example));
        };
        mouse.take(ms, event, place)?;
    }
    if !mouse.is_over() && text.lines().last().is_some_and(ends_before_a_name) {
        return Err(Error::CutShort);
    }
    mouse.finish(header.get("player").unwrap_or_default().as_bytes(), provenance)
}

/// Whether it is a time and at most one letter, which would pass for an event that we do not know.
fn ends_before_a_name(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let is_timed = words.next().is_some_and(|time| time.contains(['.', ',']) || time.parse::<i64>().is_ok());
    is_timed && words.map(str::len).sum::<usize>() < 2
}

struct Header<'a>(Vec<(&'a str, &'a str)>);

impl Header<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0.trim().eq_ignore_ascii_case(key)).map(|pair| pair.1.trim())
    }

    fn is_on(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| {
            value.eq_ignore_ascii_case("on") || value.parse().is_ok_and(|count: u32| count > 1)
        })
    }

    fn mode(&self) -> Result<Mode> {
        let name = self.get("mode").filter(|name| !name.is_empty()).unwrap_or("Classic");
        if let Some(number) = name.strip_prefix("EVF ").and_then(|number| number.parse().ok()) {
            return Mode::numbered(number);
        }
        Ok(MODES
            .iter()
            .find(|known| known.0.eq_ignore_ascii_case(name))
            .map_or(Mode::UNKNOWN, |known| known.1))
    }

    fn number(&self, key: &str) -> Result<Option<u32>> {
        self.get(key)
            .map(|value| {
                value.parse().or(damaged(text!("file-not-whole-number", keyword = Text::verbatim(key))))
            })
            .transpose()
    }
}

fn event(name: &str) -> Option<Event> {
    let mut names = COMMON_EVENTS.iter().chain(&[("sc", Event::PressWithShift), ("mt", Event::ToggleMarks)]);
    names.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, event)| event)
}

/// Seconds are read as decimals, since a float would round them.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, size) = seconds.strip_prefix('-').map_or((1, seconds), |size| (-1, size));
    let (whole, decimals) = size.split_once(['.', ',']).unwrap_or((size, ""));
    let thousandths: u32 = format!("{decimals:0<3.3}").parse().ok()?;
    Some(sign * (i64::from(whole.parse::<u32>().ok()?) * 1000 + i64::from(thousandths)))
}

/// The pixel is trusted, since writers differ on whether columns count from 0 or 1.
fn pixel(line: &str) -> Option<(i64, i64)> {
    let mut numbers =
        line.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(|word| word.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}

pub(crate) fn write(replay: &Replay, layout: &Layout, step: usize) -> Result<String> {
    let (grid, seconds) =
        (square_board::grid_of(layout)?, |ms: u32| format!("{}.{:03}", ms / 1000, ms % 1000));
    let (columns, rows, mines) = (grid.columns(), grid.rows(), layout.board().mines());
    let level = match (columns, rows, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let mode = match MODES.iter().find(|known| known.1 == replay.provenance.mode) {
        Some(known) => known.0.to_owned(),
        None => format!("EVF {}", replay.provenance.mode.0),
    };
    let timestamps = match replay.dates() {
        Some((start, end)) => {
            format!("Timestamp: {}\nEndTimestamp: {}\n", dates::write(start), dates::write(end))
        }
        None => String::new(),
    };
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: {PROGRAM}\nPlayer: {}\nLevel: {level}\nWidth: {columns}\nHeight: {rows}\n\
         Mines: {mines}\nMarks: Off\nTime: {}\n{timestamps}Mode: {mode}\nBoard:\n{}\nEvents:\n",
        replay.player,
        seconds(replay.time_ms()),
        layout.rows().join("\n").replace('.', "0"),
    );
    for (trace, event) in events(replay, step) {
        let (x, y) = pixel_of(&trace, grid);
        let [column, row] = [x, y].map(|px| px / Point::PER_CELL as i16 + 1);
        text += &format!("{} {} {column} {row} ({x} {y})\n", seconds(trace.at_ms), COMMON_EVENTS[event].0);
    }
    Ok(text)
}
