//! The page's only ways to read a signal reactively: a closure in, one that cannot leak out.
//!
//! Leptos never takes a dropped effect or memo off the lists of the signals that it read. The
//! session's signals last as long as the tab, so each new game would leave some behind for good.
//! These take the reader off those lists when its owner is cleaned up. So use them, and the
//! components in `flow`, in place of a bare closure in a view, `Effect`, `Memo`, `Show` and `For`.

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
    tachys::html::attribute::AttributeValue,
};

fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// Boxed, so that all closures which give one type share their code.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

/// An attribute that follows the signals that it reads. For a part of a view, use `Keyed`: the build leaves
/// out the code that would patch one.
pub fn live<T: AttributeValue>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    tracked(read)
}

pub(super) fn tracked<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        read()
    })
}

/// A value that wakes its readers only when it changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(read: Live<T>) -> Memo<T> {
        Memo::new(move |_| read())
    }
    erased(tracked(read))
}

/// Runs `work` in the browser, and again when a signal that it reads changes.
pub fn effect(work: impl Fn() + 'static) {
    fn erased(work: Box<dyn Fn()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            work();
        });
    }
    erased(Box::new(work));
}

/// A plain `set` wakes every reader, even if the value is the same.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}
