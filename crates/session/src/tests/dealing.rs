//! Practice with a solver that answers late or never: dealing, hints and the odds.

use minesweeper_core::{Cell, Ground, Tile};

use super::browser::{Browser, Tab, wall};
use crate::{
    effect::{Effect, JobKind, Mark},
    game::{
        coach::Help,
        message::{Offer, Tone},
        setup::Origin,
    },
    input::gesture::Gesture,
};

#[test]
fn an_ordinary_board_is_dealt_with_no_solver() {
    let mut tab = Browser::default().open("board=easy");
    let effects = tab.play("oE5").session.take_effects();
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Run(..))));
    assert_eq!((tab.moves(), tab.layout().unwrap().cells_with(Ground::Hint).count()), (1, 2));
}

#[test]
fn during_a_search_a_flag_counts_an_open_does_not_and_help_waits() {
    let mut tab = Browser::default().open("board=expert&no_guess=1&seed=1");
    tab.play("oO8 oA1 fB1").session.ask(Help::Odds);
    assert_eq!(tab.session.mode().pending(), ["O8".parse::<Cell>().unwrap()]);
    let effects = tab.solve();
    assert_eq!((tab.moves(), &tab.rows()[0][..2], tab.session.mode().pending()), (2, "#F", vec![]));
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Risks(risks) if risks.len() == 480)));
}

#[test]
fn a_search_that_ends_without_a_layout_says_why_and_can_settle_for_any() {
    let ends = [
        ("without a guess", (|tab| drop(tab.solve())) as fn(&mut Tab)),
        ("cancelled", |tab| tab.session.cancel(JobKind::Deal)),
        ("could not be loaded", |tab| tab.session.miss_answer(JobKind::Deal)),
    ];
    for (why, end) in ends {
        let mut tab = Browser::default().open("board=2x2/1&no_guess=1");
        end(tab.play("oA1"));
        assert_eq!((tab.words().contains(why), tab.moves()), (true, 0));
        tab.session.take_offer(Offer::AllowGuesses);
        assert_eq!(
            (tab.rows(), tab.session.summary().setup.no_guess),
            (vec!["1#".into(), "##".into()], None)
        );
    }
}

#[test]
fn a_layout_that_comes_after_another_tab_has_dealt_is_dropped() {
    let browser = Browser::default();
    let mut first = browser.open("board=expert&no_guess=1");
    first.play("fA1");
    let mut second = browser.open("");
    first.play("oO8");
    second.play("oC3").solve();
    first.solve();
    assert_eq!((first.moves(), first.layout()), (2, second.layout()));
}

#[test]
fn presses_of_hint_made_while_the_solver_works_all_count() {
    let mut tab = Browser::default().open(&wall());
    tab.play("oA1");
    (0..3).for_each(|_| tab.session.ask(Help::Hint));
    let Some(Effect::Mark(marks)) = tab.solve().pop() else { panic!("no marks") };
    let &(cell, mark) = marks.last().unwrap();
    assert_eq!((mark, tab.session.mode().position().tiles()[cell]), (Mark::Safe, Tile::Covered));
    assert_eq!(tab.session.summary().message.tone, Tone::Hint { has_more: false });
}

#[test]
fn help_costs_the_best_in_every_tab_but_only_once_it_is_shown() {
    for (help, kind) in [(Help::Hint, JobKind::Hint), (Help::Odds, JobKind::Odds)] {
        let browser = Browser::default();
        let mut first = browser.open("board=expert");
        first.play("oO8").session.ask(help);
        first.session.take_effects();
        first.session.miss_answer(kind);
        let summary = first.session.summary();
        assert_eq!((summary.message.offers, summary.origin), (vec![Offer::AskAgain(help)], Origin::Fresh));

        let mut second = browser.open("");
        first.session.ask(help);
        first.solve();
        second.finish(Ground::Safe);
        assert_eq!((second.session.summary().origin, browser.shared().scores), (Origin::Helped, 0));
    }
}

#[test]
fn a_board_that_cannot_be_hard_says_so_and_can_settle_for_an_easier_one() {
    let mut tab = Browser::default().open("board=4x4/1&min_logic=deep");
    tab.play("oA1").solve();
    assert_eq!((tab.session.summary().message.offers, tab.moves()), (vec![Offer::AllowEasier], 0));
    tab.session.take_offer(Offer::AllowEasier);
    tab.solve();
    let setup = tab.session.summary().setup;
    assert_eq!((tab.moves(), setup.min_logic, setup.no_guess.is_some()), (1, None, true));
}

#[test]
fn why_answers_for_a_cell_without_opening_it_and_counts_as_help() {
    let mut tab = Browser::default().open("board=expert");
    tab.play("oO8").session.ask(Help::Why);
    assert_eq!(tab.session.summary().origin, Origin::Fresh);
    let mine = tab.layout().unwrap().cells_with(Ground::Mine).next().unwrap();
    tab.session.gesture(Gesture::Primary, mine);
    let is_marked =
        |effect: &Effect| matches!(effect, Effect::Mark(marks) if marks.last() == Some(&(mine, Mark::Mine)));
    assert!(tab.solve().iter().any(is_marked));
    assert_eq!((tab.moves(), tab.session.summary().origin), (1, Origin::Helped));
    tab.session.set_flag_mode(true);
    tab.session.gesture(Gesture::Primary, mine);
    assert_eq!((tab.moves(), tab.session.summary().asks_why), (2, false));
}
