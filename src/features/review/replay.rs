//! `/replay/{id}`: a finished ranked game from the server, in the viewer.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_session::{
    protocol::{Fault, GameView},
    words,
};

use super::viewer::Viewer;
use crate::{
    platform::{history::Location, http},
    play::Play,
    ui::{Keyed, Problem},
};

pub fn replay() -> AnyView {
    let (play, location) = (expect_context::<Play>(), expect_context::<Location>());
    let found = RwSignal::new(None::<Result<GameView, Fault>>);
    let url = location.path.get_untracked().replacen("/replay/", "/api/v1/games/", 1);
    spawn_local(async move {
        found.try_set(Some(http::get(&url).await));
    });
    let page = move || {
        let message = match found.get() {
            None => {
                return view! { <main class="page"><p role="status">"Loading the replay…"</p></main> }
                    .into_any();
            }
            Some(Ok(view)) => return view! { <Replay play location view /> }.into_any(),
            Some(Err(Fault::Refused(problem))) => problem.message,
            Some(Err(Fault::Unreachable(words))) => {
                words.unwrap_or_else(|| "Replays need a connection.".into())
            }
        };
        view! { <Problem title="No replay" message /> }.into_any()
    };
    view! { <Keyed key=move || found.read().is_some().into()>{page()}</Keyed> }.into_any()
}

#[component]
fn Replay(play: Play, location: Location, view: GameView) -> impl IntoView {
    let Some(game) = view.record.and_then(|record| record.game()) else {
        return view! { <Problem title="No replay" message="That game is still being played.".into() /> }
            .into_any();
    };
    let (player, title) =
        (view.player.as_deref().unwrap_or("A guest"), play.site.read_value().title_of(view.board));
    let byline = format!("{player} · {title} · {}\u{a0}s", words::seconds(game.elapsed_ms()));
    let try_from = move |game| {
        play.act(|session| session.practise(&game));
        location.go("/");
    };
    view! { <Viewer game controls=play.controls on_try=try_from><p class="byline">{byline}</p></Viewer> }
        .into_any()
}
