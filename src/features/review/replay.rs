//! `/replay/{id}`: a finished refereed game from the server, in the viewer.

use leptos::{either::EitherOf3, prelude::*, task::spawn_local};
use leptos_router::{hooks::use_params_map, location::Url};
use minesweeper_progress::{Entry, KeptReplay, Request};
use minesweeper_protocol::{games::GameView, record::Record, urls};
use minesweeper_session::{
    game::{pointer_path::PointerPath, setup::Origin},
    ranked::reply::Fault,
};
use minesweeper_text::text;
use minesweeper_words as words;

use super::{provenance::of_own, viewer::Viewer};
use crate::{
    platform::{history, http},
    play::{Play, archive},
    ui::{Icon, Link, Problem, say, t},
};

pub fn replay() -> AnyView {
    let play = expect_context::<Play>();
    let found = RwSignal::new(None::<Result<GameView, Fault>>);
    let id = use_params_map().read_untracked().get("id").unwrap_or_default();
    let url = urls::api(&format!("games/{}", Url::escape(&id)));
    spawn_local(async move {
        found.try_set(Some(http::get(&url).await));
    });
    let page = move || match found.get() {
        None => EitherOf3::A(view! {
            <main class="page">
                <p role="status">{t!("review-loading-replay")}</p>
            </main>
        }),
        Some(Ok(view)) => EitherOf3::B(view! { <Replay play view /> }),
        Some(Err(fault)) => {
            let message = match fault {
                Fault::Refused(problem) => problem.message,
                Fault::Unreachable(words) => say(&words.unwrap_or(text!("review-replay-offline"))),
            };
            EitherOf3::C(view! { <Problem title=t!("review-no-replay") message /> })
        }
    };
    page.into_any()
}

#[component]
fn Replay(play: Play, view: GameView) -> impl IntoView {
    let Some(game) = view.record.as_ref().and_then(Record::game) else {
        let why = if view.record.is_some() { words::SEALED } else { text!("review-replay-unfinished") };
        return view! { <Problem title=t!("review-no-replay") message=say(&why) /> }.into_any();
    };
    // As in the history, a win whose time cannot be trusted does not count as fair.
    let origin = if view.untimed { Origin::Helped } else { Origin::Fresh };
    let provenance = of_own(origin, view.no_guess, view.ended_at);
    let player = view.player.unwrap_or_else(|| t!("review-guest"));
    let about = t!(
        "review-board-and-time",
        board = play.site.read_value().title_of(view.board),
        seconds = words::seconds(game.elapsed_ms()),
    );
    // The server has no pointer's path, but the browser in which the game was played may.
    let path = RwSignal::new(PointerPath::default());
    let request = Request::Replay(view.id.clone());
    spawn_local(async move {
        if let Ok(Some((_, kept))) = archive::ask::<Option<(Entry, KeptReplay)>>(play, request).await.answer {
            path.try_set(kept.path);
        }
    });
    let judgement = view.counted.map(|is_counted| view! { <ScoreModeration id=view.id is_counted /> });
    let query = history::use_query().get_untracked();
    let race = query.strip_prefix("race=").filter(|id| id.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let way_back = race.map(urls::race).map(|href| {
        view! {
            <Link class="button bare" icon=Icon::Close href>
                {t!("review-back-to-race")}
            </Link>
        }
    });
    view! {
        <Viewer game provenance path>
            <p class="byline">
                <bdi>{player}</bdi>
                " · "
                <small>{about}</small>
            </p>
            {judgement}
            {way_back}
        </Viewer>
    }
    .into_any()
}

/// For an administrator. The server does it, and leads back here.
#[component]
fn ScoreModeration(id: String, is_counted: bool) -> impl IntoView {
    let (action, label, class) = if is_counted {
        ("remove-score", t!("review-remove-score"), "warning")
    } else {
        ("restore-score", t!("review-restore-score"), "")
    };
    view! {
        <form class="judgement" method="post" action=urls::admin()>
            <input type="hidden" name="action" value=action />
            <input type="hidden" name="id" value=id />
            <input type="hidden" name="from_replay" value="true" />
            <button tabindex="0" class=class>
                {label}
            </button>
        </form>
    }
}
