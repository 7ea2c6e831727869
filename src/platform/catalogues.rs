//! The page's catalogues, with `public/language.js`: a tag in; its messages fetched, its numbers and dates written by
//! the browser's `Intl`, and the page set to it.

use std::cell::RefCell;

use leptos::prelude::document;
use minesweeper_text::{Catalogue, Conventions, DateStyle, Number};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use super::language;

#[wasm_bindgen(js_namespace = minesweeper)]
extern "C" {
    #[wasm_bindgen(js_name = fetchWords, catch)]
    async fn fetch_words(tag: &str) -> Result<JsValue, JsValue>;

    /// Has the service worker keep the language for offline use.
    #[wasm_bindgen(js_name = keepLanguage)]
    fn keep_language(tag: &str);

    #[wasm_bindgen(js_name = formatNumber)]
    fn format_number(tag: &str, value: f64, places: u8) -> String;

    #[wasm_bindgen(js_name = formatDate)]
    fn format_date(tag: &str, seconds: f64, style: &str) -> String;
}

struct Intl {
    tag: String,
}

impl Conventions for Intl {
    fn of(tag: &str) -> Option<Self> {
        Some(Self { tag: tag.to_owned() })
    }

    fn number(&self, number: Number) -> String {
        match number {
            // These are alike in every language, and a move says several. `Intl` takes milliseconds to start.
            Number { units: 0..10_000, places: 0 } => number.units.to_string(),
            _ => format_number(&self.tag, number.value(), number.places),
        }
    }

    fn date(&self, seconds: i64, style: DateStyle) -> String {
        let style = match style {
            DateStyle::Day => "day",
            DateStyle::DayAndTime => "dayAndTime",
            DateStyle::Month => "month",
            DateStyle::MonthAndYear => "monthAndYear",
            DateStyle::Weekday => "weekday",
        };
        format_date(&self.tag, seconds as f64, style)
    }
}

thread_local!(static LOADED: RefCell<Vec<&'static Catalogue>> = RefCell::default());

/// A catalogue lasts as long as the page.
pub fn read(tag: &str, source: String) -> Option<&'static Catalogue> {
    let catalogue: &Catalogue = Box::leak(Box::new(Catalogue::new::<Intl>(tag, source).ok()?));
    LOADED.with_borrow_mut(|loaded| loaded.push(catalogue));
    Some(catalogue)
}

/// `None` if it did not arrive.
pub async fn load(tag: &str) -> Option<&'static Catalogue> {
    match LOADED.with_borrow(|loaded| loaded.iter().copied().find(|catalogue| catalogue.tag() == tag)) {
        Some(catalogue) => Some(catalogue),
        None => read(tag, fetch_words(tag).await.ok()?.as_string()?),
    }
}

/// What is drawn from now on is in this language.
pub fn speak(catalogue: &'static Catalogue) {
    language::set(catalogue);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", catalogue.tag());
        let _ = root.set_attribute("dir", catalogue.direction());
    }
    keep_language(catalogue.tag());
}
