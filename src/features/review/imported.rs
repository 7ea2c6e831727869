//! `/analyse/replay`: the replay that was just opened from a file, in the viewer with its pointer's path.

use leptos::prelude::*;
use minesweeper_formats::Replay;
use minesweeper_protocol::urls;

use super::viewer::Viewer;
use crate::{
    play::{Play, imported},
    ui::{Icon, Link, t},
};

pub fn replay() -> AnyView {
    let play = expect_context::<Play>();
    // Another file may be dropped on this very page.
    view! { <For each=move || [play.imports.get()] key=|count| *count children=move |_| latest(play) /> }
        .into_any()
}

fn latest(play: Play) -> AnyView {
    let Some(Replay { game, trail, player, provenance }) = imported::latest(&play.storage()) else {
        return view! {
            <main class="page narrow">
                <h1>{t!("review-no-replay")}</h1>
                <p>{t!("review-replay-file-gone")}</p>
                <Link class="button primary" icon=Icon::Review href=urls::analyse()>
                    {t!("analyse-title")}
                </Link>
            </main>
        }
        .into_any();
    };
    view! {
        <Viewer game provenance trail player>
            <Link class="button" icon=Icon::Close href=urls::analyse()>
                {t!("review-done")}
            </Link>
        </Viewer>
    }
    .into_any()
}
