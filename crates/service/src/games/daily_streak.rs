//! The one place where the daily streak is worked out: the boards that a player has won in, the days in a row out.
//!
//! A win counts for its board's date, whenever it ends. A change of time zone can skip a date though the player has
//! missed no day, so a run also goes on if its next win is on the next day by either game's zone, or if the two days
//! are at most half a day apart.

use minesweeper_protocol::date::Date;

use super::{daily_boards, player_day::PlayerDay};
use crate::{
    calendar::DAY_MS,
    store::{Id, Store},
};

/// The days that are read at first. More follow as needed, so a streak costs its own length and not the history's.
const FIRST_SPAN: i64 = 32;
/// Clocks differ by up to 26 hours, so one moment has at most three dates.
const MOST_DAYS_AHEAD: i64 = 2;
/// What a flight over the date line can leave of the date that it skips. Summer time leaves at least 22 hours.
const LONGEST_GAP_MS: i64 = DAY_MS / 2;

/// When a player was at a day's board.
#[derive(Clone, Copy)]
struct Visit {
    day: PlayerDay,
    at: i64,
}

impl Visit {
    /// A board may be begun after its day, but the visit is still that day's.
    fn new(day: PlayerDay, at: i64) -> Self {
        Self { day, at: at.clamp(day.start_ms(), day.end_ms() - 1) }
    }

    /// The part of time that was surely this day for the player. With no zone, that is only the visit itself.
    fn sure_span(self) -> (i64, i64) {
        match self.day.offset_minutes {
            Some(_) => (self.day.start_ms(), self.day.end_ms()),
            None => (self.at, self.at),
        }
    }

    /// Whether no whole day was missed between this and a later one.
    fn leads_to(self, later: Self) -> bool {
        later.day.date <= self.day.date + 1
            || later.at < self.sure_span().1 + DAY_MS
            || self.at >= later.sure_span().0 - DAY_MS
            || later.sure_span().0 - self.sure_span().1 <= LONGEST_GAP_MS
    }
}

/// The dates of the run that reaches `now`, latest first. `wins` are in order of date.
fn run(wins: &[Visit], now: Visit) -> Vec<Date> {
    let mut dates = Vec::new();
    let mut later = std::slice::from_ref(&now);
    for day in wins.chunk_by(|one, next| one.day.date == next.day.date).rev() {
        if !day.iter().any(|win| later.iter().any(|&later| win.leads_to(later))) {
            break;
        }
        dates.push(day[0].day.date);
        later = day;
    }
    dates
}

