//! The server's wall clock, and the UTC day and week that a moment falls in.

pub use minesweeper_protocol::date::DAY_MS;
use minesweeper_protocol::date::Date;
use minesweeper_text::{DateStyle, Text};
use time::OffsetDateTime;

pub fn now_ms() -> i64 {
    (OffsetDateTime::now_utc().unix_timestamp_nanos() / 1_000_000) as i64
}

/// Such as `2026-12-25`.
pub fn day(at_ms: i64) -> String {
    Date::at(at_ms, 0).to_string()
}

/// The day and the time, for a person to read.
pub fn minute(at_ms: i64) -> Text {
    Text::Date(at_ms.div_euclid(1000), DateStyle::DayAndTime)
}

/// Whether this is a date as [`day`] writes it.
pub fn is_day(text: &str) -> bool {
    text.parse::<Date>().is_ok()
}

/// Weeks begin on Monday; 1970 began on a Thursday.
pub fn week(at_ms: i64) -> i64 {
    (at_ms / DAY_MS + 3) / 7
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_week_turns_at_midnight_before_monday() {
        let monday = 1_798_416_000_000;
        assert_eq!([day(monday - 1), day(monday)], ["2026-12-27", "2026-12-28"]);
        assert_eq!(minute(monday - 1).to_string(), "2026-12-27 23:59");
        assert_eq!([week(monday - 1) + 1, week(monday + 7 * DAY_MS - 1)], [week(monday); 2]);
    }
}
