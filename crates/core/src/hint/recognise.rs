//! Names the pattern in a proof, or the 50/50 that a cell is part of. A position and a proof or the
//! odds go in, and a sighting comes out.

use super::{Pattern, Sighting, proof::Proof};
use crate::{Analysis, Cell, Position, Shape};

/// The longest first, since it holds the shorter ones.
const ALONG_A_WALL: [(Pattern, &[usize]); 5] = [
    (Pattern::OneTwoTwoOne, &[1, 2, 2, 1]),
    (Pattern::OneTwoOne, &[1, 2, 1]),
    (Pattern::OneTwo, &[1, 2]),
    (Pattern::OneTwo, &[2, 1]),
    (Pattern::OneOne, &[1, 1]),
];

/// It goes by the proof's hardest step, and by the first of several, which a player has to see first.
pub(super) fn in_proof(position: &Position, proof: &Proof) -> Option<Sighting> {
    let last = proof.steps.last()?;
    let plain =
        |pattern, clues: &[Cell]| Some(Sighting { pattern, clues: clues.to_vec(), is_reduced: false });
    if last.uses_mine_count() {
        return plain(Pattern::MineCount, &last.clues);
    } else if last.clues.len() > 2 {
        return plain(Pattern::Chain, &last.clues);
    }
    match proof.steps.iter().find(|step| step.clues.len() == 2) {
        Some(pair) => {
            along_a_wall(position, pair.clues[0], pair.clues[1]).or(plain(Pattern::Overlap, &pair.clues))
        }
        None if last.safe.is_empty() => plain(Pattern::Counting, &last.clues),
        None => plain(Pattern::Satisfied, &last.clues),
    }
}

fn covered_around(position: &Position, at: Cell) -> impl Iterator<Item = Cell> {
    position.grid().neighbours(at).filter(|&cell| position.tiles()[cell].is_covered())
}

/// Whether the cell shows a mine, or one number alone proves it to be one.
fn is_plain_mine(position: &Position, cell: Cell) -> bool {
    let (grid, tiles) = (position.grid(), position.tiles());
    let could_be_mines =
        |at: Cell| grid.neighbours(at).filter(|&other| tiles[other].number().is_none()).count();
    let is_full =
        |at: Cell| tiles[at].number().is_some_and(|number| usize::from(number) == could_be_mines(at));
    tiles[cell].symbol() == '*' || (tiles[cell].is_covered() && grid.neighbours(cell).any(is_full))
}

/// The mines that a number still needs, if all its undecided cells lie one step to this `side` of it.
fn need_on_side(position: &Position, at: Cell, side: (i8, i8)) -> Option<usize> {
    let number = position.tiles().get(at)?.number()?;
    let known = position.grid().neighbours(at).filter(|&cell| is_plain_mine(position, cell)).count();
    let ahead = at.offset(side.0, side.1)?;
    let is_on_side =
        |cell: Cell| if side.0 == 0 { cell.row() == ahead.row() } else { cell.column() == ahead.column() };
    let mut undecided = covered_around(position, at).filter(|&cell| !is_plain_mine(position, cell));
    undecided.all(is_on_side).then(|| usize::from(number).saturating_sub(known))
}

fn along_a_wall(position: &Position, a: Cell, b: Cell) -> Option<Sighting> {
    let (first, second) = (a.min(b), a.max(b));
    let (x, y) = [(1, 0), (0, 1)].into_iter().find(|&(x, y)| first.offset(x, y) == Some(second))?;
    if position.grid().shape() != Shape::Square {
        return None;
    }
    for (pattern, numbers) in ALONG_A_WALL {
        let length = numbers.len() as i8;
        // Every run of that many cells which holds the two.
        for lead in 0..length - 1 {
            let run: Vec<Cell> =
                (-lead..length - lead).filter_map(|step| first.offset(x * step, y * step)).collect();
            let fits = |side| {
                run.iter().map(|&at| need_on_side(position, at, side)).eq(numbers.iter().map(|&n| Some(n)))
            };
            if fits((y, x)) || fits((-y, -x)) {
                let shown = run.iter().map(|&at| position.tiles()[at].number().map(usize::from));
                let is_reduced = !shown.eq(numbers.iter().map(|&n| Some(n)));
                return Some(Sighting { pattern, clues: run, is_reduced });
            }
        }
    }
    None
}

/// A number needs one mine from the cell and one other, and whatever may yet be opened touches both or neither.
pub(super) fn fifty_fifty(position: &Position, analysis: &Analysis, cell: Cell) -> Option<Sighting> {
    let grid = position.grid();
    let is_undecided = |&other: &Cell| analysis.risk(other).is_some_and(|risk| 0.0 < risk && risk < 1.0);
    let is_mine = |other: Cell| position.tiles()[other].symbol() == '*' || analysis.risk(other) == Some(1.0);
    let only_beside = |one: Cell, other: Cell| {
        grid.neighbours(one)
            .any(|at| at != other && !is_mine(at) && grid.neighbours(other).all(|near| near != at))
    };
    let is_shared =
        |&clue: &Cell| match covered_around(position, clue).filter(is_undecided).collect::<Vec<Cell>>()[..] {
            [one, other] => !only_beside(one, other) && !only_beside(other, one),
            _ => false,
        };
    let clues: Vec<Cell> = grid
        .neighbours(cell)
        .filter(|&at| position.tiles()[at].number().is_some())
        .filter(is_shared)
        .collect();
    (!clues.is_empty()).then_some(Sighting { pattern: Pattern::FiftyFifty, clues, is_reduced: false })
}
