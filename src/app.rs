//! The application: the header, the routes, and the one game that lives across them.

use leptos::prelude::*;
use leptos_router::{
    components::Router,
    hooks::use_location,
    location::{BrowserUrl, LocationProvider},
};

use crate::{
    components::{
        header::header,
        widgets::{effect, live, on_window},
    },
    pages::{self, served::Served},
    play::{Play, Setup, settings::Settings},
    site::Site,
};

#[derive(Clone, PartialEq)]
enum Route {
    Play,
    Replay(String),
    Served,
}

fn route(path: &str) -> Route {
    match path.strip_prefix("/replay/") {
        Some(id) if !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            Route::Replay(id.to_owned())
        }
        _ if path == "/" => Route::Play,
        _ => Route::Served,
    }
}

pub fn is_served(path: &str) -> bool {
    route(path) == Route::Served
}

/// `served` is the content that the server made for this URL, if it made any.
#[component]
pub fn App(site: Site, served: Option<String>) -> impl IntoView {
    view! { <Router>{routes(site, served)}</Router> }
}

fn routes(site: Site, served: Option<String>) -> AnyView {
    let location = use_location();
    let asked = pages::play::read_request(&site, &location.query.get_untracked())
        .ok()
        .and_then(|request| request.setup);
    let route = Memo::new(move |_| route(&location.pathname.get()));
    let on_play_page = route.get_untracked() == Route::Play;
    let (board, hint_tiles) = site.read_board(&site.default_board).unwrap_or((site.classic().board, false));
    let play = Play::new(site, asked.filter(|_| on_play_page).unwrap_or(Setup::practice(board, hint_tiles)));
    provide_context(play);
    provide_context(Served(StoredValue::new(served.filter(|_| !on_play_page))));

    effect(move || {
        let load = move || Settings::stored().into_iter().for_each(|settings| play.settings.set(settings));
        load();
        on_window("storage", move |_| load());
    });
    effect(move || {
        let theme = play.settings.read().theme.clone().unwrap_or_default();
        document().document_element().map(|root| root.set_attribute("data-theme", &theme));
    });

    // The router waits to be told that a new page is drawn before it changes the address bar.
    let (history, path) = (use_context::<BrowserUrl>(), location.pathname);
    effect(move || path.with(|_| history.iter().for_each(BrowserUrl::ready_to_complete)));

    let begun = RwSignal::new(false);
    let page = live(move || {
        let route = route.get();
        untrack(|| match route {
            Route::Play => pages::play::page(play, begun),
            Route::Replay(id) => pages::replay::page(play, id),
            Route::Served => pages::served::page(),
        })
    });
    (header(play), page).into_any()
}
