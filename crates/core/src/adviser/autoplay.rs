//! Plays a whole game as a player would, seeing only the position: a layout and a way of guessing in, the
//! result out.

use serde::{Deserialize, Serialize};

use super::{best_move::BestMove, solved_position::SolvedPosition};
use crate::{
    Budget, Change, Ground, Layout, Logic, Position, SolveError, Tile,
    solver::{frontier::Key, knowledge::State, prover::Prover},
};

/// How to choose a cell when none is certainly safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guessing {
    /// As [`Position::advise`] does.
    Best,
    /// The least risky, and the first in reading order among equals.
    Safest,
}

/// How a game went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Playthrough {
    /// Whether the board was cleared.
    pub won: bool,
    /// The opens that were not certainly safe, a fatal one included.
    pub guesses: u32,
}

impl Layout {
    /// Opens the start, if there is one, and then every cell that is certainly safe, guessing only when there is
    /// none. Hint tiles count as ordinary safe cells.
    pub fn autoplay(&self, guessing: Guessing, budget: &mut Budget) -> Result<Playthrough, SolveError> {
        // The prover opens only what the numbers prove, and is far quicker at it than a solve for each move.
        let (mut prover, mut guesses) = (Prover::new(self.board().grid()), 0);
        let mines: Vec<Key> = self.cells_with(Ground::Mine).map(|cell| prover.knowledge.key(cell)).collect();
        mines.into_iter().for_each(|key| prover.knowledge.hide(key, 1));
        if let Some(start) = self.start() {
            prover.knowledge.settle(prover.knowledge.key(start), false);
        }
        let mut position = Position::covered(self.board());
        while prover.run(Logic::Deep, budget)?.is_none() {
            for cell in prover.knowledge.keys(State::Open).map(|key| prover.knowledge.cell(key)) {
                if position.tiles()[cell].is_covered() {
                    let tile = Tile::Open { number: self.number(cell), hinted: false, hint_tile: false };
                    position.apply(Change { cell, tile });
                }
            }
            let solved = SolvedPosition::of(&position, budget)?;
            let safest = solved.safest().ok_or(SolveError::Impossible)?;
            let key = match guessing {
                Guessing::Best => BestMove::of(&solved, safest, budget)?.key,
                Guessing::Safest => safest,
            };
            guesses += 1;
            if self.is_mine(solved.knowledge().cell(key)) {
                return Ok(Playthrough { won: false, guesses });
            }
            prover.knowledge.settle(key, false);
        }
        Ok(Playthrough { won: true, guesses })
    }
}
