//! One board of one day: how the player's attempt stands, the way to play it, and its ranking.

use leptos::{prelude::*, task::spawn_local};
use minesweeper_core::Shape;
use minesweeper_protocol::{
    daily::{Attempt, DailyBoard, DatedAttempt, NewPractice},
    date::Date,
    record::Record,
    urls,
};
use minesweeper_session::{choosing::request::link_to, ranked::reply::Fault};
use minesweeper_text::{Joint, Text, text};
use minesweeper_words as words;

use super::{months::Months, ranking::Ranking};
use crate::{
    platform::{history, http, time},
    play::{Play, Whoami},
    ui::{Button, Icon, Link, Warning, say, t},
};

#[component]
pub fn BoardPanel(shape: Shape, day: Date, is_today: bool, months: Months) -> impl IntoView {
    let whoami = expect_context::<Whoami>();
    let board = expect_context::<Play>().site.read_value().daily(shape);
    let heading = if shape == Shape::Hex { t!("daily-hexagons") } else { t!("daily-squares") };
    let size = [
        text!("daily-cells", count = board.grid().cell_count()),
        text!("mines-count", count = board.mines()),
    ];
    let attempt = if is_today {
        let standing = move || whoami.today()?.boards.into_iter().find(|board| board.shape == shape);
        view! {
            <For
                each=standing
                key=|board| (board.attempt as u8, board.time_ms)
                children=|board| view! { <TodaysAttempt board /> }
            />
        }
        .into_any()
    } else {
        view! {
            <For
                each=move || months.is_known(day).then(|| months.attempt(day, shape))
                key=|dated| dated.as_ref().map(|dated| (dated.game.clone(), dated.board.attempt as u8))
                children=move |dated| view! { <PastAttempt shape dated /> }
            />
            <Practise day shape />
        }
        .into_any()
    };
    view! {
        <section class="panel" data-testid=format!("daily-{}", shape.name())>
            <h2>{heading} " " <small>{say(&Text::list(Joint::Comma, size))}</small></h2>
            {attempt}
            <Ranking board day freshness=months.freshness />
        </section>
    }
    .into_any()
}

/// What came of an attempt that is over.
fn outcome(board: DailyBoard) -> Option<String> {
    match board.attempt {
        Attempt::Won => {
            let time = text!("seconds-short", seconds = words::seconds(board.time_ms.unwrap_or(0)));
            Some(t!("daily-cleared", time = time))
        }
        Attempt::Lost => Some(t!("daily-lost")),
        Attempt::Abandoned => Some(t!("daily-given-up")),
        Attempt::Unplayed | Attempt::Playing => None,
    }
}

#[component]
fn TodaysAttempt(board: DailyBoard) -> impl IntoView {
    let shape = Text::choice(board.shape.name());
    let way = match board.attempt {
        Attempt::Unplayed => Some(("button primary", Icon::Play, t!("daily-play", shape = shape))),
        Attempt::Playing => Some(("button primary", Icon::Play, t!("daily-continue", shape = shape))),
        Attempt::Won | Attempt::Lost => Some(("button", Icon::Review, t!("daily-see-game", shape = shape))),
        Attempt::Abandoned => None,
    };
    let href = urls::play_daily(board.shape);
    view! {
        {outcome(board).map(|words| view! { <p>{words}</p> })}
        {way
            .map(|(class, icon, label)| {
                view! {
                    <Link class icon href>
                        {label}
                    </Link>
                }
            })}
    }
    .into_any()
}

#[component]
fn PastAttempt(shape: Shape, dated: Option<DatedAttempt>) -> impl IntoView {
    let Some(DatedAttempt { board, game, .. }) = dated else {
        return view! { <p>{t!("daily-missed")}</p> }.into_any();
    };
    let replay = matches!(board.attempt, Attempt::Won | Attempt::Lost).then(|| {
        view! {
            <Link class="button" icon=Icon::Review href=urls::replay(game)>
                {t!("daily-see-game", shape = Text::choice(shape.name()))}
            </Link>
        }
    });
    view! {
        <p>{outcome(board).unwrap_or_else(|| t!("daily-unfinished"))}</p>
        {replay}
    }
    .into_any()
}

/// Has the server deal a layout like the day's, and opens it as any link to a layout.
#[component]
fn Practise(day: Date, shape: Shape) -> impl IntoView {
    let go = history::use_go();
    let is_waiting = RwSignal::new(false);
    let failure = RwSignal::new(None);
    let deal = move || {
        if is_waiting.get_untracked() {
            return;
        }
        is_waiting.set(true);
        failure.set(None);
        spawn_local(async move {
            let new = NewPractice { day, shape, offset_minutes: Some(time::offset_minutes()) };
            let reply = http::post::<Record>(&urls::api("daily/practice"), &new).await;
            // The player may have gone elsewhere meanwhile.
            if is_waiting.is_disposed() {
                return;
            }
            is_waiting.set(false);
            match reply.map(|record| record.layout()) {
                Ok(Some(layout)) => go.run(link_to(&layout)),
                Err(Fault::Refused(problem)) => failure.set(Some(problem.message)),
                Err(Fault::Unreachable(Some(words))) => failure.set(Some(say(&words))),
                Ok(None) | Err(Fault::Unreachable(None)) => failure.set(Some(t!("daily-unreachable"))),
            }
        });
    };
    view! {
        <Button class="primary" icon=Icon::Play idle=is_waiting on_press=deal>
            {t!("daily-practise", shape = Text::choice(shape.name()))}
        </Button>
        <For each=move || failure.get() key=String::clone children=|words| view! { <Warning words /> } />
    }
    .into_any()
}
