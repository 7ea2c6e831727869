//! Personal bests by time and by moves, kept in the browser for each board and its options.

use minesweeper_core::{Board, Game, Logic};
use serde::{Deserialize, Serialize};

use crate::{
    device::{Device, Place},
    setup::Setup,
    storage,
};

const KEY: &str = "minesweeper.bests";

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Best {
    board: Board,
    hint_tiles: bool,
    no_guess: Option<Logic>,
    pub time_ms: u32,
    pub moves: u32,
}

/// Which bests a game set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beaten {
    pub time: bool,
    pub moves: bool,
}

impl Best {
    fn is_for(&self, setup: Setup) -> bool {
        (self.board, self.hint_tiles, self.no_guess) == (setup.board, setup.hint_tiles, setup.no_guess)
    }
}

/// Read afresh each time, since another tab may have set one.
fn all(device: &dyn Device) -> Vec<Best> {
    storage::read(device, Place::Shared, KEY).unwrap_or_default()
}

pub fn best(device: &dyn Device, setup: Setup) -> Option<Best> {
    all(device).into_iter().find(|best| best.is_for(setup))
}

pub(crate) fn submit(device: &dyn Device, setup: Setup, game: &Game) -> Beaten {
    let (new_ms, new_moves) = (game.elapsed_ms(), game.moves().len() as u32);
    let mut bests = all(device);
    let old = bests.iter().position(|best| best.is_for(setup)).map(|index| bests.swap_remove(index));
    let (time_ms, moves) = old.map_or((u32::MAX, u32::MAX), |old| (old.time_ms, old.moves));
    let Setup { board, hint_tiles, no_guess, .. } = setup;
    bests.push(Best {
        board,
        hint_tiles,
        no_guess,
        time_ms: time_ms.min(new_ms),
        moves: moves.min(new_moves),
    });
    storage::write(device, Place::Shared, KEY, &bests);
    Beaten { time: new_ms < time_ms, moves: new_moves < moves }
}
