//! When the daily page fetches again: each word from the server on who the player is in, a reason to refetch out.

use leptos::prelude::*;
use minesweeper_protocol::{accounts::Me, daily::Today};

use crate::play::Whoami;

#[derive(Clone, Copy)]
pub struct Freshness {
    /// Without the time left in the day, which differs in every answer.
    standing: Memo<Option<Me>>,
    retry: Trigger,
    has_failed: StoredValue<bool>,
}

impl Freshness {
    pub fn new(whoami: Whoami) -> Self {
        let timeless = |me: Me| Me { daily: me.daily.map(|today| Today { next_in_ms: 0, ..today }), ..me };
        let standing = Memo::new(move |_| whoami.me.get().map(timeless));
        let (retry, has_failed) = (Trigger::new(), StoredValue::new(false));
        let retry_failures = move || {
            if std::mem::take(&mut *has_failed.write_value()) {
                retry.notify();
            }
        };
        Effect::watch(move || whoami.me.track(), move |_, _, _| retry_failures(), false);
        Self { standing, retry, has_failed }
    }

    /// Runs the effect again when the player, the day or an attempt changes.
    pub fn track(self) {
        // A memo that has never been read has no sources to hear from.
        self.standing.with(|_| ());
        self.retry.track();
    }

    /// The effects run again once the server has answered.
    pub fn note_failure(self) {
        self.has_failed.try_set_value(true);
    }
}
