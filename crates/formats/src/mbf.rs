//! MBF, a board: its size, its count and its mines, as bytes or pasted as hex. A layout out, and back.

use minesweeper_core::{Ground, Layout};

use crate::{
    Content,
    bytes::Bytes,
    error::{Error, Result},
    square_board,
};

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    let mut bytes = Bytes(bytes);
    let (columns, rows, mines) = header(&mut bytes)?;
    let is_on_board = |&[x, y]: &[u8; 2]| x < columns && y < rows;
    // It has no signature, but nothing else is of just that length. A cut-off file is known by its mines.
    let missing = (2 * usize::from(mines)).checked_sub(bytes.0.len()).ok_or(Error::Foreign)?;
    if missing > 0 && !bytes.0.as_chunks().0.iter().all(is_on_board) {
        return Err(Error::Foreign);
    }
    let pairs = bytes.pairs(mines)?;
    square_board::from_pairs(square_board::grid(columns.into(), rows.into())?, &pairs, 0).map(Content::Layout)
}

/// Columns, rows and mines, if they could be a board's. Old MVF replays begin in the same way.
pub(crate) fn header(bytes: &mut Bytes) -> Result<(u8, u8, u16)> {
    let [columns, rows, high, low] = bytes.array().map_err(|_| Error::Foreign)?;
    let mines = u16::from_be_bytes([high, low]);
    if mines < u16::from(columns) * u16::from(rows) {
        Ok((columns, rows, mines))
    } else {
        Err(Error::Foreign)
    }
}

pub(crate) fn read_hex(text: &str) -> Result<Content> {
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
    read(&text.split_whitespace().map(byte).collect::<Option<Vec<u8>>>().ok_or(Error::Foreign)?)
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>> {
    let grid = square_board::grid_of(layout)?;
    let mut bytes = [[grid.columns(), grid.rows()], layout.board().mines().to_be_bytes()].concat();
    bytes.extend(layout.cells_with(Ground::Mine).flat_map(|cell| [cell.column(), cell.row()]));
    Ok(bytes)
}
