//! The player's keyboard: a key's position in, what it types on their Latin layout out. Only some browsers tell.

use std::cell::RefCell;

use js_sys::{Function, Map, Promise, Reflect};
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

thread_local!(static LAYOUT: RefCell<Option<Map>> = const { RefCell::new(None) });

/// The answer takes a moment, so call this before the keys come.
pub fn read_layout() {
    spawn_local(async { LAYOUT.set(layout().await.ok()) });
}

/// `web_sys` has no stable binding for `navigator.keyboard`.
async fn layout() -> Result<Map, JsValue> {
    let keyboard = Reflect::get(&window().navigator(), &"keyboard".into())?;
    let get_layout_map: Function = Reflect::get(&keyboard, &"getLayoutMap".into())?.dyn_into()?;
    let answer: Promise = get_layout_map.call0(&keyboard)?.dyn_into()?;
    // It is no `Map`, but is read like one.
    Ok(JsFuture::from(answer).await?.unchecked_into())
}

/// `code` is a `KeyboardEvent.code`.
pub fn legend(code: &str) -> Option<String> {
    LAYOUT.with_borrow(|layout| layout.as_ref()?.get(&code.into()).as_string())
}
