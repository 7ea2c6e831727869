//! Two helpers for signals: one kind that can outlive its readers, and a write that wakes them only for a change.

use std::{collections::HashSet, ops::DerefMut, panic::Location};

use leptos::{
    prelude::*,
    reactive::graph::{AnySubscriber, Observer, Source},
};

/// An `RwSignal` for state that lasts as long as the tab, and is read and written like one.
///
/// Leptos never takes a dropped effect or memo off the list of a signal that it read. Each new game would leave
/// some behind for good, and every move would walk them. This one drops them whenever it is read.
pub struct LongLivedSignal<T> {
    signal: RwSignal<T>,
    readers: StoredValue<HashSet<AnySubscriber>>,
}

impl<T: Send + Sync + 'static> LongLivedSignal<T> {
    pub fn new(value: T) -> Self {
        Self { signal: RwSignal::new(value), readers: StoredValue::default() }
    }
}

impl<T: Send + Sync + 'static> Track for LongLivedSignal<T> {
    fn track(&self) {
        self.signal.track();
        let (Some(reader), Some(mut readers)) = (Observer::get(), self.readers.try_write_value()) else {
            return;
        };
        for dropped in readers.extract_if(|AnySubscriber(_, pointer)| pointer.strong_count() == 0) {
            self.signal.remove_subscriber(&dropped);
        }
        readers.insert(reader);
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for LongLivedSignal<T> {
    type Value = <RwSignal<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.signal.try_read_untracked()
    }
}

impl<T: Send + Sync + 'static> Write for LongLivedSignal<T> {
    type Value = T;

    fn try_write(&self) -> Option<impl UntrackableGuard<Target = T>> {
        self.signal.try_write()
    }

    fn try_write_untracked(&self) -> Option<impl DerefMut<Target = T>> {
        self.signal.try_write_untracked()
    }
}

impl<T: Send + Sync + 'static> Notify for LongLivedSignal<T> {
    fn notify(&self) {
        self.signal.notify();
    }
}

impl<T: 'static> IsDisposed for LongLivedSignal<T> {
    fn is_disposed(&self) -> bool {
        self.signal.is_disposed()
    }
}

impl<T> DefinedAt for LongLivedSignal<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.signal.defined_at()
    }
}

impl<T> Clone for LongLivedSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LongLivedSignal<T> {}

impl<T: Default + Send + Sync + 'static> Default for LongLivedSignal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Clone + Send + Sync + 'static> From<LongLivedSignal<T>> for Signal<T> {
    fn from(signal: LongLivedSignal<T>) -> Self {
        Self::derive(move || signal.get())
    }
}

/// A plain `set` wakes every reader, even if the value is the same. This does nothing to a signal that has gone.
pub fn set_if_changed<T: PartialEq>(signal: impl WithUntracked<Value = T> + Set<Value = T>, value: T) {
    if signal.try_with_untracked(|old| *old != value) == Some(true) {
        signal.set(value);
    }
}

#[cfg(test)]
mod tests {
    use leptos::reactive::graph::ToAnySubscriber;

    use super::*;

    #[test]
    fn a_dropped_reader_is_let_go_and_a_live_one_still_follows() {
        Owner::new().with(|| {
            let signal = LongLivedSignal::new(1);
            let [dropped, live] = [(); 2].map(|()| ArcMemo::new(move |_| signal.get()));
            assert_eq!([dropped.get_untracked(), live.get_untracked()], [1, 1]);
            let live_reader = live.to_any_subscriber();
            drop(dropped);
            signal.set(2);
            assert_eq!(live.get_untracked(), 2);
            assert!(signal.readers.read_value().iter().eq([&live_reader]));
        });
    }
}
