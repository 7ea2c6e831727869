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
mod server;

/// It is smaller than the standard library's; `docs/architecture.md` has the saving.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Takes over the page that the server rendered, or fills the empty one that is kept for offline use.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(site: &str, rendered: bool) -> Result<(), String> {
    use leptos::prelude::*;

    platform::boot::log_panics();
    let site = minesweeper_session::storage::json::read(site).ok_or("The page is damaged.")?;
    let url = platform::history::address_bar();
    let app = move || view! { <app::App site url served=rendered.then(String::new) /> }.into_any();
    if rendered {
        leptos::mount::hydrate_body(app)
    } else {
        leptos::mount::mount_to_body(app)
    }
    Ok(())
}
