//! A profile's table of games: those that are unfinished, and a page of those that have ended.

use leptos::prelude::*;
use minesweeper_core::Board;
use minesweeper_protocol::{site::Site, urls};
use minesweeper_service::{
    calendar,
    games::{secrecy::Secrecy, status::GameStatus, summary::GameSummary},
    profiles::history::{HistoryPage, was_restarted},
};
use minesweeper_text::{Joint, Text, text};

use crate::{
    server::{http::markup::seconds, leaderboards::table::day},
    ui::{Glyph, Icon, Link, say, t},
};

/// Such as `Classic 15, no guess`. `kind` is the end of a series' key.
pub fn series_name(site: &Site, board: Board, kind: &str) -> Text {
    let title = match site.is_classic(board) {
        true => text!("profile-classic-board", board = site.title_of(board), mines = board.mines()),
        false => site.title_of(board),
    };
    let kind = match kind {
        "no-guess" => text!("profile-kind-no-guess"),
        "daily" => text!("profile-kind-daily"),
        "race" => text!("profile-kind-race"),
        _ => Text::Empty,
    };
    Text::list(Joint::Comma, [title, kind])
}

#[component]
fn Row(name: Text, game: GameSummary) -> impl IntoView {
    let is_open = Secrecy::of(&game.contest, calendar::now_ms()) == Secrecy::Open;
    let replay = (is_open && matches!(game.status, GameStatus::Won | GameStatus::Lost)).then(|| {
        view! {
            <a class="replay" href=urls::replay(game.game) aria-label=t!("leaderboard-replay")>
                <Glyph icon=Icon::Play />
            </a>
        }
    });
    // The longer words are small, to leave the board's name room on a phone.
    let result = match game.status {
        GameStatus::Won => t!("profile-won").into_any(),
        GameStatus::Lost => t!("profile-lost").into_any(),
        GameStatus::Playing => view! { <small>{t!("profile-unfinished")}</small> }.into_any(),
        GameStatus::Abandoned => view! { <small>{t!("profile-abandoned")}</small> }.into_any(),
    };
    let note = (game.status == GameStatus::Won && !game.counted).then(|| {
        view! {
            <br />
            <small>{t!("profile-no-score")}</small>
        }
    });
    view! {
        <tr>
            <td class="name">{say(&name)}<br /><small>{day(game.finished_at)}</small></td>
            <td>{result}{note}</td>
            <td>{say(&seconds(game.time_ms))}</td>
            <td>{say(&game.moves.into())}</td>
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
                <small>{t!("profile-restarts", count = count)}</small>
            </td>
        </tr>
    }
    .into_any()
}

#[component]
pub fn History(site: Site, unfinished: Vec<GameSummary>, page: HistoryPage) -> impl IntoView {
    let HistoryPage { games, has_newer, has_older } = page;
    if games.is_empty() && unfinished.is_empty() && !has_newer {
        return view! { <p class="panel">{t!("profile-no-games")}</p> }.into_any();
    }
    let newer = games.first().map_or("?public=1".to_owned(), |first| format!("?after={}", first.sort_key()));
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
        <h2>{t!("profile-history")}</h2>
        <div class="scroller">
            <table>
                <thead>
                    <tr>
                        <th class="name">{t!("profile-board")}</th>
                        <th>{t!("profile-result")}</th>
                        <th>{t!("leaderboard-time")}</th>
                        <th>{t!("leaderboard-moves")}</th>
                        <th>
                            <span class="unseen">{t!("leaderboard-replay")}</span>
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
                            {t!("profile-newer")}
                        </Link>
                    }
                })}
            {older
                .map(|href| {
                    view! {
                        <Link class="button" icon=Icon::Forward href>
                            {t!("profile-older")}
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
            ["ordinary", "no-guess", "daily", "race"].map(|kind| series_name(&site, board, kind).to_string()),
            ["Expert", "Expert, no guess", "Expert, daily", "Expert, race"]
        );
    }
}
