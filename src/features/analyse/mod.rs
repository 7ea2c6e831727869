//! `/analyse`: a position to edit, with its odds, proofs and best guess, and the way in for other programs' files.

mod files;
mod opener;
mod page;
mod palette;
mod state;

use gloo_file::Blob;
use leptos::prelude::Callback;
use minesweeper_text::Text;

use crate::{platform::chunk::chunk, play::Play, ui::View};

chunk!(
    pub static PAGE: View = page::analyse, in analyse
);
chunk!(
/// It answers with the address that shows the file, or with why the file did not open.
pub static OPEN_DROPPED: fn(Play, Blob, Callback<Result<String, Text>>) = files::open_dropped, in analyse
);
