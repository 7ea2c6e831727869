//! The shell and the one table of routes: a site and an address in, the header and a page out. The
//! one game lives here, across all pages.

mod header;
mod served;

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use minesweeper_protocol::site::Site;
use minesweeper_session::{choosing::request::Request, game::setup::Setup, session::Session};

use self::{
    header::Header,
    served::{FirstContent, ServedPage},
};
use crate::{
    features::{analyse, learn, progress, race, review, settings, start},
    platform::{
        boot,
        chunk::{Chunk, Preload},
        device::Browser,
        dom, engine,
        events::on_window,
        history::Location,
        time,
    },
    play::{CONNECTION, IDLE_WORK, MOTION_AND_SOUND, Play, PlayPage, RESULT, SOLVER},
    ui::{Guard, Keyed, Lazy, Loader, View, changes, effect, memo},
};

/// Every page. The server answers these paths, and the browser draws them; `{…}` is any one segment.
pub static ROUTES: &[(&str, Route)] = &[
    ("/", Route::Play),
    (
        "/replay/{id}",
        Route::Feature { title: "Replay", chunk: &review::REVIEW, preview: Some(Served::Replay) },
    ),
    ("/tutorial", Route::Feature { title: "Tutorial", chunk: &learn::PAGES, preview: None }),
    ("/learn", Route::Feature { title: "Learn", chunk: &learn::PAGES, preview: Some(Served::Lessons) }),
    ("/learn/{name}", Route::Feature { title: "Learn", chunk: &learn::PAGES, preview: Some(Served::Lesson) }),
    ("/drills", Route::Feature { title: "Drills", chunk: &learn::PAGES, preview: None }),
    ("/puzzles", Route::Feature { title: "Puzzles", chunk: &learn::PAGES, preview: None }),
    ("/progress", Route::Feature { title: "Progress", chunk: &progress::PROGRESS, preview: None }),
    ("/progress/{id}", Route::Feature { title: "Replay", chunk: &review::REVIEW, preview: None }),
    ("/analyse", Route::Feature { title: "Analyse", chunk: &analyse::ANALYSE, preview: None }),
    ("/analyse/replay", Route::Feature { title: "Replay", chunk: &review::REVIEW, preview: None }),
    ("/race", Route::Feature { title: "Race", chunk: &race::RACE, preview: Some(Served::NewRace) }),
    ("/race/{id}", Route::Feature { title: "Race", chunk: &race::RACE, preview: Some(Served::Race) }),
    ("/help", Route::Served(Served::Help)),
    ("/leaderboards", Route::Served(Served::Leaderboards)),
    ("/daily", Route::Served(Served::Daily)),
    ("/players/{id}", Route::Served(Served::Profile)),
    ("/account", Route::Served(Served::Account)),
    ("/admin", Route::Served(Served::Admin)),
];

/// The chunks that are not pages. These and the routes' are fetched when the browser is idle.
static PANELS: &[&dyn Preload] = &[
    &MOTION_AND_SOUND,
    &SOLVER,
    &RESULT,
    &IDLE_WORK,
    &start::START,
    &settings::SETTINGS,
    &CONNECTION,
    &served::FRAGMENTS,
];

#[derive(Clone, Copy)]
pub enum Route {
    Play,
    /// Drawn in the browser. The server can show a `preview` until then, and to link previews.
    Feature {
        title: &'static str,
        chunk: &'static Chunk<View>,
        preview: Option<Served>,
    },
    Served(Served),
}

/// Content that only the server can make. `server::routes` has a handler for each.
#[derive(Clone, Copy)]
pub enum Served {
    Account,
    Admin,
    Daily,
    Help,
    Leaderboards,
    Lesson,
    Lessons,
    NewRace,
    Profile,
    Race,
    Replay,
}

