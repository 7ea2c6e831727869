//! One kind of game in full: its sheet in; figures, charts, the best ten and how games were lost out.

use leptos::prelude::*;
use minesweeper_learn::lesson_named;
use minesweeper_progress::{Day, GamesQuery, KindDetails, Totals, Win};
use minesweeper_protocol::urls;
use minesweeper_words as words;

use super::{
    chart::Chart,
    games::{Games, Table, dated},
};
use crate::{
    play::Play,
    ui::{Button, Figure, Icon, Link, Switch},
};

#[component]
pub fn BoardSheet(play: Play, sheet: KindDetails, query: RwSignal<GamesQuery>) -> impl IntoView {
    let KindDetails { kind, totals, best_replays } = sheet;
    let average = |count| {
        totals
            .average_ms(count)
            .map_or("–".to_owned(), |ms| words::hundredths(f64::from(ms) / 1000.0) + " s")
    };
    let won = match (u64::from(totals.won) * 100).checked_div(totals.played.into()) {
        Some(percent) => format!("{} ({percent}%)", totals.won),
        None => "0".to_owned(),
    };
    let figures = [
        ("Played", "board-played", totals.played.to_string()),
        ("Wins in a row", "streak", totals.streak.to_string()),
        ("Average of 5", "average-5", average(5)),
        ("Won", "board-won", won),
        ("Most in a row", "best-streak", totals.best_streak.to_string()),
        ("Average of 12", "average-12", average(12)),
    ];
    let series = |hundredths: fn(&Win) -> Option<u32>| -> Vec<(Day, u32)> {
        let point = |win: &Win| Some((Day::of(win.ended_ms, win.offset_minutes), hundredths(win)?));
        totals.latest.iter().filter_map(point).collect()
    };
    let times = series(|win| Some(win.time_ms / 10));
    let rates = series(|win| Some((win.rate()? * 100.0).round() as u32));
    let charts = if times.len() < 2 {
        view! {
            <p>
                <small>"Two wins without help begin the charts of your time and speed."</small>
            </p>
        }
        .into_any()
    } else {
        view! {
            <div class="pair">
                <Chart title="Time" unit="s" points=times />
                <Chart title="Speed" unit="3BV/s" points=rates />
            </div>
        }
        .into_any()
    };
    view! {
        <dl class="tiles">
            {figures.map(|(label, test_id, value)| view! { <Figure label test_id value /> })}
        </dl>
        {charts}
        <div class="pair">{records(&totals, &best_replays)}{losses(&totals)}</div>
        <Games play board=kind.board query />
    }
    .into_any()
}

fn records(totals: &Totals, replays: &[String]) -> Option<AnyView> {
    let lists = [totals.best.clone(), totals.best_rates.clone(), totals.best_no_flags.clone()];
    let shown = RwSignal::new(0);
    let choice = move |(index, label): (usize, &'static str)| {
        view! {
            <Button pressed=move || shown.get() == index on_press=move || shown.set(index)>
                {label}
            </Button>
        }
    };
    let replays = replays.to_vec();
    let list = move |index: usize| best_ten(&lists[index], &replays);
    (!totals.best.is_empty()).then(|| {
        view! {
            <section>
                <h2>"Best ten"</h2>
                <Switch label="Best by">{[(0, "Time"), (1, "3BV/s"), (2, "No flags")].map(choice)}</Switch>
                <For each=move || [shown.get()] key=|index| *index children=list />
            </section>
        }
        .into_any()
    })
}

fn best_ten(best: &[Win], replays: &[String]) -> AnyView {
    if best.is_empty() {
        return view! { <p>"No such win yet."</p> }.into_any();
    }
    let row = |(place, win): (u32, &Win)| {
        let day = Day::of(win.ended_ms, win.offset_minutes).to_string();
        let when = dated(
            if win.id.is_empty() { "Earlier".to_owned() } else { day },
            replays.contains(&win.id).then_some(&win.id),
        );
        let rate = win.rate().map(words::hundredths).unwrap_or_default();
        view! {
            <tr>
                <td>{place.to_string()}</td>
                <td>
                    <b>{words::seconds(win.time_ms)}</b>
                </td>
                <td>{rate}</td>
                <td>{when}</td>
            </tr>
        }
    };
    let rows = (1..).zip(best).map(row).collect_view();
    view! {
        <Table label="Best ten" columns=&["#", "Time, s", "3BV/s", "Date"]>
            {rows}
        </Table>
    }
    .into_any()
}

fn losses(totals: &Totals) -> Option<AnyView> {
    let [mistakes, guesses, luck] = totals.losses;
    let unwon = totals.played - totals.won;
    let ways = [
        ("A mistake", "the numbers showed that mine", mistakes),
        ("An avoidable guess", "another cell was safe", guesses),
        ("Bad luck", "nothing was safe", luck),
        ("Given up", "", totals.given_up),
    ];
    let bar = |(label, note, count): (&'static str, &'static str, u32)| {
        view! {
            <li>
                <span>{label}" "<small>{note}</small></span>
                " "
                <b>{count.to_string()}</b>
                <i style=format!("width:{}%", u64::from(count) * 100 / u64::from(unwon.max(1)))></i>
            </li>
        }
    };
    let missed = totals.most_missed().and_then(|(name, count)| Some((lesson_named(name)?, count))).map(
        |(lesson, count)| {
            let times = if count == 1 { "once".to_owned() } else { format!("{count} times") };
            view! {
                <p class="missed" data-testid="missed">
                    {format!("Missed most ({times}): ")}
                    <Link icon=Icon::Learn href=urls::lesson(lesson.name)>
                        {lesson.title}
                    </Link>
                </p>
            }
        },
    );
    (unwon > 0 || missed.is_some()).then(|| {
        view! {
            <section>
                <h2>"How games were lost"</h2>
                <ul class="losses">{ways.map(bar)}</ul>
                {missed}
            </section>
        }
        .into_any()
    })
}
