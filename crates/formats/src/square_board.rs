//! Square boards as other programs give them: a size with a list of mines or a bitmap in, a layout out, and back.

use minesweeper_core::{Board, Cell, CellMap, Grid, Ground, Layout, Shape};
use minesweeper_text::{Text, text};

use crate::error::{Error, Result, damaged};

pub(crate) fn grid(columns: u32, rows: u32) -> Result<Grid> {
    Grid::square(columns, rows).map_err(|why| Error::Board(Text::verbatim(format!("{columns}x{rows}")), why))
}

pub(crate) fn board(grid: Grid, mines: u32) -> Result<Board> {
    Board::new(grid, mines).map_err(|why| Error::Board(Text::verbatim(format!("{grid}/{mines}")), why))
}

/// From whether each cell is a mine, in reading order. Those past the end of the bits are safe.
pub(crate) fn from_bits(grid: Grid, bits: impl Iterator<Item = bool>) -> Result<Layout> {
    from_cells(
        grid,
        &grid.cells().zip(bits).filter_map(|(cell, is_mine)| is_mine.then_some(cell)).collect::<Vec<_>>(),
    )
}

/// From each mine's column and row, which count from `first`.
pub(crate) fn from_pairs(grid: Grid, pairs: &[[u8; 2]], first: u8) -> Result<Layout> {
    let cell = |&[x, y]: &[u8; 2]| Cell::new(x.wrapping_sub(first), y.wrapping_sub(first));
    from_cells(grid, &pairs.iter().map(cell).collect::<Vec<Cell>>())
}

fn from_cells(grid: Grid, mines: &[Cell]) -> Result<Layout> {
    let mut ground = CellMap::filled(grid, Ground::Safe);
    for &cell in mines {
        match ground.get(cell) {
            None => return damaged(text!("file-mine-off-board")),
            Some(Ground::Mine) => return damaged(text!("file-doubled-mine", cell = cell)),
            Some(_) => ground[cell] = Ground::Mine,
        }
    }
    Layout::new(ground).map_err(|why| Error::Board(Text::verbatim(format!("{grid}/{}", mines.len())), why))
}

/// Refuses a layout with another number of mines than its file says.
pub(crate) fn with_count(layout: Layout, said: u32) -> Result<Layout> {
    match u32::from(layout.board().mines()) {
        found if found == said => Ok(layout),
        found => damaged(text!("file-wrong-total", said = said, found = found)),
    }
}

/// The low `width` bits of each digit, the highest first.
pub(crate) fn unpack(digits: &[u8], width: u8) -> impl Iterator<Item = bool> {
    digits.iter().flat_map(move |digit| (0..width).rev().map(move |bit| digit >> bit & 1 == 1))
}

/// The mines in reading order, `width` to a digit.
pub(crate) fn pack(layout: &Layout, width: u8) -> Vec<u8> {
    let bits: Vec<u8> = layout.board().grid().cells().map(|cell| layout.is_mine(cell).into()).collect();
    let digit = |bits: &[u8]| bits.iter().zip((0..width).rev()).map(|(bit, shift)| bit << shift).sum();
    bits.chunks(width.into()).map(digit).collect()
}

/// Refuses a layout of hexagons.
pub(crate) fn grid_of(layout: &Layout) -> Result<Grid> {
    let grid = layout.board().grid();
    if grid.shape() == Shape::Square { Ok(grid) } else { Err(Error::Lacking(text!("file-no-hexagons"))) }
}
