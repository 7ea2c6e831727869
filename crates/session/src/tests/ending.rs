//! The notes that a session leaves for Progress.

use minesweeper_core::{Ground, Status};

use super::browser::{Browser, Tab, wall};
use crate::{endings::MOST_WAITING, setup::Origin};

fn noted(tab: &mut Tab) -> Vec<(Status, Origin)> {
    let device = tab.session.device.clone();
    let notes = tab.session.endings().waiting(&*device);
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
fn notes_wait_until_they_are_taken_but_only_so_many() {
    let browser = Browser::default();
    let mut tab = browser.open("board=expert");
    for _ in 0..MOST_WAITING + 3 {
        browser.wait(1);
        tab.play("oE5").session.play_again();
    }
    let device = tab.session.device.clone();
    for (were_taken, left) in [(false, MOST_WAITING), (true, 0)] {
        let notes = tab.session.endings().waiting(&*device);
        tab.session.endings().settle(&*device, &notes, were_taken);
        assert_eq!(noted(&mut tab).len(), left);
    }
}
