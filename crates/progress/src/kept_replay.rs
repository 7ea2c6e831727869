//! A replay as the archive and its export hold it: the game's record, with the pointer's path if there was one.

use minesweeper_core::Action;
use minesweeper_protocol::record::Record;
use minesweeper_session::game::pointer_path::PointerPath;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReplay {
    #[serde(flatten)]
    pub record: Record,
    #[serde(default, skip_serializing_if = "PointerPath::is_empty")]
    pub path: PointerPath,
}

impl KeptReplay {
    /// As on the leaderboards, a press that meant a flag counts even if it placed none.
    pub(crate) fn has_no_flags(&self) -> bool {
        self.record.moves.iter().all(|timed| timed.play.action != Action::Flag)
    }
}
