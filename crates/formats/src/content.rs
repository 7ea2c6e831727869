//! What a file or a link holds: the output of every reader, and the input of every writer.

use minesweeper_core::{Layout, Position};

use crate::replay::Replay;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Replay(Replay),
    Layout(Layout),
    Position(Position),
}
