//! What the player reads: a figure, a warning, progress, and a page that says what went wrong.

use leptos::prelude::*;

use super::{
    button::{Button, Link},
    icon::Icon,
    props::{Press, Reader},
    reactive::live,
};

/// A label and a figure, for a `<dl>`.
#[component]
pub fn Figure(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] value: Reader<String>,
) -> impl IntoView {
    view! { <div><dt>{label}</dt><dd data-testid=test_id>{live(move || value.get())}</dd></div> }.into_any()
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
