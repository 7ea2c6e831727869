//! The address bar: links and the history go in, and the path and query come out as signals.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use super::events::{Event, on_window};

const INTERNAL: &str = "a:is([href^='/'], [href^='?']):not([download], [rel=external])";

/// Where the page is. The application provides it as context.
#[derive(Clone, Copy)]
pub struct Location {
    pub path: RwSignal<String>,
    /// Without its `?`.
    pub query: RwSignal<String>,
}

fn split(url: &str) -> (&str, &str) {
    url.split_once('?').unwrap_or((url, ""))
}

/// The path and query in the address bar.
pub fn address_bar() -> String {
    let location = window().location();
    location.pathname().unwrap_or_default() + &location.search().unwrap_or_default()
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

/// Leaves the address to the browser, which loads a whole document.
pub fn load(url: &str) {
    let _ = window().location().set_href(url);
}

pub fn reload() {
    let _ = window().location().reload();
}

/// The address of a plain click on a link within the site. Any other click is the browser's.
fn followed(event: &Event) -> Option<String> {
    let click: &web_sys::MouseEvent = event.0.dyn_ref()?;
    let modified = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    let link = event.target()?.0.closest(INTERNAL).ok()??;
    link.get_attribute("href").filter(|_| click.button() == 0 && !modified)
}

impl Location {
    pub fn new(url: &str) -> Self {
        let (path, query) = split(url);
        Self { path: RwSignal::new(path.to_owned()), query: RwSignal::new(query.to_owned()) }
    }

    /// Follows links and the back button.
    pub fn listen(self) {
        on_window("popstate", move |_| self.catch_up());
        on_window("click", move |event| {
            if let Some(url) = followed(&event) {
                event.consume();
                self.go(&url);
            }
        });
    }

    pub fn go(self, url: &str) {
        if url == address_bar() {
            // What it shows may be out of date, as a daily board is after midnight.
            self.query.notify();
        } else {
            let _ = window().history().and_then(|all| all.push_state_with_url(&JsValue::NULL, "", Some(url)));
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        self.catch_up();
    }

    /// Changes the address without adding to the history.
    pub fn replace(self, url: &str) {
        let _ = window().history().and_then(|all| all.replace_state_with_url(&JsValue::NULL, "", Some(url)));
        self.catch_up();
    }

    fn catch_up(self) {
        let url = address_bar();
        let (path, query) = split(&url);
        for (signal, value) in [(self.path, path), (self.query, query)] {
            if signal.get_untracked() != value {
                signal.set(value.to_owned());
            }
        }
    }
}
