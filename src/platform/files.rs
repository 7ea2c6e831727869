//! Files that the player picks, drops or pastes, and files that they save: a transfer in and bytes out, or the reverse.

use std::cell::Cell;

use gloo_file::{Blob, ObjectUrl, futures::read_as_bytes};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, HtmlAnchorElement, HtmlInputElement};

use super::time;

/// A browser has begun a download by then.
const DOWNLOAD_MS: u32 = 60_000;
const DOUBLE_TAP_MS: f64 = 700.0;
/// No Minesweeper format has a type of its own. A phone adds `.txt` to a file that has none, or that of plain text.
const SAVED_TYPE: &str = "application/octet-stream";

/// Whether what is being dragged holds a file.
pub fn has_file(transfer: &DataTransfer) -> bool {
    transfer.types().includes(&"Files".into(), 0)
}

/// What a drop or a paste brings: its first file, or else its text.
pub fn brought_by(transfer: &DataTransfer) -> Option<Blob> {
    if let Some(file) = transfer.files().and_then(|files| files.get(0)) {
        return Some(file.into());
    }
    let text = transfer.get_data("text/plain").ok().filter(|text| !text.is_empty())?;
    Some(Blob::new(text.as_str()))
}

/// It empties the picker, which would be silent if the same file were picked again.
pub fn take_picked(picker: &HtmlInputElement) -> Option<Blob> {
    let file = picker.files()?.get(0)?;
    picker.set_value("");
    Some(file.into())
}

/// No more than its first `most` bytes. `None` if it cannot be read, as a folder cannot.
pub async fn read(blob: &Blob, most: usize) -> Option<Vec<u8>> {
    read_as_bytes(&blob.slice(0, most as u64)).await.ok()
}

/// A double tap saves one file.
pub fn save(name: &str, bytes: &[u8]) {
    thread_local!(static LATEST: Cell<(String, f64)> = Cell::default());
    let (latest, at_ms) = LATEST.replace((name.to_owned(), time::now()));
    if latest == name && time::now() - at_ms < DOUBLE_TAP_MS {
        return;
    }
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some(SAVED_TYPE)));
    download(name, &address);
    time::after(DOWNLOAD_MS, move || drop(address));
}

pub fn download(name: &str, address: &str) {
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else {
        return;
    };
    link.set_href(address);
    link.set_download(name);
    link.click();
}
