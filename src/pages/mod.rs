//! One file per kind of URL. Pages made only of the server's data are in `server::pages`, and
//! `served` shows them.

pub mod play;
pub mod replay;
pub mod served;

use leptos::prelude::*;

use crate::components::widgets::{link, text};

/// A page that says what went wrong and leads back to a game.
pub fn problem(title: &'static str, message: String) -> AnyView {
    view! {
        <main class="page narrow">
            <h1>{title}</h1>
            <div role="alert">{text("", message)}</div>
            {link("button primary", "play", "Play a normal game", "/".into())}
        </main>
    }
    .into_any()
}
