//! What the player reads: words that change, a figure, a warning, progress, and a page that says what went wrong.

use leptos::{html::Span, prelude::*};

use super::{
    button::{Button, Link},
    icon::Icon,
    props::{Press, Reader},
    reactive::{effect, live},
};
use crate::platform::dom::Element;

/// Text that follows signals. A browser's translator swaps text nodes for its own, and Leptos would
/// go on writing to the old ones, so this writes to the element.
#[component]
pub fn Words(#[prop(into)] text: Reader<String>) -> impl IntoView {
    let (element, first) = (NodeRef::<Span>::new(), untrack(|| text.get()));
    let shown = std::cell::RefCell::new(first.clone());
    effect(move || {
        let text = text.get();
        if *shown.borrow() != text
            && let Some(element) = Element::of(element)
        {
            element.set_text(&text);
            shown.replace(text);
        }
    });
    view! { <span node_ref=element>{first}</span> }.into_any()
}

/// A label and a figure, for a `<dl>`.
#[component]
pub fn Figure(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] value: Reader<String>,
) -> impl IntoView {
    view! { <div><dt>{label}</dt><dd data-testid=test_id><Words text=value /></dd></div> }.into_any()
}

/// The host's own links, each a label and an address.
#[component]
pub fn HostLinks(links: Vec<(String, String)>) -> impl IntoView {
    if links.is_empty() {
        return ().into_any();
    }
    let link = |(label, href): (String, String)| view! { <a href=href rel="external">{label}</a> };
    view! { <nav class="host-links" aria-label="About this site">{links.into_iter().map(link).collect_view()}</nav> }.into_any()
}

/// It is spoken at once.
#[component]
pub fn Warning(words: String) -> impl IntoView {
    view! { <p class="warning" role="alert">{words}</p> }.into_any()
}

#[component]
pub fn Progress(
    label: &'static str,
    /// From 0 to 1.
    share: RwSignal<Option<f64>>,
    #[prop(into)] on_cancel: Press,
) -> impl IntoView {
    let percent = live(move || ((share.get().unwrap_or_default() * 100.0) as u32).to_string());
    view! {
        <div class="message">
            <label>{label}<progress max="100" value=percent></progress></label>
            <Button on_press=on_cancel>"Cancel"</Button>
        </div>
    }
    .into_any()
}

/// A whole page that says what went wrong and leads back to a game.
#[component]
pub fn Problem(title: &'static str, message: String) -> impl IntoView {
    view! {
        <main class="page narrow">
            <h1>{title}</h1>
            <div role="alert"><p>{message}</p></div>
            <Link class="button primary" icon=Icon::Play href="/">"Play a normal game"</Link>
        </main>
    }
    .into_any()
}
