//! The games that have ended in this tab, for the speed panel: each ending in, the latest few and a tally out.

use minesweeper_core::{Board, Game, Status};
use serde::{Deserialize, Serialize};

use crate::{
    game::pace::Pace,
    storage::{Key, Storage, StorageArea},
};

const MOST_LISTED: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SittingGame {
    pub id: String,
    pub board: Board,
    pub is_won: bool,
    pub pace: Pace,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    /// Those that were won or lost, the newest first.
    pub games: Vec<SittingGame>,
    /// The ids of the games that were left for a restart, and may yet be finished.
    left: Vec<String>,
    /// Restarts count too.
    pub played: u32,
    pub won: u32,
}

impl Sitting {
    pub fn read(storage: &Storage) -> Self {
        storage.read(StorageArea::Tab, Key::Sitting).unwrap_or_default()
    }

    fn has_counted(&self, id: &str) -> bool {
        self.games.iter().any(|game| game.id == id) || self.left.iter().any(|left| left == id)
    }

    fn change(storage: &Storage, edit: impl FnOnce(&mut Self)) {
        let mut sitting = Self::read(storage);
        edit(&mut sitting);
        storage.write(StorageArea::Tab, Key::Sitting, &sitting);
    }

    /// A game that ends again after an undo counts once, as it ended last.
    pub(crate) fn add_game(storage: &Storage, id: &str, game: &Game) {
        let ended = SittingGame {
            id: id.to_owned(),
            board: game.board(),
            is_won: game.status() == Status::Won,
            pace: Pace::at_end(game.score()),
        };
        Self::change(storage, |sitting| {
            sitting.played += u32::from(!sitting.has_counted(id));
            sitting.games.retain(|listed| listed.id != id);
            sitting.won += u32::from(ended.is_won);
            sitting.games.insert(0, ended);
            sitting.games.truncate(MOST_LISTED);
        });
    }

    pub(crate) fn add_restart(storage: &Storage, id: &str) {
        Self::change(storage, |sitting| {
            if !sitting.has_counted(id) {
                sitting.played += 1;
                sitting.left.insert(0, id.to_owned());
                sitting.left.truncate(MOST_LISTED);
            }
        });
    }
}
