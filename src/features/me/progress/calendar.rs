//! The days played: a calendar in, a square for each day of the last weeks out.

use leptos::prelude::*;
use minesweeper_progress::{Calendar, Day};
use minesweeper_text::{DateStyle, Joint, Text, text};

use crate::{
    play::Whoami,
    ui::{Figure, say, t},
};

const WEEKS: u32 = 20;
#[component]
pub fn Days(calendar: Calendar) -> impl IntoView {
    let Calendar { today, played, best_streak, .. } = calendar;
    let me = expect_context::<Whoami>().me;
    let daily_streak = move || me.get().and_then(|me| me.daily).map(|today| today.streak);
    let this_year = played.iter().filter(|day| day.date().0 == today.date().0).count();
    let first = today.0.saturating_sub(today.weekday() + (WEEKS - 1) * 7);
    // Each column is a week, under the name of a month that begins in it.
    let square = |day: Day| {
        let week_end = Day(day.0 + 6);
        let (_, _, date) = week_end.date();
        let month = (date <= 7).then(|| say(&week_end.text(DateStyle::Month)));
        let head = (day.weekday() == 0).then(|| view! { <b>{month}</b> });
        view! {
            {head}
            <i title=say(&day.text(DateStyle::Day)) class:on=played.contains(&day)></i>
        }
    };
    let weekday = |index: u32| {
        let name = index.is_multiple_of(2).then(|| say(&Day(first + index).text(DateStyle::Weekday)));
        view! { <b>{name}</b> }
    };
    let weekdays = (0..7).map(weekday).collect_view();
    let squares = (first..=today.0).map(Day).map(square).collect_view();
    let dates: Vec<Text> =
        played.iter().rev().filter(|day| day.0 >= first).map(|day| day.text(DateStyle::Day)).collect();
    // A date may hold a comma of its own.
    let spoken = Text::sentences([
        text!("progress-days-lately", weeks = WEEKS, count = dates.len()),
        Text::list(Joint::Semicolon, dates),
    ]);
    view! {
        <section>
            <h2>{t!("progress-days-played")}</h2>
            <div class="weeks" aria-hidden="true">
                <b></b>
                {weekdays}
                {squares}
            </div>
            <p class="unseen">{say(&spoken)}</p>
            <dl class="tiles">
                <Figure
                    label=t!("progress-days-this-year")
                    test_id="days-played"
                    value=say(&this_year.into())
                />
                <Figure
                    label=t!("progress-most-days-in-a-row")
                    test_id="best-day-streak"
                    value=say(&best_streak.into())
                />
                <Show when=move || daily_streak().is_some()>
                    <Figure
                        label=t!("progress-daily-streak")
                        test_id="daily-streak"
                        value=move || say(&daily_streak().unwrap_or_default().into())
                    />
                </Show>
            </dl>
        </section>
    }
    .into_any()
}
