//! The game's page, server and command line. With `ssr` this is the binary's body; with `hydrate`
//! it is the WebAssembly that the binary embeds. It is a program, not a library to build on.

#![recursion_limit = "256"]
// Much of the page's code runs only in the browser, and some shared types only on the server.
#![cfg_attr(not(feature = "ssr"), allow(dead_code))]

mod app;
mod board;
mod features;
mod platform;
mod play;
mod ui;

#[cfg(feature = "ssr")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "ssr")]
mod config;
#[cfg(feature = "ssr")]
mod languages;
#[cfg(feature = "ssr")]
mod server;

/// Takes over the page that the server rendered, or fills the empty one that is kept for offline use. The root
/// element says which it is, and in which language. `words` is that language's catalogue.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(site: &str, words: String) -> Result<(), String> {
    use leptos::prelude::*;
    use minesweeper_protocol::{fragment::Fragment, urls};

    platform::boot::log_panics();
    let site = serde_json::from_str(site).map_err(|error| error.to_string())?;
    let root = document().document_element().ok_or("The page has no root.")?;
    urls::set_base(&root.get_attribute("data-base").unwrap_or_default());
    let tag = root.get_attribute("data-language").unwrap_or_default();
    platform::catalogues::speak(platform::catalogues::read(&tag, words).ok_or("The page has no language.")?);

    let served = root.has_attribute("data-served").then(|| Fragment::new(document().title(), String::new()));
    let app = move || view! { <app::App site served /> }.into_any();
    if root.has_attribute("data-empty") {
        mount_to_body(app)
    } else {
        hydrate_body(app)
    }
    Ok(())
}
