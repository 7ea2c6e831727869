//! The review of a finished game: the player's own in place of the board, one from their history at
//! `/progress/{id}`, one from a file at `/analyse/replay`, or anyone's at `/replay/{id}`.

mod details;
mod imported;
mod kept;
mod own;
mod place;
mod provenance;
mod replay;
mod timeline;
mod trail;
mod viewer;
mod why;

use crate::{platform::chunk::chunk, ui::View};

chunk!(pub static OWN: View = own::review, in review);
chunk!(pub static KEPT: View = kept::replay, in review);
chunk!(pub static IMPORTED: View = imported::replay, in review);
chunk!(pub static REFEREED: View = replay::replay, in review);
