//! The links of the PTTACG ZiNi calculator, `?b=SIZE&m=MINES`. A layout out, and back.

use minesweeper_core::Layout;
use minesweeper_text::text;

use super::parameter;
use crate::{
    Content,
    error::{Error, Result, damaged},
    square_board,
};

const SITE: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const LEVELS: [(&str, (u32, u32)); 3] = [("1", (9, 9)), ("2", (16, 16)), ("3", (30, 16))];
const CELLS_PER_DIGIT: u8 = 5;

pub(crate) fn read(text: &str) -> Result<Content> {
    let size = parameter(text, "b").ok_or(Error::Foreign)?;
    let halves = || {
        let (columns, rows) = size.split_at_checked(size.len() / 2)?;
        columns.parse().ok().zip(rows.parse().ok())
    };
    let Some((columns, rows)) =
        LEVELS.iter().find(|level| level.0 == size).map(|level| level.1).or_else(halves)
    else {
        return damaged(text!("file-bad-pttacg-size"));
    };
    let (grid, mines) = (square_board::grid(columns, rows)?, parameter(text, "m").ok_or(Error::CutShort)?);
    // Missing digits are safe cells, so a link that was wrapped over several lines would pass for another board.
    let is_whole =
        |mines: &String| mines.len() == usize::from(grid.cell_count()).div_ceil(CELLS_PER_DIGIT.into());
    let mines = parameter(&text.replace('\n', ""), "m").filter(is_whole).unwrap_or(mines);
    let Some(digits) = mines.chars().map(|c| Some(c.to_digit(32)? as u8)).collect::<Option<Vec<u8>>>() else {
        return damaged(text!("file-bad-pttacg-mines"));
    };
    if square_board::unpack(&digits, CELLS_PER_DIGIT).skip(grid.cell_count().into()).any(|is_mine| is_mine) {
        return damaged(text!("file-mine-off-board"));
    }
    square_board::from_bits(grid, square_board::unpack(&digits, CELLS_PER_DIGIT)).map(Content::Layout)
}

pub(crate) fn write(layout: &Layout) -> Result<String> {
    let grid = square_board::grid_of(layout)?;
    let (columns, rows) = (u32::from(grid.columns()), u32::from(grid.rows()));
    let width = if columns.max(rows) < 100 { 2 } else { 3 };
    let level = LEVELS.iter().find(|level| level.1 == (columns, rows));
    let size = level.map_or_else(|| format!("{columns:0width$}{rows:0width$}"), |level| level.0.to_owned());
    let digits = square_board::pack(layout, CELLS_PER_DIGIT)
        .into_iter()
        .filter_map(|digit| char::from_digit(digit.into(), 32));
    Ok(format!("{SITE}?b={size}&m={}", digits.collect::<String>()))
}
