//! The review of a finished game: the player's own in place of the board, one from their history at
//! `/progress/{id}`, one from a file at `/analyse/replay`, or anyone's at `/replay/{id}`.

mod details;
mod imported;
mod kept;
mod own;
mod provenance;
mod replay;
mod timeline;
mod trail;
mod viewer;
mod why;

use leptos::prelude::*;

use crate::{
    platform::{chunk::chunk, history::Location},
    ui::View,
};

chunk!(
    pub static REVIEW: View = review, in review,
    style = concat!(include_str!("../../ui/icons.css"), include_str!("../../play/figures.css"), include_str!("style.css"))
);

fn review() -> AnyView {
    match expect_context::<Location>().path.get_untracked().split('/').nth(1) {
        Some("replay") => replay::replay(),
        Some("progress") => kept::replay(),
        Some("analyse") => imported::replay(),
        _ => own::review(),
    }
}
