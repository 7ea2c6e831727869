//! A daily game as its day ends: the date in; today's board in its place, or a note that it is late, out.

use minesweeper_core::Status;
use minesweeper_protocol::daily::Today;

use crate::{saved::Saved, session::Session};

impl Session {
    /// The server has said which day it is. This device's date may be wrong, so it only times what is left.
    pub(crate) fn take_today(&mut self, today: &Today) {
        let day = self.table.mode.ranked().and_then(|ranked| ranked.listing.as_ref()?.day.as_ref());
        let left_ms = day.map(|day| if *day < today.day { 0 } else { today.next_in_ms });
        self.table.day_ends_ms = left_ms.map(|ms| self.device.date_ms() + u64::from(ms));
        self.follow_day();
    }

    /// A game that has begun is played out. It says whether another has taken its place.
    pub(crate) fn follow_day(&mut self) -> bool {
        let Some(ranked) = self.table.mode.ranked() else { return false };
        let has_begun =
            ranked.status != Status::Playing || ranked.has_started() || !ranked.pending().is_empty();
        self.table.is_late = self.table.day_ends_ms.is_some_and(|end_ms| end_ms <= self.device.date_ms());
        if !self.table.is_late || has_begun {
            return false;
        }
        let old = self.snapshot();
        self.library.discard(&*self.device, &old);
        self.sit(Saved { next: old.next, back: old.back, ..Saved::new(self.new_id(), old.setup) });
        self.table.notice =
            Some("A new day has begun, and this is its board. Begin on the marked cell.".to_owned());
        self.save();
        true
    }
}
