//! Numbers and dates on the server's pages, by ICU4X. It writes what `public/language.js` has the browser write.

use icu_calendar::Gregorian;
use icu_datetime::{
    FixedCalendarDateTimeFormatter as DateFormatter,
    fieldsets::{E, M, YM, YMD, YMDT},
    input::{Date, DateTime, Time},
};
use icu_decimal::{DecimalFormatter, input::Decimal, options::GroupingStrategy};
use icu_locale_core::Locale;
use minesweeper_text::{Conventions, DateStyle, Number};
use time::UtcDateTime;

pub struct Icu {
    numbers: DecimalFormatter,
    days: DateFormatter<Gregorian, YMD>,
    days_and_times: DateFormatter<Gregorian, YMDT>,
    months: DateFormatter<Gregorian, M>,
    months_and_years: DateFormatter<Gregorian, YM>,
    weekdays: DateFormatter<Gregorian, E>,
}

impl Conventions for Icu {
    fn of(tag: &str) -> Option<Self> {
        let locale: Locale = format!("{tag}-u-nu-latn").parse().ok()?;
        Some(Self {
            numbers: DecimalFormatter::try_new((&locale).into(), GroupingStrategy::Min2.into()).ok()?,
            days: DateFormatter::try_new((&locale).into(), YMD::medium()).ok()?,
            days_and_times: DateFormatter::try_new((&locale).into(), YMD::medium().with_time_hm()).ok()?,
            months: DateFormatter::try_new((&locale).into(), M::medium()).ok()?,
            months_and_years: DateFormatter::try_new((&locale).into(), YM::long()).ok()?,
            weekdays: DateFormatter::try_new((&locale).into(), E::medium()).ok()?,
        })
    }

    fn number(&self, Number { units, places }: Number) -> String {
        let mut decimal = Decimal::from(units);
        decimal.multiply_pow10(-i16::from(places));
        decimal.pad_end(-i16::from(places));
        decimal.trim_start();
        self.numbers.format(&decimal).to_string()
    }

    fn date(&self, seconds: i64, style: DateStyle) -> String {
        let Some(moment) = moment(seconds) else { return String::new() };
        match style {
            DateStyle::Day => self.days.format(&moment).to_string(),
            DateStyle::DayAndTime => self.days_and_times.format(&moment).to_string(),
            DateStyle::Month => self.months.format(&moment).to_string(),
            DateStyle::MonthAndYear => self.months_and_years.format(&moment).to_string(),
            DateStyle::Weekday => self.weekdays.format(&moment).to_string(),
        }
    }
}

fn moment(seconds: i64) -> Option<DateTime<Gregorian>> {
    let utc = UtcDateTime::from_unix_timestamp(seconds).ok()?;
    Some(DateTime {
        date: Date::try_new_gregorian(utc.year(), utc.month().into(), utc.day()).ok()?,
        time: Time::try_new(utc.hour(), utc.minute(), utc.second(), 0).ok()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_dates_follow_the_language_with_western_digits() {
        let written = |tag| {
            let icu = Icu::of(tag).unwrap();
            let number = |units, places| icu.number(Number { units, places });
            [
                number(1234, 0),
                number(12_345_600, 3),
                number(50, 2),
                number(0, 1),
                icu.date(1_799_020_800, DateStyle::Day),
            ]
        };
        assert_eq!(written("en"), ["1234", "12,345.600", "0.50", "0.0", "Jan 4, 2027"]);
        assert_eq!(written("de"), ["1234", "12.345,600", "0,50", "0,0", "04.01.2027"]);
        assert_eq!(written("ja")[4], "2027/01/04");
        assert_eq!(written("ar")[1], "12,345.600");
    }
}
