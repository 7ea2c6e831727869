//! Personal bests by time and by moves, kept in the browser for each board and its options.

use minesweeper_core::{Board, Game, Logic};
use serde::{Deserialize, Serialize};

use crate::{
    game::setup::Setup,
    storage::{Key, Storage, StorageArea},
};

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
pub struct NewBests {
    pub time: bool,
    pub moves: bool,
}

impl Best {
    pub fn new(setup: Setup, time_ms: u32, moves: u32) -> Self {
        let Setup { board, hint_tiles, no_guess, min_logic, .. } = setup;
        Self { board, hint_tiles, no_guess, min_logic, time_ms, moves }
    }

    /// Its board and options, as the keys of synced items spell them.
    pub fn kind_key(self) -> String {
        let logic = |logic: Option<Logic>| logic.map_or("", Logic::name);
        format!("{};{};{};{}", self.board, self.hint_tiles, logic(self.no_guess), logic(self.min_logic))
    }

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
pub fn all(storage: &Storage) -> Vec<Best> {
    let read = |area| storage.read::<Vec<Best>>(area, Key::Bests).unwrap_or_default();
    let mut bests = read(StorageArea::Shared);
    for unsaved in read(StorageArea::Tab) {
        merge_one(&mut bests, unsaved);
    }
    bests
}

pub fn best(storage: &Storage, setup: Setup) -> Option<Best> {
    all(storage).into_iter().find(|best| best.is_for(setup))
}

pub(crate) fn submit(storage: &Storage, setup: Setup, game: &Game) -> NewBests {
    let mut bests = all(storage);
    let new_bests = merge_one(&mut bests, Best::new(setup, game.elapsed_ms(), game.moves().len() as u32));
    storage.write_or_keep_in_tab(Key::Bests, &bests);
    new_bests
}

/// Takes in the bests of another browser. It says whether they will outlast this tab.
pub fn merge(storage: &Storage, others: &[Best]) -> bool {
    let mut bests = all(storage);
    for &other in others {
        merge_one(&mut bests, other);
    }
    storage.write_or_keep_in_tab(Key::Bests, &bests)
}

/// Stores those that only this tab has, if there is now room.
pub fn save_again(storage: &Storage) {
    if storage.read_text(StorageArea::Tab, Key::Bests).is_some() {
        merge(storage, &[]);
    }
}

pub fn erase(storage: &Storage) {
    [StorageArea::Shared, StorageArea::Tab].into_iter().for_each(|area| storage.remove(area, Key::Bests));
}

fn merge_one(bests: &mut Vec<Best>, new: Best) -> NewBests {
    let index = bests.iter().position(|best| best.is_for(new.setup()));
    if new.is_first_tap() && index.is_some() {
        return NewBests::default();
    }
    let old = index.map(|index| bests.swap_remove(index)).filter(|old| !old.is_first_tap());
    let (time_ms, moves) = old.map_or((u32::MAX, u32::MAX), |old| (old.time_ms, old.moves));
    bests.push(Best { time_ms: time_ms.min(new.time_ms), moves: moves.min(new.moves), ..new });
    NewBests { time: new.time_ms < time_ms, moves: new.moves < moves }
}
