//! The review of a finished game: the player's own in place of the board, or anyone's at `/replay/{id}`.

mod own;
mod replay;
mod viewer;

use crate::{platform::chunk::chunk, ui::View};

chunk!(pub static REVIEW: View = own::review, in review, style = include_str!("style.css"));
chunk!(pub static REPLAY: View = replay::replay, in review, style = include_str!("style.css"));
