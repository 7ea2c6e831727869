//! Personal bests by time and by moves, kept in the browser for each board and its options.

use minesweeper_core::{Board, Logic, Score};
use serde::{Deserialize, Serialize};

use super::{Setup, storage};

const KEY: &str = "bests";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Best {
    board: Board,
    hint_tiles: bool,
    no_guess: Option<Logic>,
    pub time_ms: u32,
    pub moves: u32,
}

/// The bests after a game, and which of them it set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub best: Option<Best>,
    pub new_time: bool,
    pub new_moves: bool,
}

impl Best {
    fn is_for(&self, setup: Setup) -> bool {
        (self.board, self.hint_tiles, self.no_guess) == (setup.board, setup.hint_tiles, setup.no_guess)
    }
}

/// Read afresh each time, since another tab may have set one.
fn all() -> Vec<Best> {
    storage::read(KEY, Some).unwrap_or_default()
}

pub fn standing(setup: Setup) -> Standing {
    Standing { best: all().into_iter().find(|best| best.is_for(setup)), ..Standing::default() }
}

pub fn submit(setup: Setup, score: Score) -> Standing {
    let mut bests = all();
    let old = bests.iter().position(|best| best.is_for(setup)).map(|index| bests.swap_remove(index));
    let (time_ms, moves) = old.map_or((u32::MAX, u32::MAX), |old| (old.time_ms, old.moves));
    let Setup { board, hint_tiles, no_guess, .. } = setup;
    let best = Best {
        board,
        hint_tiles,
        no_guess,
        time_ms: time_ms.min(score.time_ms),
        moves: moves.min(score.moves),
    };
    bests.push(best);
    storage::write(KEY, &bests);
    Standing { best: Some(best), new_time: score.time_ms < time_ms, new_moves: score.moves < moves }
}
