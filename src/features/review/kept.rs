//! `/progress/{id}`: a game from this browser's history, in the viewer.

use leptos::{either::EitherOf3, prelude::*, task::spawn_local};
use leptos_router::hooks::use_params_map;
use minesweeper_core::Game;
use minesweeper_formats::Provenance;
use minesweeper_progress::{Entry, KeptReplay, Request};
use minesweeper_protocol::urls;
use minesweeper_session::game::pointer_path::PointerPath;
use minesweeper_text::text;

use super::{provenance::of_own, viewer::Viewer};
use crate::{
    play::{Play, archive},
    ui::{Icon, Link, Problem, say, t},
};

pub fn replay() -> AnyView {
    let play = expect_context::<Play>();
    let found = RwSignal::new(None);
    let id = use_params_map().read_untracked().get("id").unwrap_or_default();
    spawn_local(async move {
        let game = match archive::ask::<Option<(Entry, KeptReplay)>>(play, Request::Replay(id)).await.answer {
            Ok(kept) => kept
                .and_then(|(entry, replay)| game_of(&entry, replay))
                .ok_or(text!("review-replay-not-kept")),
            Err(error) => Err(error.text()),
        };
        found.try_set(Some(game));
    });
    let page = move || match found.get() {
        None => EitherOf3::A(view! {
            <main class="page">
                <p role="status">{t!("review-loading-replay")}</p>
            </main>
        }),
        Some(Err(why)) => EitherOf3::B(view! { <Problem title=t!("review-no-replay") message=say(&why) /> }),
        Some(Ok((game, provenance, path))) => EitherOf3::C(view! {
            <Viewer game provenance path>
                <Link class="button" icon=Icon::Close href=urls::progress()>
                    {t!("review-done")}
                </Link>
            </Viewer>
        }),
    };
    page.into_any()
}

fn game_of(entry: &Entry, replay: KeptReplay) -> Option<(Game, Provenance, PointerPath)> {
    let provenance = of_own(entry.origin, entry.kind.no_guess.is_some(), Some(entry.ended_ms));
    Some((replay.record.game()?, provenance, replay.path))
}