pub fn route_at(path: &str) -> Option<Route> {
    let fits = |pattern: &str| {
        let agree =
            |(wanted, given): (&str, &str)| wanted == given || (wanted.starts_with('{') && !given.is_empty());
        pattern.split('/').count() == path.split('/').count()
            && pattern.split('/').zip(path.split('/')).all(agree)
    };
    ROUTES.iter().find(|(pattern, _)| fits(pattern)).map(|&(_, page)| page)
}

/// `url` is a path and query, and `served` the content that the server made for it, if it made any.
#[component]
pub fn App(site: Site, url: String, served: Option<String>) -> impl IntoView {
    let location = Location::new(&url);
    let on_play_page = location.path.get_untracked() == "/";
    let asked = Request::read(&site, &location.query.get_untracked()).ok().and_then(|request| request.setup);
    let setup = asked.filter(|_| on_play_page).unwrap_or_else(|| Setup::usual(&site));
    let (play, connection) =
        (Play::new(Session::new(Arc::new(Browser), site, setup)), Loader::new(&CONNECTION));
    let guard = Guard::default();
    provide_context(play);
    // For the board, which knows of no game but remembers its view.
    provide_context(play.storage());
    provide_context(location);
    provide_context(guard);
    provide_context(FirstContent::new(served.filter(|_| !on_play_page)));

    effect(move || untrack(|| wake(play, location)));
    effect(move || guard.watch());
    effect(move || {
        let settings = play.settings.read();
        boot::apply_appearance(
            settings.theme.as_deref().unwrap_or_default(),
            settings.cell_px.unwrap_or(0),
            settings.no_motion,
        );
    });
    let ranked_game_number =
        memo(move || play.summary.with(|now| if now.setup.ranked { now.game_number } else { 0 }));
    effect(move || {
        if ranked_game_number.get() > 0 {
            connection.load();
        }
    });

    let page = move || match route_at(&location.path.get()) {
        Some(Route::Play) => {
            view! { <PlayPage play location connection review=&review::REVIEW /> }.into_any()
        }
        Some(Route::Feature { title, chunk, .. }) => {
            effect(move || dom::set_title(&play.site.read_value().page_title(title)));
            view! { <Lazy chunk name="This page" stand_in=served::preview /> }.into_any()
        }
        // The server also makes the page that says that there is none.
        Some(Route::Served(_)) | None => view! { <ServedPage play location /> }.into_any(),
    };
    view! {
        <Header play location />
        <Keyed key=changes(move || location.path.get())>{page()}</Keyed>
        // A ranked game's moves are still sent while the player looks at another page.
        <Keyed key=move || connection.view().is_some().into()>{connection.view().map(|connect| connect())}</Keyed>
    }
}

/// Joins the application to the browser, once.
fn wake(play: Play, location: Location) {
    play.act(Session::wake);
    // A tab that comes back from the browser's history has missed the notices of storage.
    for name in ["storage", "pageshow"] {
        on_window(name, move |_| play.act(Session::storage_changed));
    }
    location.listen();
    for (name, by_keys) in [("pointerdown", false), ("keydown", true)] {
        on_window(name, move |_| {
            if play.controls.read_untracked().by_keys != by_keys {
                play.controls.write().by_keys = by_keys;
            }
        });
    }
    time::when_idle(preload);
    on_window("online", |_| preload());
}

/// Fetches every chunk, so that nobody waits for one and an upgrade of the server takes none away from this tab.
fn preload() {
    engine::warm();
    let pages = ROUTES.iter().filter_map(|(_, page)| match page {
        Route::Feature { chunk, .. } => Some(*chunk as &dyn Preload),
        _ => None,
    });
    for chunk in PANELS.iter().copied().chain(pages) {
        spawn_local(chunk.preload());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_takes_exactly_one_segment() {
        let is_feature = |path| matches!(route_at(path), Some(Route::Feature { .. }));
        assert_eq!(
            ["/replay/a1", "/replay/", "/replay", "/replay/a1/b"].map(is_feature),
            [true, false, false, false]
        );
        assert!(matches!(route_at("/"), Some(Route::Play)) && route_at("/help/").is_none());
    }
}
