//! `/analyse/replay`: the replay that was just opened from a file, in the viewer with its pointer's path.

use leptos::prelude::*;
use minesweeper_formats::Replay;
use minesweeper_protocol::urls;

use super::viewer::Viewer;
use crate::{
    play::{Play, imported},
    ui::{Icon, Link},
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
                <h1>"No replay"</h1>
                <p>
                    "A replay from a file stays only in the tab that opened it, and a very long one only until a reload. Open the file again."
                </p>
                <Link class="button primary" icon=Icon::Review href=urls::analyse()>
                    "Analyse"
                </Link>
            </main>
        }
        .into_any();
    };
    view! {
        <Viewer game provenance trail player>
            <Link class="button" icon=Icon::Close href=urls::analyse()>
                "Done"
            </Link>
        </Viewer>
    }
    .into_any()
}
