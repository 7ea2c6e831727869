//! `/progress/{id}`: a game from this browser's history, in the viewer.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Game;
use minesweeper_formats::Provenance;
use minesweeper_progress::{Entry, Request};
use minesweeper_protocol::record::Record;

use super::{provenance::of_own, viewer::Viewer};
use crate::{
    platform::history::Location,
    play::{Play, archive},
    ui::{Icon, Keyed, Link, Problem},
};

const GONE: &str = "This browser has no replay of that game. It keeps only its own, and only the latest.";

pub fn replay() -> AnyView {
    let (play, location) = (expect_context::<Play>(), expect_context::<Location>());
    let (found, id) = (RwSignal::new(None), location.path.get_untracked().replacen("/progress/", "", 1));
    spawn_local(async move {
        let game = match archive::ask::<Option<(Entry, Record)>>(play, Request::Replay(id)).await.answer {
            Ok(kept) => {
                kept.and_then(|(entry, record)| game_of(&entry, &record)).ok_or_else(|| GONE.to_owned())
            }
            Err(error) => Err(error.to_string()),
        };
        found.try_set(Some(game));
    });
    let page = move || match found.get() {
        None => view! { <main class="page"><p role="status">"Loading the replay…"</p></main> }.into_any(),
        Some(Err(message)) => view! { <Problem title="No replay" message /> }.into_any(),
        Some(Ok((game, provenance))) => view! {
            <Viewer game provenance>
                <Link class="button" icon=Icon::Close href="/progress">"Done"</Link>
            </Viewer>
        }
        .into_any(),
    };
    view! { <Keyed key=move || found.read().is_some().into()>{page()}</Keyed> }.into_any()
}

fn game_of(entry: &Entry, record: &Record) -> Option<(Game, Provenance)> {
    Some((record.game()?, of_own(entry.origin, entry.kind.no_guess.is_some(), Some(entry.ended_ms))))
}
