//! The fewest moves that open some cells: a position with its certain cells in, a count and its chords out.

use minesweeper_core::{Cell, Position, Tile};

/// With more numbers to chord on than this, a position is no exercise.
const MOST_CHORDS: usize = 10;

/// It tries every set of numbers to chord on. Each costs a move, and so does each flag that they need.
pub(crate) fn fewest_moves(position: &Position, mines: &[Cell], safe: &[Cell]) -> Option<(usize, Vec<Cell>)> {
    let among = |cells: &[Cell], at: Cell| -> u64 {
        let touches = |cell: &Cell| position.grid().neighbours(at).any(|other| other == *cell);
        cells.iter().enumerate().filter(|(_, cell)| touches(cell)).map(|(index, _)| 1 << index).sum()
    };
    if mines.len().max(safe.len()) > 64 {
        return None;
    }
    let chord = |(at, tile): (Cell, &Tile)| {
        let (flags, opens) = (among(mines, at), among(safe, at));
        (tile.number() == Some(flags.count_ones() as u8) && opens != 0).then_some((flags, opens, at))
    };
    let chords: Vec<(u64, u64, Cell)> = position.tiles().iter().filter_map(chord).collect();
    if chords.len() > MOST_CHORDS {
        return None;
    }
    let taken = |chosen: u32| chords.iter().enumerate().filter(move |(index, _)| chosen >> index & 1 == 1);
    let cost = |chosen: u32| {
        let (flags, opened) =
            taken(chosen).fold((0, 0), |all, (_, chord)| (all.0 | chord.0, all.1 | chord.1));
        (chosen.count_ones() + flags.count_ones()) as usize + safe.len() - opened.count_ones() as usize
    };
    let best = (0..1 << chords.len()).min_by_key(|&chosen| cost(chosen))?;
    Some((cost(best), taken(best).map(|(_, chord)| chord.2).collect()))
}
