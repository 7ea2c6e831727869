//! `/replay/{id}`: a finished ranked game in the review viewer.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};

use super::{problem, served::Served};
use crate::{
    browser::{self, FetchError},
    components::{
        review::{Review, Verdicts},
        widgets::{effect, live, text},
    },
    navigation::Location,
    play::Play,
    protocol::GameView,
};

pub fn page(play: Play, location: Location, id: String) -> AnyView {
    let found = RwSignal::new(None::<Result<GameView, String>>);
    effect(move || {
        let url = format!("/api/v1/games/{id}");
        document().set_title("Replay · Minesweeper");
        spawn_local(async move {
            found.try_set(Some(browser::get(&url).await.map_err(|error| match error {
                FetchError::Refused(problem) => problem.message,
                FetchError::Unreachable(words) => {
                    words.unwrap_or_else(|| "Replays need a connection.".into())
                }
            })));
        });
    });
    let try_from = move |game| {
        play.practise(game);
        location.go("/");
    };
    // Until the game arrives, the page shows the summary that the server rendered.
    let summary = use_context::<Served>().and_then(|served| served.take()).unwrap_or_default();
    live(move || match found.get() {
        None => view! { <main class="page" inner_html=summary.clone()></main> }.into_any(),
        Some(Err(message)) => problem("No replay", message),
        Some(Ok(GameView { record, player, board, .. })) => untrack(|| {
            let Some(game) = record.and_then(|record| record.game()) else {
                return problem("No replay", "That game is still being played.".into());
            };
            let (title, time) = (
                play.site.with_value(|site| site.title_of(board)),
                crate::play::words::seconds(game.elapsed_ms()),
            );
            let extra = text(
                "byline",
                format!("{} · {title} · {time}\u{a0}s", player.as_deref().unwrap_or("A guest")),
            );
            view! { <Review verdicts=Verdicts::of(&game) game extra try_from=Rc::new(try_from) /> }.into_any()
        }),
    })
}
