//! The server's wall clock, and the UTC day and week that a moment falls in.

use minesweeper_text::{DateStyle, Text};
use time::{Date, OffsetDateTime};

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

pub fn now_ms() -> i64 {
    (OffsetDateTime::now_utc().unix_timestamp_nanos() / 1_000_000) as i64
}

/// Such as `2026-12-25`.
pub fn day(at_ms: i64) -> String {
    OffsetDateTime::from_unix_timestamp(at_ms / 1000).map(|at| at.date().to_string()).unwrap_or_default()
}

/// The day and the time, for a person to read.
pub fn minute(at_ms: i64) -> Text {
    Text::Date(at_ms.div_euclid(1000), DateStyle::DayAndTime)
}

pub fn rest_of_day_ms(at_ms: i64) -> u32 {
    (DAY_MS - at_ms.rem_euclid(DAY_MS)) as u32
}

/// Whether this is a date as [`day`] writes it.
pub fn is_day(text: &str) -> bool {
    let date = || {
        let mut parts = text.split('-');
        let (year, month) = (parts.next()?.parse().ok()?, parts.next()?.parse::<u8>().ok()?);
        Date::from_calendar_date(year, month.try_into().ok()?, parts.next()?.parse().ok()?).ok()
    };
    date().is_some_and(|date| date.to_string() == text)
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
