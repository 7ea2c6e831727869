//! What stands in for the account page until the server has answered: a fault in, if there is one; a way on out.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use minesweeper_session::ranked::reply::Fault;

use crate::{
    features::me::sync::explain,
    ui::{Button, Warning, say, t},
};

#[component]
pub fn Waiting(fault: RwSignal<Option<Fault>>, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    let _ = use_event_listener(use_window(), ev::online, move |_| on_retry.run(()));
    let loading = || {
        view! {
            <p class="loading" role="status">
                {t!("loading")}
            </p>
        }
    };
    let reason = move || match fault.get_untracked() {
        None | Some(Fault::Unreachable(None)) => view! {
            <h2>{t!("site-offline-heading")}</h2>
            <p role="alert">{t!("site-offline")}</p>
        }
        .into_any(),
        Some(fault) => view! { <Warning words=say(&explain(fault)) /> }.into_any(),
    };
    view! {
        <Show when=move || fault.read().is_some() fallback=loading>
            <div class="panel">{reason()} <Button on_press=on_retry>{t!("try-again")}</Button></div>
        </Show>
    }
    .into_any()
}
