//! What Metasweeper copies and saves of a board: a `.board` file, in letters or emoji, or an array of numbers. A
//! layout or a position out.

use minesweeper_core::{Grid, Layout, Position, Shape};
use minesweeper_text::{Text, text};

use super::own::{NO_TOTAL, total_in};
use crate::{
    Content,
    error::{Error, Result, bad_row, damaged},
    square_board,
};

/// These make a digit an emoji.
const KEYCAP: [char; 2] = ['\u{fe0f}', '\u{20e3}'];

/// `[real]` has the mines, and `[view]` what the player sees. The view is taken, unless it shows nothing.
pub(crate) fn read_board(text: &str) -> Result<Content> {
    if !text.lines().any(|line| line.trim().starts_with("# MINESWEEPER-BOARD")) {
        return Err(Error::Foreign);
    } else if !text.contains("[real]") && !text.contains("[view]") {
        return Err(Error::CutShort);
    }
    let (grid, mines) =
        (square_board::grid(number(text, "columns")?, number(text, "rows")?)?, number(text, "mines")?);
    let real = section(text, "[real]", grid, |symbol| matches!(symbol, '0'..='8' | '*').then_some(symbol))?;
    let view = section(text, "[view]", grid, view_symbol)?;
    match (real, view) {
        (_, Some(view)) if view.concat().contains(|symbol: char| symbol != '#') => position(mines, &view),
        (Some(real), _) => {
            let layout = square_board::from_bits(grid, real.concat().chars().map(|symbol| symbol == '*'))?;
            square_board::with_count(layout, mines).map(Content::Layout)
        }
        (None, Some(view)) => position(mines, &view),
        (None, None) => Err(Error::CutShort),
    }
}

fn number(text: &str, key: &'static str) -> Result<u32> {
    let mut pairs = text.lines().filter_map(|line| line.split_once(':'));
    match pairs.find(|pair| pair.0.trim() == key).and_then(|pair| pair.1.trim().parse().ok()) {
        Some(number) => Ok(number),
        None => damaged(text!("file-missing-number", of = Text::choice(key))),
    }
}

/// The rows under a heading, if it has that one, with each symbol translated.
fn section(
    text: &str,
    heading: &str,
    grid: Grid,
    translate: fn(char) -> Option<char>,
) -> Result<Option<Vec<String>>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    if !lines.any(|(_, line)| line == heading) {
        return Ok(None);
    }
    let cells = |line: &str| -> Option<String> {
        line.chars().filter(|symbol| !KEYCAP.contains(symbol)).map(translate).collect()
    };
    let is_whole = |row: &String| row.len() == usize::from(grid.columns());
    let mut rows = Vec::new();
    for _ in 0..grid.rows() {
        let (number, line) = lines.next().ok_or(Error::CutShort)?;
        match cells(line).filter(is_whole) {
            Some(row) => rows.push(row),
            None => return bad_row(text, number, grid.columns().into()),
        }
    }
    if lines.next().and_then(|(_, line)| cells(line)).is_some_and(|row| is_whole(&row)) {
        return damaged(text!("file-too-many-rows", count = grid.rows()));
    }
    Ok(Some(rows))
}

/// Our symbol for one of a view's. Its `#` is a wrong flag, and its `X` and `@` are the mines that a loss shows.
fn view_symbol(symbol: char) -> Option<char> {
    match symbol {
        '0'..='8' => Some(symbol),
        'U' | '⬜' | '?' | '❓' => Some('#'),
        'F' | '🚩' | '#' | '❌' => Some('F'),
        'X' | '💥' | '@' | '💣' => Some('*'),
        _ => None,
    }
}

fn position(mines: u32, rows: &[String]) -> Result<Content> {
    Ok(Content::Position(Position::from_rows(Shape::Square, mines, rows)?))
}

/// A list of rows of numbers. With -1 for its mines it is a layout, and otherwise what the player sees.
pub(crate) fn read_array(text: &str) -> Result<Content> {
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    let (before, mut rest) = text.split_once('[').ok_or(Error::Foreign)?;
    let mut rows: Vec<String> = Vec::new();
    while let Some((row, after)) =
        rest.trim_start_matches(is_gap).strip_prefix('[').and_then(|row| row.split_once(']'))
    {
        let numbers = row.split(is_gap).filter(|word| !word.is_empty());
        rows.push(numbers.map(array_symbol).collect::<Option<String>>().ok_or(Error::Foreign)?);
        rest = after;
    }
    let all = rows.concat();
    if !all.contains(['#', 'F', '*', 'M']) {
        return Err(Error::Foreign);
    }
    let after = rest.trim_start_matches(is_gap).strip_prefix(']').ok_or(Error::CutShort)?;
    let total = before.lines().chain(after.lines()).find_map(total_in);
    if !all.contains('M') {
        return position(total.ok_or(NO_TOTAL)?, &rows);
    } else if all.contains(['#', 'F', '*']) {
        return damaged(text!("file-mixed-array"));
    }
    let ground = |symbol: char| if symbol == 'M' { '*' } else { '.' };
    let rows: Vec<String> = rows.iter().map(|row| row.chars().map(ground).collect()).collect();
    let layout = Layout::from_rows(Shape::Square, &rows)?;
    let said = total.unwrap_or(layout.board().mines().into());
    square_board::with_count(layout, said).map(Content::Layout)
}

/// Our symbol for a number of an array, or `M` for a layout's mine.
fn array_symbol(word: &str) -> Option<char> {
    match word.parse::<i8>().ok()? {
        -1 => Some('M'),
        number @ 0..=8 => Some(char::from(b'0' + number.cast_unsigned())),
        // Plain, known to be safe, and pressed.
        10 | 12 | 18 => Some('#'),
        11 | 14 => Some('F'),
        15 | 16 => Some('*'),
        _ => None,
    }
}
