//! The player's attempts at the daily boards, fetched a month at a time: a date in, that day's attempts out.

use std::collections::BTreeMap;

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Shape;
use minesweeper_protocol::{
    daily::{Calendar, DatedAttempt},
    date::Date,
    urls,
};

use super::freshness::Freshness;
use crate::{platform::http, play::Whoami, ui::set_if_changed};

#[derive(Clone, Copy)]
pub struct Months {
    pub freshness: Freshness,
    /// Each under its first day.
    known: RwSignal<BTreeMap<Date, Calendar>>,
    pub has_failed: RwSignal<bool>,
}

impl Months {
    pub fn new(whoami: Whoami) -> Self {
        Self {
            freshness: Freshness::new(whoami),
            known: RwSignal::default(),
            has_failed: RwSignal::new(false),
        }
    }

    /// Fetches the month of a date, and again whenever it may have changed.
    pub fn keep_fresh(self, date: impl Fn() -> Date + 'static) {
        Effect::new(move || {
            self.freshness.track();
            let first = date().first_of_month();
            spawn_local(async move {
                let reply = http::get(&urls::api(&format!("daily/calendar?month_of={first}"))).await;
                set_if_changed(self.has_failed, reply.is_err());
                if let Ok(calendar) = reply {
                    self.known.try_update(|known| known.insert(first, calendar));
                } else {
                    self.freshness.note_failure();
                }
            });
        });
    }

    pub fn is_known(self, date: Date) -> bool {
        self.known.read().contains_key(&date.first_of_month())
    }

    pub fn attempt(self, date: Date, shape: Shape) -> Option<DatedAttempt> {
        let known = self.known.read();
        let attempts = &known.get(&date.first_of_month())?.attempts;
        attempts.iter().find(|attempt| attempt.day == date && attempt.board.shape == shape).cloned()
    }
}
