//! The notes that a session leaves for Progress.

use minesweeper_core::{Ground, Status};

use super::browser::{Browser, Tab, wall};
use crate::{
    game::setup::Origin,
    library::endings::{MOST_WAITING, are_near_limit},
};

fn noted(tab: &mut Tab) -> Vec<(Status, Origin)> {
    let notes = tab.session.ended_games();
    notes.iter().filter_map(|note| note.read()).map(|ending| (ending.status, ending.origin)).collect()
}

#[test]
fn a_win_a_loss_and_a_game_given_up_are_each_noted_once_and_outlast_the_tab() {
    let browser = Browser::default();
    let mut tab = browser.open("board=expert");
    for ground in [Ground::Safe, Ground::Mine] {
        tab.play("oE5").finish(ground);
        browser.wait(1);
        tab.reload();
        tab.session.play_again();
    }
    tab.play("oE5").session.play_again();
    // With nothing opened it was no game.
    tab.play("fE5").session.play_again();
    tab.close();
    let mut statuses: Vec<Status> =
        noted(&mut browser.open("")).into_iter().map(|(status, _)| status).collect();
    statuses.sort_by_key(|status| format!("{status:?}"));
    assert_eq!(statuses, [Status::Lost, Status::Playing, Status::Won]);
}

#[test]
fn with_storage_full_the_tab_holds_the_notes() {
    let browser = Browser::default();
    browser.shared().is_full = true;
    let mut tab = browser.open(&wall());
    tab.finish(Ground::Safe);
    assert_eq!(noted(&mut tab), [(Status::Won, Origin::Known)]);
}

#[test]
fn notes_wait_until_they_are_taken_and_are_near_their_limit_long_before_one_goes() {
    let browser = Browser::default();
    let mut tab = browser.open("board=expert");
    tab.play("oE5").session.play_again();
    let (_, text) =
        browser.shared().items.clone().into_iter().find(|(key, _)| key.contains("ended.")).unwrap();
    for (padding, most) in [(0, MOST_WAITING), (20_000 - text.len(), 100)] {
        let mut wait = |count: usize| {
            let note =
                |date| (format!("minesweeper.ended.{date:05}.id"), text.clone() + &" ".repeat(padding));
            browser.shared().items = (0..count).map(note).collect();
            let notes = tab.session.ended_games();
            tab.session.ended_games_handed_over(&notes, false);
            (are_near_limit(&notes), browser.shared().items.len())
        };
        assert_eq!(
            [most / 2, most * 9 / 10, most + 3].map(&mut wait),
            [(false, most / 2), (true, most * 9 / 10), (true, most)]
        );
    }
    let notes = tab.session.ended_games();
    tab.session.ended_games_handed_over(&notes, true);
    assert_eq!(noted(&mut tab), []);
}
