//! Files that the player picks, drops or pastes, and files that they save: events in and bytes out, or the reverse.

use std::cell::Cell;

use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

use super::{dom::Element, events::Event, time};

/// A browser has begun a download by then.
const DOWNLOAD_MS: u32 = 60_000;
const DOUBLE_TAP_MS: f64 = 700.0;
/// No Minesweeper format has a type of its own. A phone adds `.txt` to a file that has none, or that of plain text.
const SAVED_TYPE: &str = "application/octet-stream";

#[wasm_bindgen]
extern "C" {
    pub type Blob;

    #[wasm_bindgen(constructor)]
    fn new(parts: &Array, options: &Object) -> Blob;

    #[wasm_bindgen(method)]
    fn slice(this: &Blob, start: usize, end: usize) -> Blob;

    #[wasm_bindgen(method, js_name = arrayBuffer)]
    fn array_buffer(this: &Blob) -> Promise;

    #[wasm_bindgen(js_namespace = URL, js_name = createObjectURL)]
    fn address_of(blob: &Blob) -> String;

    #[wasm_bindgen(js_namespace = URL, js_name = revokeObjectURL)]
    fn forget(address: &str);

    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Transfer, kind: &str) -> String;
}

fn blob_of(content: &JsValue, media_type: &str) -> Blob {
    let options = Object::new();
    let _ = Reflect::set(&options, &"type".into(), &media_type.into());
    Blob::new(&Array::of1(content), &options)
}

fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_object)
}

/// What a drop, a paste or a file picker's change brings: its first file, or else its text.
pub fn brought_by(event: &Event) -> Option<Blob> {
    let transfer = property(&event.0, "dataTransfer").or_else(|| property(&event.0, "clipboardData"));
    let holder = transfer.clone().or_else(|| property(&event.0, "target"))?;
    if let Some(file) = property(&holder, "files").and_then(|files| property(&files, "0")) {
        // The same file can then be picked again.
        let _ = Reflect::set(&holder, &"value".into(), &"".into());
        return Some(file.unchecked_into());
    }
    let text = transfer?.unchecked_into::<Transfer>().data("text/plain");
    (!text.is_empty()).then(|| blob_of(&text.into(), "text/plain"))
}

/// No more than its first `most` bytes. `None` if it cannot be read, as a folder cannot.
pub async fn read(blob: Blob, most: usize) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(blob.slice(0, most).array_buffer()).await.ok()?).to_vec())
}

/// A double tap saves one file.
pub fn save(name: &str, bytes: &[u8]) {
    thread_local!(static LATEST: Cell<(String, f64)> = Cell::default());
    let (latest, at_ms) = LATEST.replace((name.to_owned(), time::now()));
    if latest == name && time::now() - at_ms < DOUBLE_TAP_MS {
        return;
    }
    let Ok(link) = document().create_element("a").map(Element::new) else { return };
    let address = address_of(&blob_of(&Uint8Array::from(bytes), SAVED_TYPE));
    link.set_attribute("href", &address);
    link.set_attribute("download", name);
    link.click();
    time::after(DOWNLOAD_MS, move || forget(&address));
}
