//! A replay as the archive and its export hold it: the game's record, with the pointer's path if there was one.

use minesweeper_core::{Action, Status};
use minesweeper_protocol::record::Record;
use minesweeper_session::game::pointer_path::PointerPath;
use serde::{Deserialize, Serialize};

use crate::entry::{Entry, GameOutcome};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReplay {
    #[serde(flatten)]
    pub record: Record,
    #[serde(default, skip_serializing_if = "PointerPath::is_empty")]
    pub path: PointerPath,
}

impl KeptReplay {
    /// Whether its moves give this entry's result.
    pub(crate) fn is_of(&self, entry: &Entry) -> bool {
        let status = if entry.outcome == GameOutcome::Won { Status::Won } else { Status::Lost };
        self.record.board == entry.kind.board
            && self
                .record
                .game()
                .is_some_and(|game| (game.status(), game.elapsed_ms()) == (status, entry.time_ms))
    }

    /// As on the leaderboards, a press that meant a flag counts even if it placed none.
    pub(crate) fn has_no_flags(&self) -> bool {
        self.record.moves.iter().all(|timed| timed.play.action != Action::Flag)
    }
}
