//! A month of days, each with a mark for each board that the player tried, and a link to that day.

use leptos::prelude::*;
use minesweeper_core::Shape;
use minesweeper_protocol::{daily::Attempt, date::Date, urls};
use minesweeper_text::{DateStyle, Joint, Text, text};

use super::months::Months;
use crate::ui::{Button, Glyph, Icon, Words, say, t};

/// What a day shows of an attempt. Each has an icon of its own, so none depends on colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mark {
    Cleared,
    HitMine,
    Unfinished,
}

impl Mark {
    const ALL: [Self; 3] = [Self::Cleared, Self::HitMine, Self::Unfinished];

    fn of(attempt: Attempt) -> Self {
        match attempt {
            Attempt::Won => Self::Cleared,
            Attempt::Lost => Self::HitMine,
            Attempt::Unplayed | Attempt::Playing | Attempt::Abandoned => Self::Unfinished,
        }
    }

    fn glyph(self) -> impl IntoView {
        let icon = match self {
            Self::Cleared => Icon::Tick,
            Self::HitMine => Icon::Mine,
            Self::Unfinished => Icon::Pause,
        };
        view! { <Glyph icon /> }
    }

    fn words(self) -> Text {
        match self {
            Self::Cleared => text!("daily-mark-cleared"),
            Self::HitMine => text!("daily-mark-hit-mine"),
            Self::Unfinished => text!("daily-mark-unfinished"),
        }
    }
}

/// It opens on the month of the `chosen` day.
#[component]
pub fn MonthCalendar(chosen: Date, today: Date, months: Months) -> impl IntoView {
    let first = RwSignal::new(chosen.first_of_month());
    months.keep_fresh(move || first.get());
    let is_latest = Signal::derive(move || first.get() >= today.first_of_month());
    let earlier = move || first.update(|first| *first = (*first + -1).first_of_month());
    let later = move || {
        if !is_latest.get_untracked() {
            first.update(|first| *first = first.first_of_next_month());
        }
    };
    let monday = today + -i64::from(today.days_since_monday());
    let weekday = |days| view! { <small>{say(&(monday + days).text(DateStyle::Weekday))}</small> };
    let legend = |mark: Mark| view! { <small>{mark.glyph()} {say(&mark.words())}</small> };
    view! {
        <section class="panel daily-calendar" data-testid="daily-calendar">
            <div class="options">
                <Button class="bare" icon=Icon::Back on_press=earlier>
                    {t!("daily-previous-month")}
                </Button>
                <h2 aria-live="polite">
                    <Words text=move || say(&first.get().text(DateStyle::MonthAndYear)) />
                </h2>
                <Button class="bare" icon=Icon::Forward idle=is_latest on_press=later>
                    {t!("daily-next-month")}
                </Button>
            </div>
            <div class="daily-weekdays" aria-hidden="true">
                {(0..7).map(weekday).collect_view()}
            </div>
            <ol>
                <For
                    each=move || first.get().month()
                    key=|&date| date
                    children=move |date| view! { <CalendarDay date chosen today months /> }
                />
            </ol>
            <div class="daily-legend" aria-hidden="true">
                {Mark::ALL.map(legend)}
            </div>
        </section>
    }
    .into_any()
}

#[component]
fn CalendarDay(date: Date, chosen: Date, today: Date, months: Months) -> impl IntoView {
    let marks = Memo::new(move |_| {
        let mark = |shape| Some((shape, Mark::of(months.attempt(date, shape)?.board.attempt)));
        [Shape::Square, Shape::Hex].into_iter().filter_map(mark).collect::<Vec<_>>()
    });
    let label = move || {
        let result = |(shape, mark): (Shape, Mark)| {
            text!("daily-day-result", shape = Text::choice(shape.name()), result = mark.words())
        };
        let parts = [date.text(DateStyle::Day)].into_iter().chain(marks.get().into_iter().map(result));
        say(&Text::list(Joint::Semicolon, parts))
    };
    let number = say(&u32::from(date.day_of_month()).into());
    let column = format!("grid-column:{}", date.days_since_monday() + 1);
    if date > today {
        return view! {
            <li style=column aria-hidden="true">
                {number}
            </li>
        }
        .into_any();
    }
    view! {
        <li style=column>
            <a
                href=if date == today { urls::daily() } else { urls::daily_on(date) }
                aria-label=label
                aria-current=(date == chosen).then_some("date")
                data-today=date == today
                data-won=move || marks.read().iter().any(|&(_, mark)| mark == Mark::Cleared)
            >
                {number}
                <span>
                    <For each=move || marks.get() key=|&mark| mark children=|(_, mark)| mark.glyph() />
                </span>
            </a>
        </li>
    }
    .into_any()
}
