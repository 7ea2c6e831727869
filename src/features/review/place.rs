//! The step at which this tab left each of its latest reviews, so that Back and a reload return to it.

use minesweeper_core::Game;
use minesweeper_session::storage::{Page, Storage};

const MOST_KEPT: usize = 10;

/// Two games hardly share all of these.
fn name_of(game: &Game) -> String {
    let last = game.moves().last().map(|timed| timed.to_string()).unwrap_or_default();
    format!("{} {} {last}", game.board(), game.moves().len())
}

fn places(storage: &Storage) -> Vec<(String, usize)> {
    storage.page_state(Page::Review).unwrap_or_default()
}

pub fn recall(storage: &Storage, game: &Game) -> Option<usize> {
    let name = name_of(game);
    places(storage).into_iter().find(|(other, _)| *other == name).map(|(_, step)| step)
}

pub fn remember(storage: &Storage, game: &Game, step: usize) {
    let name = name_of(game);
    let mut places = places(storage);
    places.retain(|(other, _)| *other != name);
    places.insert(0, (name, step));
    places.truncate(MOST_KEPT);
    storage.set_page_state(Page::Review, &places);
}
