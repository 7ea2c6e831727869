//! The date of a daily board, which belongs to no time zone: `2026-12-25` or a moment in, the days around it out.

use std::{fmt, ops::Add, str::FromStr};

use minesweeper_text::{DateStyle, Text};
use serde::{Deserialize, Serialize};

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const JULIAN_1970: i32 = 2_440_588;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

impl Date {
    /// The date at a moment, on a clock that is this far ahead of UTC.
    pub fn at(ms: i64, offset_minutes: i16) -> Self {
        let days = ms.saturating_add(i64::from(offset_minutes) * 60_000).div_euclid(DAY_MS);
        Self(time::UtcDateTime::UNIX_EPOCH.date()) + days
    }

    /// The moment at which it begins on such a clock.
    pub fn start_ms(self, offset_minutes: i16) -> i64 {
        i64::from(self.0.to_julian_day() - JULIAN_1970) * DAY_MS - i64::from(offset_minutes) * 60_000
    }

    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    pub fn days_since_monday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    pub fn first_of_month(self) -> Self {
        self + (1 - i64::from(self.day_of_month()))
    }

    pub fn first_of_next_month(self) -> Self {
        (self.first_of_month() + 31).first_of_month()
    }

    /// Every date of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (0..self.0.month().length(self.0.year())).map(move |days| self.first_of_month() + days.into())
    }

    /// For a person to read.
    pub fn text(self, style: DateStyle) -> Text {
        Text::Date(self.start_ms(0) / 1000, style)
    }
}

/// Adds days. It stops at the ends of the calendar.
impl Add<i64> for Date {
    type Output = Self;

    fn add(self, days: i64) -> Self {
        let day = i32::try_from(days.saturating_add(self.0.to_julian_day().into())).ok();
        let end = if days < 0 { time::Date::MIN } else { time::Date::MAX };
        Self(day.and_then(|day| time::Date::from_julian_day(day).ok()).unwrap_or(end))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

/// It takes only what `Display` writes, so each date has one spelling.
impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let mut parts = text.split('-');
            let year = parts.next()?.parse().ok()?;
            let month = parts.next()?.parse::<u8>().ok()?.try_into().ok()?;
            time::Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()
        };
        read().map(Self).filter(|date| date.to_string() == text).ok_or("it must be a date such as 2026-12-25")
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn a_date_turns_at_each_zones_own_midnight() {
        let monday = date("2026-12-28");
        assert_eq!((monday.start_ms(0), monday.days_since_monday()), (1_798_416_000_000, 0));
        for offset in [-720, 0, 345, 840] {
            let midnight = monday.start_ms(offset);
            assert_eq!([Date::at(midnight - 1, offset), Date::at(midnight, offset)], [monday + -1, monday]);
        }
        assert_eq!(Date::at(monday.start_ms(0), -1), date("2026-12-27"));
    }

    #[test]
    fn a_month_has_its_days_and_leads_to_the_next() {
        for (day, last, next) in
            [("2028-02-10", "2028-02-29", "2028-03-01"), ("2026-12-31", "2026-12-31", "2027-01-01")]
        {
            assert_eq!(date(day).month().last(), Some(date(last)));
            assert_eq!(date(day).first_of_next_month(), date(next));
        }
        assert_eq!(date("9999-12-31") + i64::MAX, date("9999-12-31"));
    }

    #[test]
    fn only_the_one_spelling_of_a_real_date_is_read() {
        for text in ["", "today", "2026-02-30", "2026-1-5", "+2026-01-05", "2026-01-05-", "99999-01-01"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
