//! `/daily`: one day's two boards with their rankings, beside a calendar of the player's results. The day is today by
//! the player's own clock, or the earlier one that `?day=` names.

mod board;
mod calendar;
mod freshness;
mod months;
mod ranking;

use leptos::{prelude::*, task::spawn_local};
use leptos_router::hooks::use_query_map;
use minesweeper_core::Shape;
use minesweeper_protocol::{date::Date, urls};
use minesweeper_text::DateStyle;
use minesweeper_words as words;

use self::{board::BoardPanel, calendar::MonthCalendar, months::Months};
use crate::{
    platform::chunk::chunk,
    play::{Play, Whoami},
    ui::{Button, Icon, Link, Problem, View, Warning, Words, focus_new_page, say, t},
};

chunk!(pub static PAGE: View = page, in daily);

fn page() -> AnyView {
    if !expect_context::<Play>().site.read_value().has_ranked {
        return view! { <Problem title=t!("place-daily") message=say(&words::NO_RANKED) /> }.into_any();
    }
    let whoami = expect_context::<Whoami>();
    let ask = move || {
        spawn_local(async move {
            whoami.update().await;
        });
    };
    ask();
    let months = Months::new(whoami);
    let query = use_query_map();
    let dates = Memo::new(move |_| {
        let today = whoami.today()?.day;
        let asked = query.read().get_str("day").and_then(|day| day.parse::<Date>().ok());
        Some((asked.map_or(today, |day| day.min(today)), today))
    });
    // The link to another day goes with the calendar that it was in.
    Effect::watch(move || query.track(), |_, _, _| request_animation_frame(focus_new_page), false);
    let date = move || dates.get().map(|(day, _)| say(&day.text(DateStyle::Day))).unwrap_or_default();
    let is_unreachable = move || whoami.is_unreachable.get() || months.has_failed.get();
    view! {
        <main class="page daily-page">
            <div class="options">
                <h1>
                    {t!("place-daily")} " " <small data-testid="daily-date">
                        <Words text=date />
                    </small>
                </h1>
                <Show when=move || dates.read().is_some()>
                    <Streak whoami />
                </Show>
            </div>
            <Show when=is_unreachable>
                <div class="options">
                    <Warning words=t!("daily-unreachable") />
                    <Button on_press=ask>{t!("try-again")}</Button>
                </div>
            </Show>
            <For
                each=move || dates.get()
                key=|&dates| dates
                children=move |(day, today)| view! { <Day day today months /> }
            />
        </main>
    }
    .into_any()
}

#[component]
fn Streak(whoami: Whoami) -> impl IntoView {
    let text = move || {
        let wait = words::wait(whoami.day_left_ms.get());
        match whoami.today().map_or(0, |today| today.streak) {
            0 => t!("start-daily-next", wait = wait),
            days => t!("start-daily-streak", days = days, wait = wait),
        }
    };
    view! {
        <p class="daily-streak" data-testid="daily-streak">
            <Words text />
        </p>
    }
}

#[component]
fn Day(day: Date, today: Date, months: Months) -> impl IntoView {
    let is_today = day == today;
    let panel = |shape| view! { <BoardPanel shape day is_today months /> };
    view! {
        <div class="daily-columns">
            <div class="daily-boards">
                <div class="panels">{[Shape::Square, Shape::Hex].map(panel)}</div>
                <div class="options">
                    <small>
                        {if is_today { t!("daily-how-it-works") } else { t!("daily-practice-note") }}
                    </small>
                    {(!is_today)
                        .then(|| {
                            view! {
                                <Link class="button" icon=Icon::Calendar href=urls::daily()>
                                    {t!("daily-go-to-today")}
                                </Link>
                            }
                        })}
                </div>
            </div>
            <MonthCalendar chosen=day today months />
        </div>
    }
    .into_any()
}
