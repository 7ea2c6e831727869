//! JSMinesweeper's `.mine`: a line `WIDTHxHEIGHTxMINES`, then rows. It gives a layout if no cell is open and every
//! mine is marked, and otherwise the position.

use minesweeper_core::{Position, Shape};
use minesweeper_text::text;

use crate::{
    Content,
    error::{Error, Result, bad_row, damaged},
    square_board,
};

pub(crate) fn read(text: &str) -> Result<Content> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let sizes =
        lines.next().unwrap_or_default().1.split(['x', 'X', '×']).map(|part| part.trim().parse().ok());
    let Some(&[columns, height, mines]) = sizes.collect::<Option<Vec<u32>>>().as_deref() else {
        return Err(Error::Foreign);
    };
    let (board, mut rows) = (square_board::board(square_board::grid(columns, height)?, mines)?, Vec::new());
    for _ in 0..height {
        let (number, row) = lines.next().ok_or(Error::CutShort)?;
        if row.chars().count() != columns as usize {
            return bad_row(text, number, columns);
        }
        rows.push(row.to_ascii_uppercase());
    }
    if lines.next().is_some() {
        return damaged(text!("file-too-many-rows", count = height));
    }
    let all = rows.concat();
    let bits = || all.chars().map(|symbol| matches!(symbol, 'F' | '?' | 'M'));
    if !all.contains(|c: char| c.is_ascii_digit())
        && bits().filter(|&is_mine| is_mine).count() == mines as usize
    {
        return square_board::from_bits(board.grid(), bits()).map(Content::Layout);
    }
    let ours = |symbol: char| if matches!(symbol, '0'..='8' | 'F') { symbol } else { '#' };
    let rows: Vec<String> = rows.iter().map(|row| row.chars().map(ours).collect()).collect();
    Ok(Content::Position(Position::from_rows(Shape::Square, mines, &rows)?))
}
