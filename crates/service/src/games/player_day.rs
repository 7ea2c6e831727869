//! A day as one player has it: the date or the time zone that they claim in, the day's first and last moments out.

use minesweeper_protocol::{daily::OwnDay, date::Date};
use minesweeper_text::text;

use crate::{
    calendar::DAY_MS,
    error::{Error, Result},
};

/// The clocks on Earth run from UTC-12, where a date ends last, to UTC+14, where it begins first.
const WEST_MINUTES: i16 = -12 * 60;
const EAST_MINUTES: i16 = 14 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerDay {
    pub date: Date,
    /// How far their clock is ahead of UTC. Without it, the day lasts while its date is today anywhere.
    pub offset_minutes: Option<i16>,
}

impl PlayerDay {
    pub fn at(now: i64, offset_minutes: i16) -> Self {
        Self { date: Date::at(now, offset_minutes), offset_minutes: Some(offset_minutes) }
    }

    pub fn anywhere(date: Date) -> Self {
        Self { date, offset_minutes: None }
    }

    /// The day that a caller says it is, if it can be.
    pub fn claimed(OwnDay { day, offset_minutes }: OwnDay, now: i64) -> Result<Self> {
        if offset_minutes.is_some_and(|offset| !(WEST_MINUTES..=EAST_MINUTES).contains(&offset)) {
            return Err(Error::bad(text!("error-bad-offset")));
        }
        let Some(date) = day else { return Ok(Self::at(now, offset_minutes.unwrap_or(0))) };
        let claimed = Self { date, offset_minutes };
        match offset_minutes {
            _ if claimed.contains(now) => Ok(claimed),
            Some(_) => Err(Error::bad(text!("error-day-not-at-offset"))),
            None => Err(Error::bad(text!("error-day-not-today"))),
        }
    }

    pub fn start_ms(self) -> i64 {
        self.date.start_ms(self.offset_minutes.unwrap_or(EAST_MINUTES))
    }

    /// The first moment after it.
    pub fn end_ms(self) -> i64 {
        self.date.start_ms(self.offset_minutes.unwrap_or(WEST_MINUTES)) + DAY_MS
    }

    pub fn contains(self, at: i64) -> bool {
        (self.start_ms()..self.end_ms()).contains(&at)
    }

    pub fn left_ms(self, now: i64) -> u32 {
        (self.end_ms() - now).clamp(0, u32::MAX.into()) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR_MS: i64 = 3_600_000;

    /// The date and the hours left, at this hour of 2027-01-10 in UTC.
    fn claim(hour: i64, day: Option<&str>, offset_minutes: Option<i16>) -> Option<(String, i64)> {
        let now = "2027-01-10".parse::<Date>().unwrap().start_ms(0) + hour * HOUR_MS;
        let own_day = OwnDay { day: day.map(|day| day.parse().unwrap()), offset_minutes };
        let day = PlayerDay::claimed(own_day, now).ok()?;
        Some((day.date.to_string(), i64::from(day.left_ms(now)) / HOUR_MS))
    }

    #[test]
    fn a_claim_is_taken_only_if_it_is_today_somewhere() {
        for (hour, day, offset, expected) in [
            (15, None, None, Some(("2027-01-10", 9))),
            (15, None, Some(600), Some(("2027-01-11", 23))),
            (1, None, Some(-480), Some(("2027-01-09", 7))),
            (11, Some("2027-01-09"), None, Some(("2027-01-09", 1))),
            (12, Some("2027-01-09"), None, None),
            (9, Some("2027-01-11"), None, None),
            (10, Some("2027-01-11"), None, Some(("2027-01-11", 50))),
            (15, Some("2027-01-11"), Some(600), Some(("2027-01-11", 23))),
            (15, Some("2027-01-10"), Some(600), None),
            (15, Some("9999-12-31"), None, None),
            (15, None, Some(841), None),
            (15, None, Some(-721), None),
        ] {
            let expected = expected.map(|(date, hours)| (date.to_owned(), hours));
            assert_eq!(claim(hour, day, offset), expected, "{hour}:00 {day:?} {offset:?}");
        }
    }
}
