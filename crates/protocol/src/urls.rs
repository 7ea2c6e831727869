//! Every address of the site, and every name under which a browser stores something for it. The site's base path
//! goes in once, and each function gives a result that has it. The tables of routes hold patterns below that path.

use std::{fmt::Display, sync::OnceLock};

use minesweeper_core::Shape;

static BASE: OnceLock<String> = OnceLock::new();

/// Call it before any other function here. The path has a leading slash and no trailing one, as in `/games`.
pub fn set_base(path: &str) {
    BASE.get_or_init(|| path.to_owned());
}

/// Empty for a site at the root of its origin.
pub fn base() -> &'static str {
    BASE.get().map_or("", String::as_str)
}

/// The address of a path that a route has matched.
pub fn of_route(path: impl Display) -> String {
    format!("{}{path}", base())
}

pub fn play() -> String {
    of_route("/")
}

pub fn account() -> String {
    of_route("/account")
}

pub fn admin() -> String {
    of_route("/admin")
}

pub fn admin_player(id: impl Display) -> String {
    format!("{}?player={id}", admin())
}

pub fn analyse() -> String {
    of_route("/analyse")
}

/// The replay that was last opened from a file.
pub fn imported_replay() -> String {
    of_route("/analyse/replay")
}

pub fn daily() -> String {
    of_route("/daily")
}

/// The daily boards of one date, such as `2026-12-25`.
pub fn daily_on(day: impl Display) -> String {
    format!("{}?day={day}", daily())
}

pub fn play_daily(shape: Shape) -> String {
    format!("{}?daily={}", play(), shape.name())
}

pub fn drills() -> String {
    of_route("/drills")
}

pub fn help() -> String {
    of_route("/help")
}

pub fn leaderboards() -> String {
    of_route("/leaderboards")
}

/// A board's ranking by time.
pub fn leaderboard(board: impl Display, no_guess: bool) -> String {
    format!("{}?board={board}&no_guess={no_guess}", leaderboards())
}

pub fn learn() -> String {
    of_route("/learn")
}

pub fn lesson(name: &str) -> String {
    of_route(format_args!("/learn/{name}"))
}

pub fn player(id: impl Display) -> String {
    of_route(format_args!("/players/{id}"))
}

pub fn progress() -> String {
    of_route("/progress")
}

/// A game of this browser's history.
pub fn kept_replay(id: &str) -> String {
    of_route(format_args!("/progress/{id}"))
}

pub fn puzzles() -> String {
    of_route("/puzzles")
}

pub fn new_race() -> String {
    of_route("/race")
}

pub fn race(id: impl Display) -> String {
    of_route(format_args!("/race/{id}"))
}

/// A game that the server refereed.
pub fn replay(id: impl Display) -> String {
    of_route(format_args!("/replay/{id}"))
}

pub fn tutorial() -> String {
    of_route("/tutorial")
}

/// `route` is as `docs/api.md` names it, such as `games/ID/moves`.
pub fn api(route: &str) -> String {
    of_route(format_args!("/api/v1/{route}"))
}

/// The folder of the assets that have this hash.
pub fn assets(hash: &str) -> String {
    of_route(format_args!("/assets/{hash}"))
}

/// Where a player's language is asked for and chosen.
pub fn language() -> String {
    of_route("/language")
}

pub fn manifest() -> String {
    of_route("/manifest.webmanifest")
}

pub fn service_worker() -> String {
    of_route("/sw.js")
}

/// The empty page that the service worker keeps.
pub fn offline() -> String {
    of_route("/offline")
}

/// Keeps apart what two sites on one origin store. At the root it is empty, as stored names need.
fn scope() -> String {
    if base().is_empty() { String::new() } else { play() }
}

/// What every key in `localStorage` and `sessionStorage` begins with.
pub fn storage_prefix() -> String {
    format!("{}.", database_name())
}

/// The guest's history in IndexedDB. An account's has a longer name.
pub fn database_name() -> String {
    format!("minesweeper{}", scope())
}

/// What the name of each of our caches begins with. The rest of such a name has no slash.
pub fn cache_prefix() -> String {
    scope()
}

/// With a release's name, it names the empty cache that says a game is under way on that release.
pub fn playing_cache_prefix() -> String {
    format!("{}playing:", cache_prefix())
}

#[cfg(test)]
mod tests {
    use super::*;

    // One test, since the base path is set for the whole process.
    #[test]
    fn the_root_keeps_the_released_names_and_a_base_path_gets_its_own() {
        let names = || {
            [play(), replay("a1"), api("daily"), storage_prefix(), database_name(), playing_cache_prefix()]
        };
        assert_eq!(names(), ["/", "/replay/a1", "/api/v1/daily", "minesweeper.", "minesweeper", "playing:"]);
        set_base("/games");
        assert_eq!(
            names(),
            [
                "/games/",
                "/games/replay/a1",
                "/games/api/v1/daily",
                "minesweeper/games/.",
                "minesweeper/games/",
                "/games/playing:"
            ]
        );
    }
}
