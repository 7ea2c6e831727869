//! Which wins set a best, and what the player has earned while storage is full.

use minesweeper_core::{Action, Deal, Game, Ground, Layout};
use minesweeper_engine::seeded;

use super::browser::{Browser, Tab};
use crate::{
    game::setup::Setup,
    library::saved::{SavedGame, SavedState},
    records::{bests, course::Course},
    storage::{Device, Key, StorageArea},
};

/// Wins a game on a random layout of the board that `fits`, as if the page had dealt it.
fn win(tab: &mut Tab, board: &str, hint_tiles: u16, fits: impl Fn(&Layout) -> bool) {
    let (board, mut rng): (minesweeper_core::Board, _) = (board.parse().unwrap(), seeded(1));
    let deal = Deal::new(board, board.grid().centre()).hint_tiles(hint_tiles);
    let layout = std::iter::repeat_with(|| deal.draw_ordinary(&mut rng).unwrap()).find(fits).unwrap();
    let state = SavedState::of(&Game::with_layout(layout));
    let saved = SavedGame { state, ..SavedGame::new("dealt".into(), Setup::practice(board, false)) };
    tab.session.storage().write(StorageArea::Tab, Key::CurrentGame, &saved);
    tab.recover();
    tab.session.play(Action::Open.at(board.grid().centre()));
    if tab.layout().is_some() {
        tab.finish(Ground::Safe);
    }
}

fn with_bbbv(bbbv: u16) -> impl Fn(&Layout) -> bool {
    move |layout| layout.difficulty().bbbv == bbbv
}

#[test]
fn a_win_under_the_floor_sets_no_best_and_says_so_after_a_reload() {
    for (board, floor) in [("hex4/8", 2), ("10x10/15", 10), ("16x16/40", 30), ("6x6/3", 2)] {
        let mut tab = Browser::default().open("");
        for (bbbv, bests) in [(floor - 1, 0), (floor, 1)] {
            win(&mut tab, board, 0, with_bbbv(bbbv));
            tab.reload();
            let is_too_easy = tab.session.mode().finished().unwrap().is_too_easy;
            assert_eq!(
                (bests::all(&tab.session.storage()).len(), is_too_easy),
                (bests, bests == 0),
                "{board} {bbbv}"
            );
        }
    }
}

#[test]
fn a_first_tap_that_hint_tiles_carry_over_the_whole_board_sets_no_best() {
    let mut tab = Browser::default().open("");
    win(&mut tab, "hex4/8", 2, |layout| {
        let mut game = Game::with_layout(layout.clone());
        game.play(Action::Open.at(layout.start().unwrap()), 0).unwrap();
        layout.difficulty().bbbv > 1 && game.status() == minesweeper_core::Status::Won
    });
    assert_eq!(bests::all(&tab.session.storage()), []);
}

#[test]
fn a_stored_best_of_one_move_gives_way_to_the_next_win_and_no_import_brings_it_back() {
    let mut tab = Browser::default().open("");
    let stored = r#"{"version":1,"data":[{"board":"hex4/8","hint_tiles":false,"no_guess":null,"time_ms":0,"moves":1}]}"#;
    tab.device.write(StorageArea::Shared, "minesweeper.bests", stored);
    let first_tap = bests::all(&tab.session.storage());
    win(&mut tab, "hex4/8", 0, with_bbbv(8));
    assert!(tab.session.mode().finished().unwrap().new_bests.moves);
    bests::merge(&tab.session.storage(), &first_tap);
    assert_eq!(
        bests::all(&tab.session.storage()).iter().map(|best| best.moves).collect::<Vec<_>>(),
        [tab.moves()]
    );
}

#[test]
fn on_full_storage_a_lesson_and_a_best_stay_in_the_tab_until_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    assert!(Course::change(&tab.session.storage(), |course| course.finish("a")));
    browser.shared().is_full = true;
    assert!(!Course::change(&tab.session.storage(), |course| course.finish("b")));
    win(&mut tab, "hex4/8", 0, with_bbbv(8));
    tab.reload();
    assert_eq!(
        (Course::read(&tab.session.storage()).done.len(), bests::all(&tab.session.storage()).len()),
        (2, 1)
    );
    assert!(!Course::save_again(&tab.session.storage()));
    browser.shared().is_full = false;
    assert!(Course::save_again(&tab.session.storage()));
    bests::save_again(&tab.session.storage());
    let other = browser.open("");
    assert_eq!(
        (Course::read(&other.session.storage()).done, bests::all(&other.session.storage()).len()),
        (vec!["a".into(), "b".into()], 1)
    );
}
