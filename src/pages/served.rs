//! Shows a page that only the server can make, such as a leaderboard. The first one arrives
//! rendered; later ones are fetched as fragments, so navigation stays in the client while their
//! code stays out of the WebAssembly.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::{self, FetchError},
    components::widgets::{effect, focus_quietly},
    navigation::Location,
    protocol::Fragment,
};

const OFFLINE: &str = "<h1>You need a connection</h1><p>This page and ranked games need a connection to the \
    server. Practice works without one.</p><a class=\"button primary\" href=\"/\">Play</a>";

/// The content that came with the document. In the browser it is already on the page, so it is empty.
#[derive(Clone, Copy)]
pub struct Served(pub StoredValue<Option<String>>);

impl Served {
    pub fn take(self) -> Option<String> {
        self.0.try_update_value(Option::take).flatten()
    }
}

pub fn page(location: Location) -> AnyView {
    let element = NodeRef::<leptos::html::Main>::new();
    let first = use_context::<Served>().and_then(Served::take);
    let skip = StoredValue::new(first.is_some());
    let url = move || Some(format!("{}?{}", location.path.try_get()?, location.query.try_get()?));
    effect(move || {
        let Some(wanted) = url() else { return };
        if skip.try_update_value(std::mem::take) == Some(true)
            || !crate::app::is_served(&location.path.get_untracked())
        {
            return;
        }
        spawn_local(async move {
            let fragment = match browser::get(&wanted).await {
                Ok(fragment) => fragment,
                Err(FetchError::Unreachable(None)) => {
                    Fragment { title: "Offline · Minesweeper".into(), html: OFFLINE.into() }
                }
                Err(_) => return drop(window().location().set_href(&wanted)),
            };
            if let (Some(Some(main)), true) = (element.try_get_untracked(), untrack(url) == Some(wanted)) {
                document().set_title(&fragment.title);
                main.set_inner_html(&fragment.html);
                focus_quietly(main.into());
            }
        });
    });
    view! { <main class="page" tabindex="-1" node_ref=element inner_html=first.unwrap_or_default()></main> }
        .into_any()
}
