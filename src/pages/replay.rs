//! `/replay/{id}`: a finished ranked game in the review viewer.

use gloo_net::http::Request;
use leptos::{prelude::*, task::spawn_local};
use leptos_router::{NavigateOptions, hooks::use_navigate};

use super::{problem, served::Served};
use crate::{
    browser::{self, FetchError},
    components::{
        review::{Review, Verdicts},
        widgets::{effect, live, text},
    },
    play::Play,
    protocol::GameView,
};

pub fn page(play: Play, id: String) -> AnyView {
    let (found, leave) = (RwSignal::new(None::<Result<GameView, String>>), RwSignal::new(false));
    effect(move || {
        let request = Request::get(&format!("/api/v1/games/{id}"));
        document().set_title("Replay · Minesweeper");
        spawn_local(async move {
            found.try_set(Some(browser::get(request).await.map_err(|error| match error {
                FetchError::Refused(problem) => problem.message,
                FetchError::Unreachable(words) => {
                    words.unwrap_or_else(|| "Replays need a connection.".into())
                }
            })));
        });
    });
    let navigate = use_navigate();
    effect(move || {
        if leave.get() {
            navigate("/", NavigateOptions::default());
        }
    });
    let try_from = Callback::new(move |game| {
        play.practise(game);
        leave.set(true);
    });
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
            let extra =
                text("byline", format!("{} · {title} · {time} s", player.as_deref().unwrap_or("A guest")));
            view! { <Review verdicts=Verdicts::of(&game) game extra try_from /> }.into_any()
        }),
    })
}
