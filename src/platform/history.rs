//! The address bar, beside `leptos_router`: an address from `urls` in, a change of page out.

use std::{cell::Cell, time::Duration};

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_url},
    location::State,
};
use minesweeper_protocol::language::{asked_in, with_language};
use wasm_bindgen::JsValue;

use super::{back, language};

// The language that the first address asked for. It stays in the address from page to page, so that a reload keeps it.
thread_local!(static ASKED: Cell<Option<&'static str>> = const { Cell::new(None) });

fn note_asked_language() {
    ASKED.set(location().search().is_ok_and(|query| asked_in(&query).is_some()).then(language::tag));
}

/// For when the player chooses a language, which the address must not overrule. The router is told all that the
/// address bar shows, since the page is about to be drawn afresh from that.
pub fn use_stop_asking_for_language() -> impl Fn() + Clone + Send + Sync + use<> {
    let navigate = use_navigate();
    move || {
        ASKED.set(None);
        navigate(
            &(in_asked_language(&shown_address()) + &location().hash().unwrap_or_default()),
            options(true),
        );
    }
}

fn shown_address() -> String {
    location().pathname().unwrap_or_default() + &location().search().unwrap_or_default()
}

/// The page's own query, without the language.
pub fn use_query() -> Signal<String> {
    let url = use_url();
    Signal::derive(move || {
        with_language(&format!("?{}", url.read().search()), None).trim_start_matches('?').to_owned()
    })
}

pub fn in_asked_language(url: &str) -> String {
    with_language(url, ASKED.get())
}

fn show_asked_language() {
    if let Ok(shown) = location().href()
        && in_asked_language(&shown) != shown
    {
        show_address(&shown);
    }
}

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
    Callback::new(move |url: String| navigate(&url, options(replace)))
}

fn options(replace: bool) -> NavigateOptions {
    // An address has its base path already.
    NavigateOptions {
        resolve: false,
        replace,
        scroll: !replace,
        state: State::new(replace.then(back::state)),
    }
}

/// Changes only what the address bar shows. Safari refuses to do that very often, which the router takes as fatal.
pub fn show_address(url: &str) {
    let url = in_asked_language(url);
    let _ =
        window().history().and_then(|history| history.replace_state_with_url(&back::state(), "", Some(&url)));
    back::note_entry();
}

/// The router keeps a list of the history, which Forward and long jumps put out of step. It then takes a link for
/// the present page, and leaves the address bar behind. This adds the entry that it left out.
pub fn keep_address_bar_in_step() {
    let url = use_url();
    let catch_up = move || {
        let url = url.read_untracked();
        let address = in_asked_language(&format!("{}?{}", url.path(), url.search()));
        if in_asked_language(&shown_address()) != address {
            let _ = window()
                .history()
                .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&address)));
        }
        show_asked_language();
        back::note_entry();
    };
    Effect::new(|| {
        note_asked_language();
        show_asked_language();
    });
    // The router has done its own part by the next task.
    Effect::watch(move || url.track(), move |_, _, _| set_timeout(catch_up, Duration::ZERO), false);
}
