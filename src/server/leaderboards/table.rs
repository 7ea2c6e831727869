//! A page of standings as a table, for `/leaderboards` and `/daily`.

use leptos::prelude::*;
use minesweeper_protocol::{
    leaderboards::{LeaderboardEntry, LeaderboardPage},
    urls,
};

use minesweeper_service::calendar;

use crate::{
    server::http::markup::seconds,
    ui::{Glyph, Icon},
};

/// The viewer's own row is marked, and added at the end if it is not on this page.
#[component]
pub fn LeaderboardTable(
    standings: LeaderboardPage,
    with_replays: bool,
    /// 3BV/s takes the place of efficiency.
    #[prop(optional)]
    with_speed: bool,
) -> impl IntoView {
    let own = standings.own.as_ref();
    let elsewhere = own.filter(|own| standings.entries.iter().all(|entry| entry.game != own.game));
    let row = |entry: &LeaderboardEntry| {
        let replay = with_replays.then(|| {
            let label = format!("Replay of {}", entry.name);
            view! {
                <td>
                    <a class="replay" href=urls::replay(&entry.game) aria-label=label>
                        <Glyph icon=Icon::Play />
                    </a>
                </td>
            }
        });
        let efficiency_or_speed = match with_speed {
            true => format!("{:.2}", entry.bbbv as f64 * 1000.0 / entry.time_ms.max(1000) as f64),
            false => format!("{:.0}%", entry.bbbv as f64 * 100.0 / entry.moves.max(1) as f64),
        };
        view! {
            <tr aria-current=own.is_some_and(|own| own.game == entry.game).then_some("true")>
                <td>{entry.rank}</td>
                <td class="name">
                    <a href=urls::player(&entry.player)>
                        <bdi>{entry.name.clone()}</bdi>
                    </a>
                    <small>
                        <time>{calendar::day(entry.ended_at)}</time>
                    </small>
                </td>
                <td>{seconds(entry.time_ms)}</td>
                <td>{entry.bbbv}</td>
                <td>{entry.moves}</td>
                <td>{efficiency_or_speed}</td>
                {replay}
            </tr>
        }
    };
    let (heading, meaning) =
        if with_speed { ("3BV/s", "3BV per second") } else { ("Eff.", "Efficiency: 3BV per move") };
    view! {
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th>"#"</th>
                        <th class="name">"Player"</th>
                        <th>"Time"</th>
                        <th>
                            <abbr title="The fewest opens that clear the board">"3BV"</abbr>
                        </th>
                        <th>"Moves"</th>
                        <th>
                            <abbr title=meaning>{heading}</abbr>
                        </th>
                        {with_replays
                            .then(|| {
                                view! {
                                    <th>
                                        <span class="unseen">"Replay"</span>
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
