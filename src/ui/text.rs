//! What the player reads: words that change, a figure, a warning, progress, and a page that says what went wrong.

use leptos::prelude::*;
use minesweeper_protocol::{site::HostLink, urls};

use super::{
    button::{Button, Link},
    icon::Icon,
};
use crate::platform::language::t;

/// Text that changes. Use it in place of `{move || text}`: a browser's translator swaps text nodes for its own, and
/// Leptos would go on writing to the old ones. This replaces all that its element holds.
#[component]
pub fn Words(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <span inner_html=move || html_escape::encode_text(&*text.read()).into_owned()></span> }
}

/// A label and a figure, for a `<dl>`.
#[component]
pub fn Figure(label: String, test_id: &'static str, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd data-testid=test_id>
                <Words text=value />
            </dd>
        </div>
    }
    .into_any()
}

/// The host's own links, each with its address.
#[component]
pub fn HostLinks(links: Vec<(HostLink, String)>) -> impl IntoView {
    if links.is_empty() {
        return ().into_any();
    }
    let link = |(link, href): (HostLink, String)| {
        let label = match link {
            HostLink::Rules => t!("site-link-rules"),
            HostLink::Contact => t!("site-link-contact"),
            HostLink::Privacy => t!("site-link-privacy"),
        };
        view! {
            <a href=href rel="external">
                {label}
            </a>
        }
    };
    view! {
        <nav class="host-links" aria-label=t!("site-links")>
            {links.into_iter().map(link).collect_view()}
        </nav>
    }
    .into_any()
}

/// It is spoken at once.
#[component]
pub fn Warning(words: String) -> impl IntoView {
    view! {
        <p class="warning" role="alert">
            <Words text=words />
        </p>
    }
    .into_any()
}

#[component]
pub fn Progress(
    label: String,
    /// From 0 to 1.
    #[prop(into)]
    share: Signal<Option<f64>>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let percent = move || (share.get().unwrap_or_default() * 100.0).floor();
    view! {
        <div class="message">
            <label>{label}<progress max="100" value=percent></progress></label>
            <Button on_press=on_cancel>{t!("cancel")}</Button>
        </div>
    }
    .into_any()
}

/// A whole page that says what went wrong and leads back to a game.
#[component]
pub fn Problem(title: String, message: String) -> impl IntoView {
    view! {
        <main class="page narrow">
            <h1>{title}</h1>
            <div role="alert">
                <p>
                    <Words text=message />
                </p>
            </div>
            <Link class="button primary" icon=Icon::Play href=urls::play()>
                {t!("play-a-normal-game")}
            </Link>
        </main>
    }
    .into_any()
}
