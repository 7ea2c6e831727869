//! The ways in which replays give a date: text or a calendar's fields in, microseconds since 1970 out. A local time
//! has no zone and is taken for UTC. A date that cannot be read is `None`, and never a reason to refuse a file.

use time::{Date, Month};

pub(crate) const SECOND_US: u64 = 1_000_000;
const DAY_US: u64 = 86_400 * SECOND_US;
/// A count below this is of seconds, up to the year 5138. As microseconds it would be of 1970's first two days.
const MOST_SECONDS: u64 = 100_000_000_000;

/// A count of seconds or of microseconds, `2021-10-16T16:06:24`, or Arbiter's `16.10.2021.16:06:24:1107`.
pub(crate) fn read(text: &str) -> Option<u64> {
    match numbers(text)?[..] {
        [seconds] if seconds < MOST_SECONDS => Some(seconds * SECOND_US),
        [us] => Some(us),
        [seconds, _] => {
            let decimals = text.split_once('.')?.1;
            let us: u64 = format!("{decimals:0<6.6}").parse().ok()?;
            seconds.checked_mul(SECOND_US)?.checked_add(us)
        }
        [year @ 1970..=9999, month, day, hour, minute, second, ..] => {
            of_calendar([year, month, day], [hour, minute, second])
        }
        [day, month, year, hour, minute, second, fraction] => {
            Some(of_calendar([year, month, day], [hour, minute, second])? + of_fraction(fraction))
        }
        _ => None,
    }
}

/// Arbiter gives a game's end with no month or year, so that is the next time that the clock showed it.
pub(crate) fn read_end(text: &str, started_us: Option<u64>) -> Option<u64> {
    let [_day, hour, minute, second, fraction] = numbers(text)?[..] else { return read(text) };
    let (start, time) = (started_us?, of_clock([hour, minute, second])? + of_fraction(fraction));
    start.checked_add((DAY_US + time - start % DAY_US) % DAY_US)
}

/// Seconds, with six decimals.
pub(crate) fn write(us: u64) -> String {
    format!("{}.{:06}", us / SECOND_US, us % SECOND_US)
}

pub(crate) fn of_calendar([year, month, day]: [u64; 3], clock: [u64; 3]) -> Option<u64> {
    let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
    let date = Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()?;
    let midnight = u64::try_from(date.midnight().as_utc().unix_timestamp()).ok()?;
    Some(midnight * SECOND_US + of_clock(clock)?)
}

fn of_clock([hour, minute, second]: [u64; 3]) -> Option<u64> {
    (hour < 24 && minute < 60 && second < 60).then(|| (hour * 3600 + minute * 60 + second) * SECOND_US)
}

/// Arbiter writes the tenths, and then the thousandths in full.
fn of_fraction(fraction: u64) -> u64 {
    fraction % 1000 * 1000
}

/// The first few, which is more than any date has.
fn numbers(text: &str) -> Option<Vec<u64>> {
    let words = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    words.take(8).map(|word| word.parse().ok()).collect()
}
