//! The application: the header, the routes, and the one game that lives across them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::{
    components::{
        header::header,
        widgets::{effect, live, on_window},
    },
    navigation::Location,
    pages::{self, served::Served},
    play::{Play, Setup, request::Request, settings::Settings},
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

/// `url` is a path and query, and `served` the content that the server made for it, if it made any.
#[component]
pub fn App(site: Site, url: String, served: Option<String>) -> impl IntoView {
    let location = Location::new(&url);
    let asked = Request::read(&site, &location.query.get_untracked()).ok().and_then(|request| request.setup);
    let route = move || route(&location.path.get());
    let on_play_page = untrack(route) == Route::Play;
    let setup = asked.filter(|_| on_play_page).unwrap_or_else(|| Setup::usual(&site));
    let play = Play::new(site, setup);

    provide_context(play);
    provide_context(Served(StoredValue::new(served.filter(|_| !on_play_page))));

    effect(move || {
        let load = move || Settings::stored().into_iter().for_each(|settings| play.settings.set(settings));
        load();
        on_window("storage", move |event| {
            load();
            let event = event.unchecked_ref::<web_sys::StorageEvent>();
            play.stored_elsewhere(&event.key().unwrap_or_default(), &event.new_value().unwrap_or_default());
        });
    });
    effect(move || {
        let theme = play.settings.read().theme.clone().unwrap_or_default();
        document().document_element().map(|root| root.set_attribute("data-theme", &theme));
    });

    effect(move || {
        location.listen();
        on_window("pointerdown", move |_| play.by_keys.set(false));
        on_window("keydown", move |_| play.by_keys.set(true));
    });
    let begun = RwSignal::new(false);
    let page = live(move || {
        let route = route();
        untrack(|| match route {
            Route::Play => pages::play::page(play, location, begun),
            Route::Replay(id) => pages::replay::page(play, location, id),
            Route::Served => pages::served::page(location),
        })
    });
    (header(play, location), page).into_any()
}
