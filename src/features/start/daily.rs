//! Today's two boards on the start screen: how each stands, the streak and the time to the next, as the
//! server gives them. Until it answers, and if it does not, each part keeps its place.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Shape;
use minesweeper_protocol::{
    daily::{Attempt, Today},
    urls,
};
use minesweeper_session::ranked::reply::Fault;
use minesweeper_words as words;

use crate::{
    platform::{http, time},
    ui::{DialogCloser, Glyph, Icon, Words, t},
};

const TICK_MS: u32 = 10_000;

#[derive(Clone)]
enum DailyStatus {
    Loading,
    Unreachable,
    /// With when it came, by the date: the page's own clock may stand still while a device sleeps.
    Heard(Today, u64),
}

#[component]
pub fn Daily(dialog: DialogCloser) -> impl IntoView {
    let status = RwSignal::new(DailyStatus::Loading);
    ask(status);
    let summary = move || match &*status.read() {
        DailyStatus::Loading => String::new(),
        DailyStatus::Unreachable => t!("start-daily-unreachable"),
        DailyStatus::Heard(today, at) => {
            let wait = words::wait(left_ms(today, *at));
            match today.streak {
                0 => t!("start-daily-next", wait = wait),
                days => t!("start-daily-streak", days = days, wait = wait),
            }
        }
    };
    let close = move |_| dialog.close();
    let board = move |(shape, name): (Shape, String)| {
        let attempt = move || match &*status.read() {
            DailyStatus::Heard(today, _) => today.boards.iter().find(|board| board.shape == shape).copied(),
            _ => None,
        };
        let standing = move || match attempt().map(|board| (board.attempt, board.time_ms)) {
            None if matches!(*status.read(), DailyStatus::Unreachable) => t!("start-daily-offline"),
            None => String::new(),
            Some((Attempt::Unplayed, _)) => t!("start-daily-unplayed"),
            Some((Attempt::Playing, _)) => t!("start-daily-playing"),
            Some((Attempt::Won, time_ms)) => {
                t!("start-daily-won", seconds = words::clock(time_ms.unwrap_or(0), true))
            }
            Some((Attempt::Lost, _)) => t!("start-daily-lost"),
            Some((Attempt::Abandoned, _)) => t!("start-daily-abandoned"),
        };
        let is_won = move || attempt().is_some_and(|board| board.attempt == Attempt::Won);
        view! {
            <div class="day" data-won=is_won>
                <a class="button" href=urls::play_daily(shape) aria-describedby=shape.name() on:click=close>
                    <Glyph icon=Icon::Calendar />
                    {name}
                    <small id=shape.name() aria-hidden="true">
                        <Words text=standing />
                    </small>
                </a>
            </div>
        }
    };
    view! {
        <div class="heading">
            <h3>
                <a href=urls::daily() on:click=close>
                    {t!("place-daily")}
                </a>
            </h3>
            <small data-testid="daily">
                <Words text=summary />
            </small>
        </div>
        <div class="days">
            {[(Shape::Square, t!("start-daily-squares")), (Shape::Hex, t!("start-daily-hexagons"))]
                .map(board)}
        </div>
    }
}

fn left_ms(today: &Today, heard_at: u64) -> u32 {
    u64::from(today.next_in_ms).saturating_sub(time::date_ms().saturating_sub(heard_at)) as u32
}

fn ask(status: RwSignal<DailyStatus>) {
    spawn_local(async move {
        let reply: Result<Today, Fault> = http::get(&urls::api("daily")).await;
        status.try_set(
            reply.map_or(DailyStatus::Unreachable, |today| DailyStatus::Heard(today, time::date_ms())),
        );
        count_down(status);
    });
}

/// It ends with the start screen, and asks again at midnight.
fn count_down(status: RwSignal<DailyStatus>) {
    time::after(TICK_MS, move || match status.try_get_untracked() {
        Some(DailyStatus::Heard(today, at)) if left_ms(&today, at) > 0 => {
            status.notify();
            count_down(status);
        }
        Some(_) => ask(status),
        None => {}
    });
}
