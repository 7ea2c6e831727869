//! Personal bests by time and by moves, kept in the browser for each board and its options.

use minesweeper_core::{Board, Game, Logic};
use serde::{Deserialize, Serialize};

use crate::{
    device::{Device, Place},
    setup::Setup,
    storage,
};

const KEY: &str = "minesweeper.bests";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    board: Board,
    hint_tiles: bool,
    no_guess: Option<Logic>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    min_logic: Option<Logic>,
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
    /// The practice game that it is a best of.
    pub fn setup(self) -> Setup {
        Setup {
            no_guess: self.no_guess,
            min_logic: self.min_logic,
            ..Setup::practice(self.board, self.hint_tiles)
        }
    }

    fn is_for(self, setup: Setup) -> bool {
        self.setup() == Setup { ranked: false, daily: None, ..setup }
    }
}

/// Read afresh each time, since another tab may have set one.
pub fn all(device: &dyn Device) -> Vec<Best> {
    storage::read(device, Place::Shared, KEY).unwrap_or_default()
}

pub fn best(device: &dyn Device, setup: Setup) -> Option<Best> {
    all(device).into_iter().find(|best| best.is_for(setup))
}

pub(crate) fn submit(device: &dyn Device, setup: Setup, game: &Game) -> Beaten {
    let Setup { board, hint_tiles, no_guess, min_logic, .. } = setup;
    let (time_ms, moves) = (game.elapsed_ms(), game.moves().len() as u32);
    let mut bests = all(device);
    let beaten = take_in(&mut bests, Best { board, hint_tiles, no_guess, min_logic, time_ms, moves });
    storage::write(device, Place::Shared, KEY, &bests);
    beaten
}

/// Takes in the bests of another browser.
pub fn merge(device: &dyn Device, others: &[Best]) {
    let mut bests = all(device);
    for &other in others {
        take_in(&mut bests, other);
    }
    storage::write(device, Place::Shared, KEY, &bests);
}

pub fn erase(device: &dyn Device) {
    device.remove(Place::Shared, KEY);
}

fn take_in(bests: &mut Vec<Best>, new: Best) -> Beaten {
    let old = bests.iter().position(|best| best.is_for(new.setup())).map(|index| bests.swap_remove(index));
    let (time_ms, moves) = old.map_or((u32::MAX, u32::MAX), |old| (old.time_ms, old.moves));
    bests.push(Best { time_ms: time_ms.min(new.time_ms), moves: moves.min(new.moves), ..new });
    Beaten { time: new.time_ms < time_ms, moves: new.moves < moves }
}
