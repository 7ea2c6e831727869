//! The player's own day: their time zone goes to the server, and the time until their midnight comes back. The server
//! works out the date, so a device whose date is wrong still gets today's boards.

use minesweeper_protocol::{daily::Today, urls};

use crate::platform::time;

/// Some clocks change at midnight itself, which does not move that midnight.
const BEFORE_MIDNIGHT_MS: u32 = 30 * 60_000;

/// The address of a route of the API that asks about today.
pub fn api_url(route: &str) -> String {
    urls::api(&format!("{route}?offset_minutes={}", time::offset_minutes()))
}

/// The server counts to midnight in the present zone. This allows for summer time that begins or ends before then.
pub fn with_summer_time(today: Today) -> Today {
    let evening_ms = time::date_ms() + u64::from(today.next_in_ms.saturating_sub(BEFORE_MIDNIGHT_MS));
    let extra_minutes = i32::from(time::offset_minutes() - time::offset_minutes_at(evening_ms));
    Today { next_in_ms: today.next_in_ms.saturating_add_signed(extra_minutes * 60_000), ..today }
}
