//! Today's two boards on the start screen: how each stands, the streak and the time to the next, as the
//! server gives them. Until it answers, and if it does not, each part keeps its place.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Shape;
use minesweeper_protocol::{daily::Attempt, urls};
use minesweeper_words as words;

use crate::{
    play::Whoami,
    ui::{DialogCloser, Glyph, Icon, Words, t},
};

#[component]
pub fn Daily(dialog: DialogCloser) -> impl IntoView {
    let whoami = expect_context::<Whoami>();
    spawn_local(async move {
        whoami.update().await;
    });
    let today = move || whoami.today().filter(|_| !whoami.is_unreachable.get());
    let summary = move || {
        let wait = words::wait(whoami.day_left_ms.get());
        match today().map(|today| today.streak) {
            None if whoami.is_unreachable.get() => t!("start-daily-unreachable"),
            None => String::new(),
            Some(0) => t!("start-daily-next", wait = wait),
            Some(days) => t!("start-daily-streak", days = days, wait = wait),
        }
    };
    let close = move |_| dialog.close();
    let board = move |(shape, name): (Shape, String)| {
        let attempt = move || today()?.boards.into_iter().find(|board| board.shape == shape);
        let standing = move || match attempt().map(|board| (board.attempt, board.time_ms)) {
            None if whoami.is_unreachable.get() => t!("start-daily-offline"),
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
