//! Makes Back close what lies over a page, such as a dialog or a review, before it leaves the page. What is open goes
//! in; entries in the browser's history, and calls to close, come out.
//!
//! Each open thing has an entry with the page's own address, which the router never hears of. Closing the thing by a
//! button leaves its entry, since going back by script would race with the next link. The next thing to open reuses
//! that entry, and Back and Forward pass over it.

use std::cell::RefCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use super::{device, time};

/// What an entry of ours has as its state.
#[derive(Clone, Copy)]
struct Entry {
    /// The same for all the entries of one visit to a page.
    visit: u64,
    /// How many things were open over the page.
    depth: usize,
}

impl Entry {
    fn current() -> Option<Self> {
        let text = state().as_string()?;
        let (visit, depth) = text.split_once(' ')?;
        Some(Self { visit: visit.parse().ok()?, depth: depth.parse().ok()? })
    }

    fn to_state(self) -> JsValue {
        format!("{} {}", self.visit, self.depth).into()
    }
}

#[derive(Default)]
struct Steps {
    /// How to close each open thing, with a number to find it by. The topmost comes last.
    open: Vec<(u64, Callback<()>)>,
    /// Where the browser was before the latest Back or Forward.
    entry: Option<Entry>,
    address: String,
    is_arriving: bool,
}

thread_local!(static STEPS: RefCell<Steps> = RefCell::default());

/// The state of the present entry, which whatever replaces the entry has to keep.
pub(super) fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

/// Call it once the address or the entry has changed.
pub(super) fn note_entry() {
    STEPS.with_borrow_mut(|steps| {
        steps.entry = Entry::current();
        steps.address = location().href().unwrap_or_default();
        steps.is_arriving = false;
    });
}

/// Whether Back or Forward led to the page that is being drawn.
pub fn is_arriving() -> bool {
    STEPS.with_borrow(|steps| steps.is_arriving)
}

/// While `is_open` holds, Back calls `close` and stays on the page.
pub fn closes(is_open: impl Fn() -> bool + Send + Sync + 'static, close: impl Fn() + Send + Sync + 'static) {
    let is_open = Memo::new(move |_| is_open());
    let close = Callback::new(move |()| close());
    Effect::new(move || {
        if is_open.get() {
            let number = device::random();
            STEPS.with_borrow_mut(|steps| steps.open.push((number, close)));
            on_cleanup(move || STEPS.with_borrow_mut(|steps| steps.open.retain(|&(open, _)| open != number)));
            // The router may have yet to add the page's own entry.
            time::after(0, add_entries);
        }
    });
}

fn add_entries() {
    let Ok(history) = window().history() else { return };
    let entry = Entry::current().unwrap_or(Entry { visit: device::random(), depth: 0 });
    let _ = history.replace_state(&entry.to_state(), "");
    for depth in entry.depth + 1..=STEPS.with_borrow(|steps| steps.open.len()) {
        let _ = history.push_state(&Entry { depth, ..entry }.to_state(), "");
    }
    note_entry();
}

/// Call it before the router is made, so that it hears of Back first.
pub fn listen() {
    Effect::new(note_entry);
    window_event_listener(ev::popstate, |event| {
        let (from, address) = STEPS.with_borrow(|steps| (steps.entry, steps.address.clone()));
        match from.zip(Entry::current()).filter(|(from, to)| from.visit == to.visit) {
            Some((from, to)) => {
                event.stop_immediate_propagation();
                move_within_page(from, to, &address);
            }
            None => {
                note_entry();
                STEPS.with_borrow_mut(|steps| steps.is_arriving = true);
            }
        }
    });
}

fn move_within_page(from: Entry, to: Entry, address: &str) {
    let Ok(history) = window().history() else { return };
    // The page may have changed its address since that entry was made.
    let _ = history.replace_state_with_url(&to.to_state(), "", Some(address));
    note_entry();
    let above: Vec<Callback<()>> =
        STEPS.with_borrow(|steps| steps.open.iter().skip(to.depth).map(|&(_, close)| close).collect());
    if above.is_empty() {
        let _ = if to.depth < from.depth { history.back() } else { history.forward() };
    }
    for close in above.into_iter().rev() {
        close.try_run(());
    }
}
