//! The library of games: what a visit resumes, what tabs do to each other, and the limit.

use minesweeper_core::{Ground, Status};
use minesweeper_protocol::games::MOST_UNFINISHED;

use super::browser::{Browser, Tab, wall};
use crate::{
    game::{setup::Origin, summary::Stage},
    library::MOST_WITH_BARELY_BEGUN,
};

fn begun(browser: &Browser, query: &str) -> Tab {
    let mut tab = browser.open(query);
    tab.play("oA1");
    tab
}

#[test]
fn a_link_finished_in_a_second_tab_leaves_the_first_game_to_resume() {
    let browser = Browser::default();
    let (first, mut second) = (begun(&browser, "board=intermediate"), begun(&browser, &wall()));
    let rows = first.rows();
    second.finish(Ground::Safe);
    first.close();
    second.close();
    assert_eq!(browser.open("").rows(), rows);
}

#[test]
fn a_stale_tab_plays_on_from_the_moves_of_the_other() {
    let browser = Browser::default();
    let (mut first, mut second) = (begun(&browser, &wall()), browser.open(""));
    first.play("fE1 fE2 fE3 fE4 fE5");
    second.play("fF1");
    first.reload();
    assert_eq!(first.rows(), ["0001FF", "0001F#", "0002F#", "0001F#", "0001F#"]);
    assert_eq!(first.listed(), ["6x5/2 7"]);
}

#[test]
fn a_game_lost_in_one_tab_is_over_in_the_other() {
    let browser = Browser::default();
    let (mut first, mut second) = (begun(&browser, &wall()), browser.open(""));
    first.play("oE2");
    second.play("oE1");
    assert_eq!((second.session.summary().status, second.rows()), (Status::Lost, first.rows()));
}

#[test]
fn the_flag_switch_outlasts_a_reload_and_a_closed_tab_but_follows_no_other_tab() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(""), browser.open(""));
    first.session.set_flag_mode(true);
    [&mut first, &mut second].into_iter().for_each(Tab::reload);
    assert_eq!(
        [first, second, browser.open("")].map(|tab| tab.session.summary().flag_mode),
        [true, false, true]
    );
}

#[test]
fn a_replaced_game_stays_after_the_first_move_and_is_continued_with_its_clock() {
    let browser = Browser::default();
    let mut tab = begun(&browser, &wall());
    browser.wait(7000);
    tab.session.play_again();
    assert_eq!(tab.words(), "You left a game unfinished.");
    tab.play("fA1");
    browser.wait(60_000);
    assert_eq!((tab.session.summary().can_go_back, tab.listed().len()), (false, 2));
    let left = tab.session.unfinished().remove(1);
    tab.session.resume(&left);
    assert_eq!((&*tab.rows()[0], tab.session.clock()), ("0001##", (7000, true)));
    assert_eq!(tab.listed().len(), 2);
}

#[test]
fn a_visit_does_not_bring_back_a_game_that_the_player_set_aside() {
    let browser = Browser::default();
    let mut tab = begun(&browser, "board=expert");
    tab.session.play_again();
    tab.play("oA1").finish(Ground::Mine);
    let mut later = browser.open("");
    assert_eq!(
        (later.session.summary().stage, later.listed()),
        (Stage::Result, vec!["30x16/99 1".to_owned()])
    );
}

#[test]
fn two_tabs_opened_on_an_untouched_board_play_games_of_their_own() {
    let browser = Browser::default();
    let mut first = browser.open("");
    first.session.play_again();
    let mut second = browser.open("");
    first.play("fA1");
    second.play("fB1 fC1");
    assert_eq!(first.listed(), ["10x10/15 2", "10x10/15 1"]);
}

#[test]
fn a_discarded_game_stays_gone_unless_that_is_undone() {
    let browser = Browser::default();
    let mut tab = begun(&browser, &wall());
    let listed = tab.session.unfinished().remove(0);
    let discarded = tab.session.discard(&listed);
    tab.reload();
    assert_eq!((tab.moves(), tab.session.summary().can_go_back, tab.listed().len()), (0, false, 0));
    tab.session.undo_discard(discarded);
    assert_eq!(browser.open("").listed(), ["6x5/2 1"]);
}

/// Begins a game with this many moves, and gives the moves of all that are unfinished, the oldest first.
fn add(tab: &mut Tab, flags: usize) -> Vec<u32> {
    tab.session.play_again();
    tab.play(&vec!["fA1"; flags].join(" "));
    tab.session.unfinished().iter().rev().map(|saved| saved.state.moves).collect()
}

#[test]
fn past_twenty_only_a_barely_begun_game_makes_room() {
    let tab = &mut Browser::default().open("");
    for flags in [7, 8, 1].into_iter().chain([6; MOST_WITH_BARELY_BEGUN - 3]) {
        add(tab, flags);
    }
    assert_eq!(add(tab, 1)[..3], [7, 8, 6]);
    let moves = add(tab, 2);
    assert_eq!((&moves[..2], &moves[19..]), (&[7, 8][..], &[1, 2][..]));
}

