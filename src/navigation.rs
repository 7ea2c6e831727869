//! Client-side navigation: links and the history go in, and the path and query come out as signals.
//! Three kinds of page need no more, and `leptos_router` would cost the size budget 5%.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent};

use crate::components::widgets::on_window;

const INTERNAL: &str = "a:is([href^='/'], [href^='?']):not([download])";

/// Where the page is.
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

/// The first value that a query gives a name.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1.into_owned())
}

/// The address of a plain click on a link within the site. Any other click is the browser's.
fn followed(event: &MouseEvent) -> Option<String> {
    let modified = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    let link = event.target()?.dyn_into::<Element>().ok()?.closest(INTERNAL).ok()??;
    link.get_attribute("href").filter(|_| event.button() == 0 && !modified)
}

impl Location {
    pub fn new(url: &str) -> Self {
        let (path, query) = split(url);
        Self { path: RwSignal::new(path.to_owned()), query: RwSignal::new(query.to_owned()) }
    }

    /// Follows links and the back button. Call it from an effect.
    pub fn listen(self) {
        on_window("popstate", move |_| self.catch_up());
        on_window("click", move |event| {
            if let Some(url) = event.dyn_ref().and_then(followed) {
                event.prevent_default();
                self.go(&url);
            }
        });
    }

    pub fn go(self, url: &str) {
        if url != address_bar() {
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
