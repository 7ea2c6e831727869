//! The page in its language: a catalogue in, all that is on the page drawn afresh out. Also sentences that hold markup.

use std::{any::Any, collections::BTreeMap};

use leptos::prelude::*;
use minesweeper_text::{Catalogue, SLOT_MARK, Text};

use crate::platform::{catalogues, language::say, time};

type Value = Box<dyn Any + Send + Sync>;
type Reader = Box<dyn Fn() -> Option<Value> + Send + Sync>;

/// Context that says which language is drawn. The game lives outside what depends on it, and a screen's own progress
/// is in a [`lasting_signal`], so a change loses nothing.
#[derive(Clone, Copy)]
pub struct PageLanguage {
    /// Rises each time that the page is drawn afresh.
    drawing: RwSignal<u32>,
    /// The tag that the player has chosen, while it is on its way.
    pub pending: RwSignal<Option<String>>,
    /// Each lasting signal by its name. One whose screen has gone gives nothing.
    readers: StoredValue<BTreeMap<&'static str, Reader>>,
    /// Their values, while the page is drawn afresh.
    carried: StoredValue<Option<BTreeMap<&'static str, Value>>>,
}

impl PageLanguage {
    pub fn new() -> Self {
        Self {
            drawing: RwSignal::new(0),
            pending: RwSignal::default(),
            readers: StoredValue::default(),
            carried: StoredValue::default(),
        }
    }

    pub fn drawing(self) -> u32 {
        self.drawing.get()
    }

    /// Whether a page is being drawn only because the language has changed, and so must stay as the player left it.
    pub fn is_changing(self) -> bool {
        self.carried.read_value().is_some()
    }

    pub fn change_to(self, catalogue: &'static Catalogue) {
        catalogues::speak(catalogue);
        self.redraw();
    }

    /// Draws the whole screen afresh, with its lasting signals as they are.
    pub fn redraw(self) {
        let values =
            self.readers.read_value().iter().filter_map(|(&name, read)| Some((name, read()?))).collect();
        self.carried.set_value(Some(values));
        time::after_paint(move || self.carried.set_value(None));
        *self.drawing.write() += 1;
    }
}

/// A screen's signal that keeps its value through a change of language. No two on a screen share a name.
pub fn lasting_signal<T: Clone + Send + Sync + 'static>(name: &'static str, first: T) -> RwSignal<T> {
    let language = expect_context::<PageLanguage>();
    let carried = language.carried.write_value().as_mut().and_then(|values| values.remove(name));
    let signal = RwSignal::new(carried.and_then(|value| value.downcast().ok()).map_or(first, |value| *value));
    language
        .readers
        .write_value()
        .insert(name, Box::new(move || Some(Box::new(signal.try_get_untracked()?))));
    signal
}

/// A sentence with a view, such as a link, in the place of each [`Text::Slot`] of that name.
pub fn sentence(text: &Text, slots: impl IntoIterator<Item = (&'static str, AnyView)>) -> AnyView {
    let mut slots: Vec<(&str, AnyView)> = slots.into_iter().collect();
    // Words and the names of slots take turns.
    let part = |(index, part): (usize, &str)| match slots.iter().position(|&(name, _)| name == part) {
        Some(slot) if index % 2 == 1 => Some(slots.swap_remove(slot).1),
        _ => (!part.is_empty()).then(|| part.to_owned().into_any()),
    };
    say(text).split(SLOT_MARK).enumerate().filter_map(part).collect_view().into_any()
}
