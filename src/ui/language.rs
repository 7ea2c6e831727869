//! The page in its language: a catalogue in, all that is on the page drawn afresh out. Also sentences that hold markup.

use leptos::prelude::*;
use minesweeper_text::{Catalogue, SLOT_MARK, Text};

use crate::platform::{
    catalogues,
    language::{self, say},
    time,
};

/// Context that says which language is drawn. The game lives outside what depends on it, so a change loses nothing.
#[derive(Clone, Copy)]
pub struct PageLanguage {
    tag: RwSignal<&'static str>,
    is_changing: StoredValue<bool>,
}

impl PageLanguage {
    pub fn new() -> Self {
        Self { tag: RwSignal::new(language::tag()), is_changing: StoredValue::new(false) }
    }

    pub fn tag(self) -> &'static str {
        self.tag.get()
    }

    /// Whether a page is being drawn only because the language has changed, and so must stay as the player left it.
    pub fn is_changing(self) -> bool {
        self.is_changing.get_value()
    }

    pub fn change_to(self, catalogue: &'static Catalogue) {
        catalogues::speak(catalogue);
        self.tag.set(catalogue.tag());
        self.is_changing.set_value(true);
        time::after_paint(move || self.is_changing.set_value(false));
    }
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
