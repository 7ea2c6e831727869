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

    /// Whether the first tap cleared the board. No game could beat that, so it gives way to any other win.
    pub fn is_first_tap(self) -> bool {
        self.moves <= 1
    }

    fn is_for(self, setup: Setup) -> bool {
        self.setup() == Setup { ranked: false, daily: None, ..setup }
    }
}

/// Read afresh each time, since another tab may have set one.
pub fn all(device: &dyn Device) -> Vec<Best> {
    let read = |place| storage::read::<Vec<Best>>(device, place, KEY).unwrap_or_default();
    let mut bests = read(Place::Shared);
    for unsaved in read(Place::Tab) {
        take_in(&mut bests, unsaved);
    }
    bests
}

pub fn best(device: &dyn Device, setup: Setup) -> Option<Best> {
    all(device).into_iter().find(|best| best.is_for(setup))
}

pub(crate) fn submit(device: &dyn Device, setup: Setup, game: &Game) -> Beaten {
    let Setup { board, hint_tiles, no_guess, min_logic, .. } = setup;
    let (time_ms, moves) = (game.elapsed_ms(), game.moves().len() as u32);
    let mut bests = all(device);
    let beaten = take_in(&mut bests, Best { board, hint_tiles, no_guess, min_logic, time_ms, moves });
    storage::keep(device, KEY, &bests);
    beaten
}

/// Takes in the bests of another browser.
pub fn merge(device: &dyn Device, others: &[Best]) {
    let mut bests = all(device);
    for &other in others {
        take_in(&mut bests, other);
    }
    storage::keep(device, KEY, &bests);
}

/// Stores those that only this tab has, if there is now room.
pub fn save_again(device: &dyn Device) {
    if device.read(Place::Tab, KEY).is_some() {
        merge(device, &[]);
    }
}

pub fn erase(device: &dyn Device) {
    [Place::Shared, Place::Tab].into_iter().for_each(|place| device.remove(place, KEY));
}

fn take_in(bests: &mut Vec<Best>, new: Best) -> Beaten {
    let index = bests.iter().position(|best| best.is_for(new.setup()));
    if new.is_first_tap() && index.is_some() {
        return Beaten::default();
    }
    let old = index.map(|index| bests.swap_remove(index)).filter(|old| !old.is_first_tap());
    let (time_ms, moves) = old.map_or((u32::MAX, u32::MAX), |old| (old.time_ms, old.moves));
    bests.push(Best { time_ms: time_ms.min(new.time_ms), moves: moves.min(new.moves), ..new });
    Beaten { time: new.time_ms < time_ms, moves: new.moves < moves }
}
