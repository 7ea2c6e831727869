//! The two kinds of page beside the game. A feature's page is drawn by its chunk. A served page, such as a
//! leaderboard, arrives rendered or is fetched as a fragment, so its code stays out of the WebAssembly.

use leptos::{html::Main, prelude::*, task::spawn_local};
use leptos_meta::Title;
use leptos_router::hooks::{use_params_map, use_url};
use minesweeper_protocol::{fragment::Fragment, urls};
use minesweeper_session::ranked::reply::Fault;
use minesweeper_text::{Text, text};

use crate::{
    platform::{chunk::Chunk, dom, history, http},
    play::Play,
    ui::{Lazy, View, pause_presses, say, t},
};

/// The content that came with the document. In the browser its HTML is already on the page, so that is empty.
#[derive(Clone, Copy)]
pub struct FirstContent(StoredValue<Option<Fragment>>);

impl FirstContent {
    pub fn new(fragment: Option<Fragment>) -> Self {
        Self(StoredValue::new(fragment))
    }

    /// Only the first page gets it.
    fn take() -> Option<Fragment> {
        expect_context::<Self>().0.write_value().take()
    }
}

/// It is drawn afresh when a parameter of its route changes, so a feature need read them only once.
#[component]
pub fn FeaturePage(title: Text, chunk: &'static Chunk<View>) -> impl IntoView {
    let site = expect_context::<Play>().site;
    let params = use_params_map();
    let page = move |_| {
        view! {
            <Title text=site.read_value().page_title(&say(&title)) />
            <Lazy chunk failure=text!("unloaded-page") stand_in=preview />
        }
    };
    view! { <For each=move || [params.read().to_query_string()] key=String::clone children=page /> }
}

/// What the server can say of a feature's page, until its chunk is here.
fn preview(words: AnyView) -> AnyView {
    let (title, html) = FirstContent::take().map(|Fragment { title, html, .. }| (title, html)).unzip();
    view! {
        {title.map(|text| view! { <Title text /> })}
        <main class="page">
            <div class="stack" inner_html=html.unwrap_or_default()></div>
            {words}
        </main>
    }
    .into_any()
}

/// The server also makes the page that says that there is none.
#[component]
pub fn ServedPage() -> impl IntoView {
    let site = expect_context::<Play>().site;
    let first = FirstContent::take();
    let needs_fetching = first.is_none();
    let shown =
        RwSignal::new(first.unwrap_or_else(|| Fragment::new(site.read_value().name.clone(), String::new())));
    let element = NodeRef::<Main>::new();
    let url = use_url();
    let replace = history::use_replace();
    let address = move || url.with(|url| format!("{}?{}", url.path(), url.search()));
    let fetch = move |asked: String| async move {
        let reply = http::get(&asked).await;
        let Some(main) = element.try_get_untracked().flatten().filter(|_| untrack(address) == asked) else {
            return;
        };
        let fragment = match reply {
            // It takes this address's place in the history, or Back would lead forward again.
            Ok(Fragment { moved_to: Some(address), .. }) => return replace.run(address),
            Ok(fragment) => fragment,
            Err(Fault::Unreachable(None)) => {
                Fragment::new(site.read_value().page_title(&t!("site-title-offline")), offline_page())
            }
            // Loaded whole, it shows the server's own words.
            Err(_) => return drop(location().set_href(&history::in_asked_language(&asked))),
        };
        dom::focus_without_scrolling(&main);
        // A second tap on the link that led here must not send a form.
        if fragment.html.contains("<form") {
            pause_presses(main.into());
        }
        shown.set(fragment);
    };
    Effect::watch(address, move |asked, _, _| spawn_local(fetch(asked.clone())), needs_fetching);
    view! {
        <Title text=move || shown.read().title.clone() />
        <main class="page" tabindex="-1" node_ref=element inner_html=move || shown.read().html.clone()></main>
    }
}

fn offline_page() -> String {
    let [heading, words, play] = [t!("site-offline-heading"), t!("site-offline"), t!("play")]
        .map(|words| html_escape::encode_text(&words).into_owned());
    format!(
        "<h1>{heading}</h1><p>{words}</p><a class=\"button primary\" href=\"{}\">{play}</a>",
        urls::play()
    )
}
