//! Shows content that only the server can make, such as a leaderboard. The first page arrives
//! rendered; later ones are fetched as fragments, so navigation stays in the client while their
//! code stays out of the WebAssembly.

use std::pin::Pin;

use leptos::{html::Main, prelude::*, task::spawn_local};
use minesweeper_protocol::fragment::Fragment;
use minesweeper_session::ranked::reply::Fault;

use crate::{
    platform::{
        chunk::chunk,
        dom::{self, Element},
        history::{self, Location},
        http,
    },
    play::Play,
    ui::effect,
};

const OFFLINE: &str = "<h1>You need a connection</h1><p>This page needs a connection to the \
    server. Practice works without one.</p><a class=\"button primary\" href=\"/\">Play</a>";

type Fetching = Pin<Box<dyn Future<Output = Option<Fragment>>>>;

chunk!(
    pub static FRAGMENTS: fn(String, Play) -> Fetching = fetch, in fragments,
    style = concat!(include_str!("../ui/icons.css"), include_str!("../ui/form.css"), include_str!("served.css"))
);

/// It gives `None` for a page that is better loaded whole, so that the server's own words show.
fn fetch(url: String, play: Play) -> Fetching {
    Box::pin(async move {
        match http::get(&url).await {
            Ok(fragment) => Some(fragment),
            Err(Fault::Unreachable(None)) => {
                Some(Fragment { title: play.site.read_value().page_title("Offline"), html: OFFLINE.into() })
            }
            Err(_) => None,
        }
    })
}

/// The content that came with the document. In the browser it is already on the page, so it is empty.
#[derive(Clone, Copy)]
pub struct FirstContent(StoredValue<Option<String>>);

impl FirstContent {
    pub fn new(html: Option<String>) -> Self {
        Self(StoredValue::new(html))
    }

    /// Only the first page gets it.
    fn take() -> Option<String> {
        expect_context::<Self>().0.write_value().take()
    }
}

/// A feature's page until its chunk is here.
pub fn preview(words: AnyView) -> AnyView {
    let html = FirstContent::take().unwrap_or_default();
    view! { <main class="page"><div class="stack" inner_html=html></div>{words}</main> }.into_any()
}

#[component]
pub fn ServedPage(play: Play, location: Location) -> impl IntoView {
    let (element, first, path) =
        (NodeRef::<Main>::new(), FirstContent::take(), location.path.get_untracked());
    let is_shown = std::cell::Cell::new(first.is_some());
    effect(move || {
        let query = location.query.get();
        // On the way to another page, the query can change before this page has gone.
        if is_shown.take() || location.path.get_untracked() != path {
            return;
        }
        let url = format!("{path}?{query}");
        spawn_local(async move {
            let fragment = match FRAGMENTS.load().await {
                Some(fetch) => fetch(url.clone(), play).await,
                None => None,
            };
            match (Element::of(element).filter(|_| location.query.get_untracked() == query), fragment) {
                (Some(main), Some(Fragment { title, html })) => {
                    dom::set_title(&title);
                    main.set_html(&html);
                    main.focus();
                }
                (Some(_), None) => history::load(&url),
                (None, _) => {}
            }
        });
    });
    view! { <main class="page" tabindex="-1" node_ref=element inner_html=first.unwrap_or_default()></main> }
}
