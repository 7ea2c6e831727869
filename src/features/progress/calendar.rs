//! The days played: a calendar in, a square for each day of the last weeks out.

use leptos::prelude::*;
use minesweeper_progress::{Calendar, Day};

use crate::ui::Figure;

const WEEKS: u32 = 20;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[component]
pub fn Days(calendar: Calendar) -> impl IntoView {
    let Calendar { today, played, best_streak, daily_board_streak, .. } = calendar;
    let this_year = played.iter().filter(|day| day.date().0 == today.date().0).count();
    let first = today.0.saturating_sub(today.weekday() + (WEEKS - 1) * 7);
    // Each column is a week, under the name of a month that begins in it.
    let square = |day: Day| {
        let (_, month, date) = Day(day.0 + 6).date();
        let name = if date <= 7 { MONTHS[usize::from(month) - 1] } else { "" };
        let head = (day.weekday() == 0).then(|| view! { <b>{name}</b> });
        view! {
            {head}
            <i title=day.to_string() class:on=played.contains(&day)></i>
        }
    };
    let weekdays = ["", "M", "", "W", "", "F", "", "S"].map(|letter| view! { <b>{letter}</b> });
    let squares = (first..=today.0).map(Day).map(square).collect_view();
    let dates: Vec<String> = played.iter().rev().filter(|day| day.0 >= first).map(Day::to_string).collect();
    view! {
        <section>
            <h2>"Days played"</h2>
            <div class="weeks" aria-hidden="true">
                {weekdays}
                {squares}
            </div>
            <p class="unseen">
                {format!("Days played in the last {WEEKS} weeks: {}. {}", dates.len(), dates.join(", "))}
            </p>
            <dl class="tiles">
                <Figure label="Days this year" test_id="days-played" value=this_year.to_string() />
                <Figure label="Most in a row" test_id="best-day-streak" value=best_streak.to_string() />
                <Figure
                    label="Daily board streak"
                    test_id="daily-streak"
                    value=daily_board_streak.to_string()
                />
            </dl>
        </section>
    }
    .into_any()
}