#[test]
fn at_the_limit_the_player_is_told_which_game_a_first_move_will_drop() {
    let tab = &mut Browser::default().open("");
    for flags in [9, 6].into_iter().chain([7; MOST_UNFINISHED - 3]) {
        add(tab, flags);
    }
    tab.session.play_again();
    assert_eq!(tab.words(), "You left a game unfinished.");
    assert_eq!(add(tab, 5).len(), MOST_UNFINISHED);
    tab.session.play_again();
    assert!(tab.words().ends_with("A move drops the shortest, of 6 moves."), "{}", tab.words());
    let moves = add(tab, 8);
    assert_eq!((&moves[..2], &moves[MOST_UNFINISHED - 2..]), (&[9, 7][..], &[5, 8][..]));
}

#[test]
fn finished_games_do_not_pile_up_and_one_that_a_tab_slept_through_sets_no_best() {
    let browser = Browser::default();
    let (mut sleeper, mut busy) = (begun(&browser, "board=expert"), browser.open(""));
    for _ in 0..30 {
        busy.finish(Ground::Mine);
        busy.session.play_again();
        busy.play("oA1");
    }
    assert_eq!(browser.shared().items.keys().filter(|key| key.starts_with("minesweeper.games.")).count(), 11);
    sleeper.finish(Ground::Safe);
    assert_eq!((sleeper.session.summary().origin, browser.shared().scores), (Origin::Helped, 0));
}

#[test]
fn two_moves_made_before_either_tab_sees_the_other_are_both_kept() {
    let browser = Browser::default();
    let (mut first, mut second) = (begun(&browser, &wall()), browser.open(""));
    browser.shared().lags = true;
    first.play("fE1");
    second.play("fE2 fE3");
    let mut listed = browser.open("").listed();
    listed.sort();
    assert_eq!(listed, ["6x5/2 2", "6x5/2 3"]);
}

#[test]
fn with_storage_full_the_player_is_told_and_a_reload_still_keeps_the_game() {
    let browser = Browser::default();
    let mut tab = begun(&browser, &wall());
    browser.shared().is_full = true;
    tab.play("fE2");
    assert!(tab.words().contains("closing the tab will lose the game"));
    tab.reload();
    assert_eq!((tab.moves(), browser.open("").moves()), (2, 1));
    browser.shared().is_full = false;
    tab.play("fE4");
    assert_eq!((tab.words(), browser.open("").moves()), (String::new(), 3));
}

#[test]
fn a_damaged_copy_is_set_aside_and_spares_the_other_games() {
    let browser = Browser::default();
    begun(&browser, &wall());
    let (key, text) =
        browser.shared().items.clone().into_iter().find(|(key, _)| key.contains("games.")).unwrap();
    begun(&browser, "board=expert");
    let damaged = text.replace("\"moves\":1", "\"moves\":9");
    browser.shared().items.insert(key.clone(), damaged.clone());
    assert_eq!(browser.open("").listed(), ["30x16/99 1"]);
    assert_eq!(browser.shared().items[&format!("{key}.damaged")], damaged);
}

#[test]
fn with_storage_full_a_replaced_game_is_still_there_and_can_set_a_best() {
    let browser = Browser::default();
    browser.shared().is_full = true;
    let mut tab = begun(&browser, "board=expert");
    tab.play("fA1").session.play_again();
    tab.session.go_back();
    assert_eq!(tab.moves(), 2);
    browser.shared().is_full = false;
    tab.finish(Ground::Safe);
    assert_eq!(browser.shared().scores, 1);
}

#[test]
fn a_look_at_another_tab_does_not_undo_a_discard_nor_an_undone_discard_cost_a_best() {
    let browser = Browser::default();
    let (mut first, mut second) = (begun(&browser, "board=expert"), browser.open(""));
    let listed = second.session.unfinished().remove(0);
    let discarded = second.session.discard(&listed);
    first.session.set_visible(false);
    assert_eq!(second.listed().len(), 0);
    second.session.undo_discard(discarded);
    first.finish(Ground::Safe);
    assert_eq!(browser.shared().scores, 1);
}

#[test]
fn a_tab_that_has_erased_everything_stores_none_of_it_again() {
    let browser = Browser::default();
    let mut tab = begun(&browser, "board=expert");
    tab.session.change_settings(|settings| settings.sound = true);
    browser.shared().items.insert("another program".into(), String::new());
    tab.session.erase_everything();
    tab.session.set_visible(false);
    assert_eq!((tab.moves(), tab.listed().len(), tab.session.preferences().settings().sound), (0, 0, false));
    assert_eq!((tab.board(), browser.shared().items.len()), ("10x10/15".to_owned(), 1));
}
