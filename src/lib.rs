//! The game's page, server and command line. With `ssr` this is the binary's body; with `hydrate`
//! it is the WebAssembly that the binary embeds. It is a program, not a library to build on.

#![recursion_limit = "256"]
// Much of the page's code runs only in the browser, and some shared types only on the server.
#![cfg_attr(not(feature = "ssr"), allow(dead_code))]

mod app;
mod browser;
mod components;
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzzing;
mod input;
mod json;
mod navigation;
mod pages;
mod play;
mod protocol;
mod site;

#[cfg(feature = "ssr")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "ssr")]
mod config;
#[cfg(feature = "ssr")]
mod server;

/// Takes over the page that the server rendered, or fills the empty one that is kept for offline use.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(site: &str, rendered: bool) -> Result<(), wasm_bindgen::JsError> {
    use leptos::prelude::*;

    std::panic::set_hook(Box::new(|panic| leptos::leptos_dom::logging::console_error(&panic.to_string())));
    let site: site::Site =
        json::read(site).ok_or_else(|| wasm_bindgen::JsError::new("The page is damaged."))?;
    let app =
        move || view! { <app::App site url=navigation::address_bar() served=rendered.then(String::new) /> };
    if rendered {
        leptos::mount::hydrate_body(app)
    } else {
        leptos::mount::mount_to_body(app)
    }
    Ok(())
}

/// Does one job in a web worker: JSON in, JSON out.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(job: &str) -> Option<String> {
    play::jobs::work(job)
}
