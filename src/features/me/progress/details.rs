//! One kind of game in full: its sheet in; figures, charts, the best ten and how games were lost out.

use leptos::prelude::*;
use minesweeper_learn::lesson_named;
use minesweeper_progress::{Day, GamesQuery, KindDetails, Totals, Win};
use minesweeper_protocol::urls;
use minesweeper_text::{DateStyle, Text, text};
use minesweeper_words as words;

use super::{
    chart::{Chart, Measure},
    games::{Games, Table, dated},
};
use crate::{
    play::Play,
    ui::{Button, Figure, Icon, Link, Switch, say, sentence, t},
};

#[component]
pub fn BoardSheet(play: Play, sheet: KindDetails, query: RwSignal<GamesQuery>) -> impl IntoView {
    let KindDetails { kind, totals, best_replays } = sheet;
    let average = |count: usize, test_id| {
        let time = totals.average_ms(count).map_or(Text::verbatim('–'), |ms| {
            text!("seconds-short", seconds = words::hundredths(f64::from(ms) / 1000.0))
        });
        (t!("progress-average-of", count = count), test_id, time)
    };
    let won = match (u64::from(totals.won) * 100).checked_div(totals.played.into()) {
        Some(percent) => {
            text!("progress-won-share", count = totals.won, share = text!("percent", value = percent))
        }
        None => totals.won.into(),
    };
    let figures = [
        (t!("progress-board-played"), "board-played", totals.played.into()),
        (t!("progress-wins-in-a-row"), "streak", totals.streak.into()),
        average(5, "average-5"),
        (t!("progress-board-won"), "board-won", won),
        (t!("progress-most-wins-in-a-row"), "best-streak", totals.best_streak.into()),
        average(12, "average-12"),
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
                <small>{t!("progress-no-charts")}</small>
            </p>
        }
        .into_any()
    } else {
        view! {
            <div class="pair">
                <Chart measure=Measure::Time points=times />
                <Chart measure=Measure::Speed points=rates />
            </div>
        }
        .into_any()
    };
    view! {
        <dl class="tiles">
            {figures.map(|(label, test_id, value)| view! { <Figure label test_id value=say(&value) /> })}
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
    let choice = move |(index, label): (usize, String)| {
        view! {
            <Button pressed=move || shown.get() == index on_press=move || shown.set(index)>
                {label}
            </Button>
        }
    };
    let choices =
        [(0, t!("progress-time")), (1, t!("progress-bbbv-per-second")), (2, t!("progress-no-flags"))];
    let replays = replays.to_vec();
    let list = move |index: usize| best_ten(&lists[index], &replays);
    (!totals.best.is_empty()).then(|| {
        view! {
            <section>
                <h2>{t!("progress-best-ten")}</h2>
                <Switch label=t!("progress-best-by")>{choices.map(choice)}</Switch>
                <For each=move || [shown.get()] key=|index| *index children=list />
            </section>
        }
        .into_any()
    })
}

fn best_ten(best: &[Win], replays: &[String]) -> AnyView {
    if best.is_empty() {
        return view! { <p>{t!("progress-no-such-win")}</p> }.into_any();
    }
    let row = |(place, win): (u32, &Win)| {
        let day = Day::of(win.ended_ms, win.offset_minutes).text(DateStyle::Day);
        let when = dated(
            if win.id.is_empty() { text!("progress-earlier") } else { day },
            replays.contains(&win.id).then_some(&win.id),
        );
        let rate = win.rate().map(words::hundredths).unwrap_or_default();
        view! {
            <tr>
                <td>{say(&place.into())}</td>
                <td>
                    <b>{say(&words::seconds(win.time_ms))}</b>
                </td>
                <td>{say(&rate)}</td>
                <td>{when}</td>
            </tr>
        }
    };
    let rows = (1..).zip(best).map(row).collect_view();
    let columns = vec![
        t!("progress-place"),
        t!("progress-time-in-seconds"),
        t!("progress-bbbv-per-second"),
        t!("progress-date"),
    ];
    view! {
        <Table label=t!("progress-best-ten") columns>
            {rows}
        </Table>
    }
    .into_any()
}

fn losses(totals: &Totals) -> Option<AnyView> {
    let [mistakes, guesses, luck] = totals.losses;
    let unwon = totals.played - totals.won;
    let ways = [
        (t!("progress-loss-mistake"), t!("progress-loss-mistake-note"), mistakes),
        (t!("progress-loss-avoidable-guess"), t!("progress-loss-avoidable-guess-note"), guesses),
        (t!("progress-loss-bad-luck"), t!("progress-loss-bad-luck-note"), luck),
        (t!("progress-loss-given-up"), String::new(), totals.given_up),
    ];
    let bar = |(label, note, count): (String, String, u32)| {
        view! {
            <li>
                <span>{label}" "<small>{note}</small></span>
                " "
                <b>{say(&count.into())}</b>
                <i style=format!("width:{}%", u64::from(count) * 100 / u64::from(unwon.max(1)))></i>
            </li>
        }
    };
    let missed = totals.most_missed().and_then(|(name, count)| Some((lesson_named(name)?, count))).map(
        |(lesson, count)| {
            let link = view! {
                <Link icon=Icon::Learn href=urls::lesson(lesson.name)>
                    {say(&lesson.title)}
                </Link>
            };
            let text = text!("progress-missed-most", count = count, lesson = Text::slot("lesson"));
            view! {
                <p class="missed" data-testid="missed">
                    {sentence(&text, [("lesson", link.into_any())])}
                </p>
            }
        },
    );
    (unwon > 0 || missed.is_some()).then(|| {
        view! {
            <section>
                <h2>{t!("progress-losses")}</h2>
                <ul class="losses">{ways.map(bar)}</ul>
                {missed}
            </section>
        }
        .into_any()
    })
}
