//! The bodies of the fuzz targets in `fuzz/`, one for each parser. Each takes any text, uses what
//! it reads as the program would, panics if that does not survive a round trip, and otherwise says
//! whether the text was accepted.

use minesweeper_core::{Board, Cell, Game, Layout, Position, Shape};
use minesweeper_protocol::{games::MoveRequest, record::Record, site::Site};

use crate::{
    choosing::request::{Request, link_to},
    game::mode::Mode,
    library::saved::SavedGame,
    storage,
};

pub fn board(text: &str) -> bool {
    text.parse::<Board>().inspect(|&board| assert_eq!(board.to_string().parse(), Ok(board))).is_ok()
}

pub fn cell(text: &str) -> bool {
    text.parse::<Cell>().inspect(|&cell| assert_eq!(cell.to_string().parse(), Ok(cell))).is_ok()
}

/// One row to a line, read as a layout and as a position of either shape.
pub fn rows(text: &str) -> bool {
    let (rows, mut accepted) = (text.lines().collect::<Vec<_>>(), false);
    for shape in [Shape::Square, Shape::Hex] {
        if let Ok(layout) = Layout::from_rows(shape, &rows) {
            assert_eq!(Layout::from_rows(shape, &layout.rows()), Ok(layout));
            accepted = true;
        }
        if let Ok(position) = Position::from_rows(shape, 2, &rows) {
            assert_eq!(Position::from_rows(shape, 2, &position.rows()), Ok(position));
            accepted = true;
        }
    }
    accepted
}

pub fn share_link(query: &str) -> bool {
    let read = |query: &str| Request::read(&Site::sample(), query).ok();
    let Some(request) = read(query) else { return false };
    if let Some(layout) = &request.layout {
        assert_eq!(read(link_to(layout).trim_start_matches("/?")).as_ref(), Some(&request));
    }
    true
}

pub fn saved_game(text: &str) -> bool {
    let Some(saved) = SavedGame::parse(text) else { return false };
    assert!(saved.covers(&saved));
    let again = Mode::of(&saved).to_saved(saved.details);
    assert_eq!(SavedGame::parse(&storage::to_text(&again)), Some(again));
    true
}

/// One message to a line, all for the same game. A refused move must change nothing.
pub fn move_message(text: &str) -> bool {
    let Ok(layout) = Layout::from_rows(Shape::Square, &["...*", ".*..", "...."]) else { return false };
    let mut game = Game::with_layout(layout);
    for request in text.lines().filter_map(|line| serde_json::from_str::<MoveRequest>(line).ok()) {
        let before = Record::of(&game);
        if game.play(request.action.at(request.cell), request.seq).is_err() {
            assert_eq!(Record::of(&game), before);
        }
    }
    !game.moves().is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_is_accepted_and_noise_is_not() {
        let targets = [
            ("board", board as fn(&str) -> bool),
            ("cell", cell),
            ("rows", rows),
            ("share_link", share_link),
            ("saved_game", saved_game),
            ("move_message", move_message),
        ];
        for (name, target) in targets {
            for seed in
                std::fs::read_dir(format!("{}/../../fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
            {
                let path = seed.unwrap().path();
                assert!(target(&std::fs::read_to_string(&path).unwrap()), "{path:?}");
            }
            assert!(!target("board=\u{0}é"), "{name}");
        }
    }
}