/// The days in a row with a daily board cleared. Today, which is not over, breaks no streak.
pub async fn length(store: &Store, player: Id, today: PlayerDay, now: i64) -> sqlx::Result<u32> {
    let (mut span, mut end) = (FIRST_SPAN, today.date + MOST_DAYS_AHEAD + 1);
    let mut wins = Vec::new();
    loop {
        let first = today.date + -span;
        let earlier = daily_boards::wins(store, player, first..end).await?;
        wins.splice(..0, earlier.into_iter().map(|(day, began_at)| Visit::new(day, began_at)));
        let dates = run(&wins, Visit::new(today, now));
        if dates.last().is_none_or(|&oldest| oldest > first + MOST_DAYS_AHEAD) {
            return Ok(dates.len() as u32);
        }
        span *= 4;
        end = first;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `10 08:00 +10` is that time on 10 January, in UTC+10. After the zone, `utc` means that the board was UTC's,
    /// and `date` that the player gave only their date.
    fn visit(text: &str) -> Visit {
        let parts: Vec<&str> = text.split([' ', ':']).collect();
        let number = |index: usize| parts[index].parse::<i64>().unwrap();
        let offset = number(3) as i16 * 60;
        let date = "2026-12-31".parse::<Date>().unwrap() + number(0);
        let at = date.start_ms(offset) + (number(1) * 60 + number(2)) * 60_000;
        let day = match parts.get(4) {
            Some(&"utc") => PlayerDay::at(at, 0),
            Some(_) => PlayerDay::anywhere(date),
            None => PlayerDay::at(at, offset),
        };
        Visit::new(day, at)
    }

    /// Each case has its wins, the present moment and the streak.
    fn check(cases: &[(&[&str], &str, usize)]) {
        for (wins, now, expected) in cases {
            let visits: Vec<Visit> = wins.iter().map(|win| visit(win)).collect();
            assert_eq!(run(&visits, visit(now)).len(), *expected, "{wins:?} at {now}");
        }
    }

    #[test]
    fn in_one_zone_a_run_lasts_until_a_whole_day_is_missed() {
        check(&[
            (&[], "10 12:00 +0", 0),
            (&["9 00:00 +10", "10 23:59 +10"], "11 23:59 +10", 2),
            (&["9 00:00 +10", "10 23:59 +10"], "12 00:00 +10", 0),
            (&["8 23:59 -8", "10 00:00 -8"], "10 00:05 -8", 1),
            (&["9 08:00 +1", "10 08:00 +1", "10 09:00 +1"], "10 12:00 +1", 2),
        ]);
    }

    #[test]
    fn a_run_by_utc_goes_on_by_the_players_own_day() {
        check(&[
            // In the east, one date is skipped.
            (&["9 08:00 +10 utc", "10 08:00 +10 utc"], "11 23:00 +10", 2),
            (&["9 08:00 +10 utc", "10 08:00 +10 utc", "11 08:00 +10"], "11 09:00 +10", 3),
            (&["9 08:00 +10 utc", "10 08:00 +10 utc", "11 23:00 +10"], "12 09:00 +10", 3),
            (&["9 08:00 +10 utc", "10 08:00 +10 utc"], "12 08:00 +10", 0),
            (&["9 08:00 +10 utc", "10 08:00 +10 utc", "12 08:00 +10"], "12 09:00 +10", 1),
            // In the west, the next date is won already.
            (&["9 17:00 -8 utc", "10 17:00 -8 utc"], "10 18:00 -8", 2),
            (&["9 17:00 -8 utc", "10 17:00 -8 utc", "12 17:00 -8"], "12 18:00 -8", 3),
        ]);
    }

    #[test]
    fn travel_and_summer_time_break_no_run_but_hide_no_missed_day() {
        check(&[
            // From Los Angeles to Sydney there is no 11th, and on the way back the 12th comes twice.
            (&["9 20:00 -8", "10 20:00 -8"], "12 07:00 +11", 2),
            (&["9 20:00 -8", "10 20:00 -8", "12 09:00 +11"], "12 10:00 +11", 3),
            (&["10 08:00 -8", "12 21:00 +11"], "12 22:00 +11", 2),
            (&["10 08:00 -8", "13 09:00 +11"], "13 10:00 +11", 1),
            (&["11 09:00 +11", "12 09:00 +11", "13 20:00 -8"], "13 21:00 -8", 3),
            (&["10 23:30 -12", "13 00:30 +14"], "13 01:00 +14", 2),
            // A night's flight to Hong Kong leaves eight hours between the 10th and the 12th.
            (&["9 07:30 -8", "10 07:30 -8"], "12 23:59 +8", 2),
            (&["9 07:30 -8", "10 07:30 -8", "12 17:00 +8"], "12 18:00 +8", 3),
            (&["9 07:30 -8", "10 07:30 -8"], "13 00:00 +8", 0),
            (&["10 07:30 -8", "13 17:00 +8"], "13 18:00 +8", 1),
            // Half a day is the most.
            (&["10 07:30 -8", "12 17:00 +4"], "12 18:00 +4", 2),
            (&["10 07:30 -8", "12 17:00 +3"], "12 18:00 +3", 1),
            // The clocks go forward, and the player keeps their old hour.
            (&["10 23:30 +1", "12 00:30 +2"], "12 01:00 +2", 2),
            (&["10 12:00 +1", "12 12:00 +2"], "12 13:00 +2", 1),
        ]);
    }

    #[test]
    fn with_dates_alone_a_skip_is_forgiven_only_within_24_hours() {
        check(&[
            (&["9 09:00 +13 date", "10 23:00 +13 date"], "11 23:00 +13 date", 2),
            (&["10 09:00 +13 date", "12 08:00 +13 date"], "12 09:00 +13 date", 1),
            (&["10 20:00 -8 date", "12 09:00 +11 date"], "12 10:00 +11 date", 2),
            (&["10 08:00 +10 utc", "11 08:00 +10 date"], "11 09:00 +10 date", 2),
        ]);
    }
}
