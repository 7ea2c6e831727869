//! A page of standings as a table, for `/leaderboards`.

use leptos::prelude::*;
use minesweeper_protocol::{
    leaderboards::{LeaderboardEntry, LeaderboardPage},
    urls,
};

use minesweeper_service::calendar;
use minesweeper_text::{DateStyle, Text};
use minesweeper_words as words;

use crate::{
    server::http::markup::seconds,
    ui::{Glyph, Icon, say, t},
};

/// The day of a moment, by UTC.
pub fn day(at_ms: i64) -> AnyView {
    view! { <time datetime=calendar::day(at_ms)>{say(&Text::Date(at_ms / 1000, DateStyle::Day))}</time> }
        .into_any()
}

/// The viewer's own row is marked, and added at the end if it is not on this page.
#[component]
pub fn LeaderboardTable(
    standings: LeaderboardPage,
    with_replays: bool,
    /// The UTC date of each win, which on a daily board could differ from the board's.
    with_dates: bool,
    /// 3BV/s takes the place of efficiency.
    #[prop(optional)]
    with_speed: bool,
) -> impl IntoView {
    let own = standings.own.as_ref();
    let elsewhere = own.filter(|own| standings.entries.iter().all(|entry| entry.game != own.game));
    let row = |entry: &LeaderboardEntry| {
        let replay = with_replays.then(|| {
            let label = t!("leaderboard-replay-of", player = Text::name(&entry.name));
            view! {
                <td>
                    <a class="replay" href=urls::replay(&entry.game) aria-label=label>
                        <Glyph icon=Icon::Play />
                    </a>
                </td>
            }
        });
        let efficiency_or_speed = match with_speed {
            true => words::hundredths(entry.bbbv as f64 * 1000.0 / entry.time_ms.max(1000) as f64),
            false => words::percentage(entry.bbbv as f64 / entry.moves.max(1) as f64),
        };
        view! {
            <tr aria-current=own.is_some_and(|own| own.game == entry.game).then_some("true")>
                <td>{say(&entry.rank.into())}</td>
                <td class="name">
                    <a href=urls::player(&entry.player)>
                        <bdi>{entry.name.clone()}</bdi>
                    </a>
                    {with_dates.then(|| view! { <small>{day(entry.ended_at)}</small> })}
                </td>
                <td>{say(&seconds(entry.time_ms))}</td>
                <td>{say(&entry.bbbv.into())}</td>
                <td>{say(&entry.moves.into())}</td>
                <td>{say(&efficiency_or_speed)}</td>
                {replay}
            </tr>
        }
    };
    let (heading, meaning) = match with_speed {
        true => (t!("leaderboard-speed"), t!("leaderboard-speed-meaning")),
        false => (t!("leaderboard-efficiency-short"), t!("leaderboard-efficiency-meaning")),
    };
    view! {
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th>{t!("leaderboard-rank")}</th>
                        <th class="name">{t!("leaderboard-player")}</th>
                        <th>{t!("leaderboard-time")}</th>
                        <th>
                            <abbr title=t!("leaderboard-bbbv-meaning")>{t!("leaderboard-bbbv")}</abbr>
                        </th>
                        <th>{t!("leaderboard-moves")}</th>
                        <th>
                            <abbr title=meaning>{heading}</abbr>
                        </th>
                        {with_replays
                            .then(|| {
                                view! {
                                    <th>
                                        <span class="unseen">{t!("leaderboard-replay")}</span>
                                    </th>
                                }
                            })}
                    </tr>
                </thead>
                <tbody>{standings.entries.iter().chain(elsewhere).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
