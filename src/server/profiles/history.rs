//! A profile's table of games: those that are unfinished, and a page of those that have ended.

use leptos::prelude::*;
use minesweeper_core::Board;
use minesweeper_protocol::{site::Site, urls};
use minesweeper_service::{
    calendar,
    games::{secrecy::Secrecy, status::GameStatus, summary::GameSummary},
    profiles::history::{HistoryPage, was_restarted},
};

use crate::{
    server::http::markup::seconds,
    ui::{Glyph, Icon, Link},
};

/// Such as `Classic 15, no guess`. `kind` is the end of a series' key.
pub fn series_name(site: &Site, board: Board, kind: &str) -> String {
    let mines = if site.is_classic(board) { format!(" {}", board.mines()) } else { String::new() };
    let kind = if kind == "ordinary" { String::new() } else { format!(", {}", kind.replace('-', " ")) };
    format!("{}{mines}{kind}", site.title_of(board))
}

#[component]
fn Row(name: String, game: GameSummary) -> impl IntoView {
    let is_open = Secrecy::of(&game.contest, calendar::now_ms()) == Secrecy::Open;
    let replay = (is_open && matches!(game.status, GameStatus::Won | GameStatus::Lost)).then(|| {
        view! {
            <a class="replay" href=urls::replay(game.game) aria-label="Replay">
                <Glyph icon=Icon::Play />
            </a>
        }
    });
    // The longer words are small, to leave the board's name room on a phone.
    let result = match game.status {
        GameStatus::Won | GameStatus::Lost => game.status.name().into_any(),
        GameStatus::Playing => view! { <small>"unfinished"</small> }.into_any(),
        GameStatus::Abandoned => view! { <small>"abandoned"</small> }.into_any(),
    };
    let note = (game.status == GameStatus::Won && !game.counted).then(|| {
        view! {
            <br />
            <small>"no score"</small>
        }
    });
    view! {
        <tr>
            <td class="name">{name}<br /><small>{calendar::day(game.finished_at)}</small></td>
            <td>{result}{note}</td>
            <td>{seconds(game.time_ms)}</td>
            <td>{game.moves}</td>
            <td>{replay}</td>
        </tr>
    }
    .into_any()
}

/// A run of quick restarts takes one row, so that it does not bury the wins.
#[component]
fn Restarts(count: usize) -> impl IntoView {
    view! {
        <tr>
            <td class="name" colspan="5">
                <small>{format!("{count} games restarted early, which count as not won")}</small>
            </td>
        </tr>
    }
    .into_any()
}

#[component]
pub fn History(site: Site, unfinished: Vec<GameSummary>, page: HistoryPage) -> impl IntoView {
    let HistoryPage { games, has_newer, has_older } = page;
    if games.is_empty() && unfinished.is_empty() && !has_newer {
        return view! {
            <p class="panel">
                "No ranked games yet. Press the board’s name above a game, and choose Ranked."
            </p>
        }
        .into_any();
    }
    let newer = games.first().map_or("?".to_owned(), |first| format!("?after={}", first.sort_key()));
    let older = games.last().filter(|_| has_older).map(|last| format!("?before={}", last.sort_key()));
    let row = |run: &[GameSummary]| match run {
        [game] => {
            let name = series_name(&site, game.contest.rules().board(), game.contest.rules().kind());
            view! { <Row name game=game.clone() /> }.into_any()
        }
        _ => view! { <Restarts count=run.len() /> }.into_any(),
    };
    let games: Vec<GameSummary> = unfinished.into_iter().filter(|_| !has_newer).chain(games).collect();
    let rows =
        games.chunk_by(|game, next| was_restarted(game) && was_restarted(next)).map(row).collect_view();
    view! {
        <h2>"History"</h2>
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th class="name">"Board"</th>
                        <th>"Result"</th>
                        <th>"Time"</th>
                        <th>"Moves"</th>
                        <th>
                            <span class="unseen">"Replay"</span>
                        </th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        <div class="options">
            {has_newer
                .then(|| {
                    view! {
                        <Link class="button" icon=Icon::Back href=newer>
                            "Newer"
                        </Link>
                    }
                })}
            {older
                .map(|href| {
                    view! {
                        <Link class="button" icon=Icon::Forward href>
                            "Older"
                        </Link>
                    }
                })}
        </div>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_is_named_after_its_board_and_its_kind() {
        let (site, board) = (Site::sample(), "30x16/99".parse().unwrap());
        assert_eq!(
            ["ordinary", "no-guess", "daily", "race"].map(|kind| series_name(&site, board, kind)),
            ["Expert", "Expert, no guess", "Expert, daily", "Expert, race"]
        );
    }
}
