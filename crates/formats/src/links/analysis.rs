//! JSMinesweeper's `?analysis=` links: a size, and runs of like cells. A position out.

use minesweeper_core::{Cell, CellMap, Change, Position, Tile};
use minesweeper_text::text;

use super::parameter;
use crate::{
    Content,
    error::{Error, Result, damaged},
    square_board,
};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The alphabet is dealt out to these in turn, so many letters to each, as the digits of the lengths of its runs.
/// `H` is covered and `I` a covered mine. `F` is a flag, and so is `O`, which is not taken off the numbers.
const SYMBOLS: [(char, usize); 13] = [
    ('0', 10),
    ('1', 7),
    ('2', 5),
    ('3', 5),
    ('4', 4),
    ('5', 3),
    ('6', 3),
    ('7', 1),
    ('8', 1),
    ('I', 4),
    ('H', 10),
    ('F', 8),
    ('O', 1),
];

pub(crate) fn read(text: &str) -> Result<Content> {
    let Some(code) = parameter(text, "analysis") else {
        let has_seed = parameter(text, "seed").is_some();
        return Err(if has_seed { Error::Lacking(text!("file-link-has-seed")) } else { Error::Foreign });
    };
    let Some(letters) = code.chars().map(|c| ALPHABET.find(c)).collect::<Option<Vec<usize>>>() else {
        return damaged(text!("file-bad-link-character"));
    };
    let (header, runs) = letters.split_at_checked(8).ok_or(Error::CutShort)?;
    let number = |digits: &[usize]| digits.iter().fold(0, |value, &digit| value * 62 + digit as u32);
    let grid = square_board::grid(number(&header[..2]), number(&header[2..4]))?;
    let mut position = Position::covered(square_board::board(grid, number(&header[4..]))?);
    let mut symbols = CellMap::filled(grid, 'H');
    grid.cells()
        .zip(expand(runs, grid.cell_count().into())?)
        .for_each(|(cell, symbol)| symbols[cell] = symbol);
    for (cell, &symbol) in symbols.iter() {
        let tile = match symbol {
            'H' | 'I' => Tile::Covered,
            'F' | 'O' => Tile::Flagged,
            digit => {
                let known =
                    grid.neighbours(cell).filter(|&other: &Cell| matches!(symbols[other], 'F' | 'I')).count();
                let tile = Tile::from_symbol(char::from(digit as u8 + known as u8))
                    .filter(|tile| tile.number().is_some());
                tile.map_or_else(|| damaged(text!("file-number-over-8", cell = cell)), Ok)?
            }
        };
        position.apply(Change { cell, tile });
    }
    Ok(Content::Position(position))
}

/// A symbol for each cell.
fn expand(runs: &[usize], cells: usize) -> Result<Vec<char>> {
    let meanings: Vec<(char, usize, usize)> = SYMBOLS
        .iter()
        .flat_map(|&(symbol, base)| (0..base).map(move |digit| (symbol, base, digit)))
        .collect();
    let mut symbols = Vec::new();
    for run in runs.chunk_by(|&a, &b| meanings[a].0 == meanings[b].0) {
        let (symbol, base, _) = meanings[run[0]];
        let add_digit =
            |length: usize, &letter: &usize| length.saturating_mul(base).saturating_add(meanings[letter].2);
        let length = if base == 1 { run.len() } else { run.iter().fold(0, add_digit) };
        if length > cells - symbols.len() {
            return damaged(text!("file-too-many-cells"));
        }
        symbols.extend(std::iter::repeat_n(symbol, length));
    }
    if symbols.len() == cells { Ok(symbols) } else { Err(Error::CutShort) }
}
