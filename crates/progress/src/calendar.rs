//! Days: moments in; dates, the days on which the player played, and their streaks out.

use std::{collections::BTreeSet, fmt};

use minesweeper_text::{DateStyle, Text};
use serde::{Deserialize, Serialize};

const DAY_MS: i64 = 86_400_000;
const JULIAN_1970: i32 = 2_440_588;

/// Days since 1970. It displays as `2026-12-27`, for files and their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The day on a clock that is this far ahead of UTC.
    pub fn of(ms: u64, offset_minutes: i16) -> Self {
        Self(((ms as i64).saturating_add(i64::from(offset_minutes) * 60_000) / DAY_MS).max(0) as u32)
    }

    /// 0 for a Monday.
    pub fn weekday(self) -> u32 {
        (self.0 % 7 + 3) % 7
    }

    /// For a person to read.
    pub fn text(self, style: DateStyle) -> Text {
        Text::Date(i64::from(self.0) * (DAY_MS / 1000), style)
    }

    /// The year, the month from 1, and the day of the month.
    pub fn date(self) -> (i32, u8, u8) {
        let date = time::Date::from_julian_day(JULIAN_1970.saturating_add_unsigned(self.0));
        let (year, month, day) = date.unwrap_or(time::Date::MAX).to_calendar_date();
        (year, month.into(), day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Days {
    /// By the player's clock. A day stays, though its game is finished on a later one.
    played: BTreeSet<Day>,
    /// Version 1 of the file has this field, and a file may go to a site of any release. The daily streak is the server's.
    daily: BTreeSet<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub today: Day,
    /// The days played in the last year.
    pub played: Vec<Day>,
    /// Days in a row. Today does not end one until it is over.
    pub streak: u32,
    pub best_streak: u32,
}

fn streak(days: &BTreeSet<Day>, today: Day) -> u32 {
    let until = today.0 + u32::from(days.contains(&today));
    (0..until).rev().take_while(|&day| days.contains(&Day(day))).count() as u32
}

impl Days {
    /// Says whether the day is new.
    pub fn add(&mut self, day: Day) -> bool {
        self.played.insert(day)
    }

    pub fn all(&self) -> Vec<Day> {
        self.played.iter().copied().collect()
    }

    pub fn calendar(&self, now_ms: u64, offset_minutes: i16) -> Calendar {
        let (today, days) = (Day::of(now_ms, offset_minutes), Vec::from_iter(&self.played));
        let runs = days.chunk_by(|day, next| day.0 + 1 == next.0);
        Calendar {
            today,
            played: self.played.range(Day(today.0.saturating_sub(366))..=today).copied().collect(),
            streak: streak(&self.played, today),
            best_streak: runs.map(<[_]>::len).max().unwrap_or_default() as u32,
        }
    }
}
