//! The address bar, beside `leptos_router`: an address from `urls` in, a change of page out.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_url},
    location::State,
};
use wasm_bindgen::JsValue;

use super::back;

pub fn origin() -> String {
    location().origin().unwrap_or_default()
}

pub fn reload() {
    let _ = location().reload();
}

/// Goes to an address as a link would.
pub fn use_go() -> Callback<String> {
    use_navigation(false)
}

/// Goes to an address, which takes this one's place in the history.
pub fn use_replace() -> Callback<String> {
    use_navigation(true)
}

fn use_navigation(replace: bool) -> Callback<String> {
    let navigate = use_navigate();
    // The address has its base path already.
    let options = move || NavigateOptions {
        resolve: false,
        replace,
        scroll: !replace,
        state: State::new(replace.then(back::state)),
    };
    Callback::new(move |url: String| navigate(&url, options()))
}

/// Changes only what the address bar shows. Safari refuses to do that very often, which the router takes as fatal.
pub fn show_address(url: &str) {
    let _ =
        window().history().and_then(|history| history.replace_state_with_url(&back::state(), "", Some(url)));
    back::note_entry();
}

/// The router keeps a list of the history, which Forward and long jumps put out of step. It then takes a link for
/// the present page, and leaves the address bar behind. This adds the entry that it left out.
pub fn keep_address_bar_in_step() {
    let url = use_url();
    let catch_up = move || {
        let url = url.read_untracked();
        if location().pathname().is_ok_and(|shown| shown != url.path())
            || location().search().is_ok_and(|shown| shown.trim_start_matches('?') != url.search())
        {
            let mark = if url.search().is_empty() { "" } else { "?" };
            let address = format!("{}{mark}{}", url.path(), url.search());
            let _ = window()
                .history()
                .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&address)));
        }
        back::note_entry();
    };
    // The router has done its own part by the next task.
    Effect::watch(move || url.track(), move |_, _, _| set_timeout(catch_up, Duration::ZERO), false);
}
