//! The web worker that keeps the history in IndexedDB, which takes requests and gives answers as JSON. Also
//! persistent storage, which the history needs.

use std::sync::atomic::{AtomicBool, Ordering};

use gloo_file::Blob;
use js_sys::{Function, Promise, Reflect};
use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = minesweeper)]
extern "C" {
    #[wasm_bindgen(js_name = askArchive)]
    fn ask_archive(
        ask: &str,
        database: &str,
        file: Option<&web_sys::Blob>,
        needs_new_worker: bool,
    ) -> Promise;
}

/// `None` if the worker did not load.
pub async fn ask(ask: &str, database: &str, file: Option<&Blob>, needs_new_worker: bool) -> Option<String> {
    JsFuture::from(ask_archive(ask, database, file.map(Blob::as_ref), needs_new_worker))
        .await
        .ok()?
        .as_string()
}

/// Does [`persist`] once for each load of the page. Firefox asks the player, so call it only when they have
/// something to lose.
pub fn protect_storage() {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    if !HAS_ASKED.swap(true, Ordering::Relaxed) {
        spawn_local(async {
            persist().await;
        });
    }
}

/// Asks the browser not to clear this site's storage by itself, and gives whether it agrees.
pub async fn persist() -> bool {
    let ask = || {
        let storage = Reflect::get(&window().navigator(), &"storage".into()).ok()?;
        let persist: Function = Reflect::get(&storage, &"persist".into()).ok()?.unchecked_into();
        persist.call0(&storage).ok().map(JsCast::unchecked_into::<Promise>)
    };
    match ask() {
        Some(promise) => JsFuture::from(promise).await.is_ok_and(|answer| answer.as_bool() == Some(true)),
        None => false,
    }
}
