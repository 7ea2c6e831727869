//! `/analyse`: a position to edit, with its odds, proofs and best guess, and the way in for other programs' files.

mod opener;
mod page;
mod palette;
mod state;

use crate::{platform::chunk::chunk, ui::View};

chunk!(
    pub static PAGE: View = page::analyse, in analyse
);
