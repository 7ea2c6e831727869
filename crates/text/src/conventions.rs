//! How a language writes numbers and dates, which Fluent leaves to its user: a number or a moment in, its text out.

use time::UtcDateTime;

use crate::value::{DateStyle, Number};

/// The browser has `Intl` for this, and the server has ICU4X.
pub trait Conventions: Send + Sync + 'static {
    /// Whether the text is for a page. If so, names are set apart by Unicode's invisible isolates.
    fn is_for_a_page(&self) -> bool {
        true
    }

    /// The conventions of the language with this tag.
    fn of(tag: &str) -> Option<Self>
    where
        Self: Sized;

    /// Digits are always Western, as they are on the board.
    fn number(&self, number: Number) -> String;

    /// `seconds` count from 1970 in UTC.
    fn date(&self, seconds: i64, style: DateStyle) -> String;
}

/// For a terminal or a program: no grouping, a decimal point, ISO dates and no invisible marks, in any language.
pub struct Plain;

impl Conventions for Plain {
    fn is_for_a_page(&self) -> bool {
        false
    }

    fn of(_: &str) -> Option<Self> {
        Some(Self)
    }

    fn number(&self, number: Number) -> String {
        match number.places {
            0 => number.units.to_string(),
            places => format!("{:.1$}", number.value(), usize::from(places)),
        }
    }

    fn date(&self, seconds: i64, style: DateStyle) -> String {
        let moment = UtcDateTime::from_unix_timestamp(seconds).unwrap_or(UtcDateTime::MAX);
        match style {
            DateStyle::Day => moment.date().to_string(),
            DateStyle::DayAndTime => format!("{} {:02}:{:02}", moment.date(), moment.hour(), moment.minute()),
            DateStyle::Month => moment.month().to_string(),
            DateStyle::MonthAndYear => format!("{} {}", moment.month(), moment.year()),
            DateStyle::Weekday => moment.weekday().to_string(),
        }
    }
}
