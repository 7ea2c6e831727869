//! The player's choice, and challenges: the game that starts is the one that was shown.

use minesweeper_core::{Game, Ground, Logic};
use minesweeper_engine::seeded;
use minesweeper_protocol::site::Site;
use rand::{RngExt, seq::IndexedRandom};

use super::browser::{Browser, Tab, wall};
use crate::{
    choosing::pick::Pick,
    game::{message::Offer, setup::Setup},
};

fn shown(tab: &Tab) -> Setup {
    tab.session.summary().next
}

fn any_pick(rng: &mut impl RngExt) -> Pick {
    let board = ["10x10/15", "30x16/99", "hex4/8", "7x7/5"].choose(rng).unwrap().parse().unwrap();
    match rng.random_range(0..5) {
        0 => Pick::Board(board),
        1 => Pick::Ranked(rng.random()),
        2 => Pick::NoGuess(Logic::ALL.choose(rng).copied().filter(|_| rng.random_ratio(3, 4))),
        3 => Pick::Hard(rng.random()),
        _ => Pick::HintTiles(rng.random::<bool>().then(|| rng.random())),
    }
}

#[test]
fn after_any_presses_the_last_one_shows_and_what_shows_is_what_starts() {
    let (site, rng) = (Site::sample(), &mut seeded(1));
    for query in
        ["", "board=hex4/8", "board=expert&hint_tiles=1", "ranked=1&no_guess=pairs", "daily=hex", &wall()]
    {
        let mut tab = Browser::default().open(query);
        for _ in 0..300 {
            let pick = any_pick(rng);
            tab.session.pick(pick);
            match rng.random_range(0..4) {
                0 => tab.reload(),
                1 => drop(tab.play("fE5")),
                _ => {}
            }
            let (choice, tiles) = (shown(&tab), tab.session.summary().hint_tiles);
            match pick {
                Pick::Board(board) => assert_eq!(choice.board, board),
                Pick::Ranked(ranked) => assert_eq!(choice.ranked, ranked),
                Pick::NoGuess(logic) => assert_eq!(choice.no_guess, logic),
                Pick::Hard(on) => {
                    assert_eq!(choice.min_logic.is_some(), on && choice.no_guess > Some(Logic::Basic))
                }
                Pick::HintTiles(wish) => assert_eq!(tiles, wish),
            }
            assert_eq!(choice.hint_tiles, tiles.unwrap_or(site.usually_has_hint_tiles(choice.board)));
            let is_plain = choice.min_logic.is_none() && choice.no_guess.is_none_or(|it| it == Logic::Deep);
            assert!(!choice.ranked || (is_plain && choice.can_rank(&site)), "{choice:?}");
            if rng.random_ratio(1, 3) {
                tab.session.play_again();
                assert_eq!(tab.session.summary().setup, choice);
            }
        }
    }
}

#[test]
fn an_option_applies_to_a_blank_board_at_once_and_costs_no_game() {
    let mut tab = Browser::default().open("board=expert");
    tab.session.pick(Pick::HintTiles(Some(true)));
    assert!(tab.session.summary().setup.hint_tiles);
    tab.play("oE5").session.pick(Pick::NoGuess(Some(Logic::Pairs)));
    assert_eq!((tab.moves(), tab.session.summary().setup.no_guess), (1, None));
    tab.session.play_again();
    assert_eq!(tab.session.summary().setup.no_guess, Some(Logic::Pairs));
}

#[test]
fn no_retry_link_or_continued_game_turns_an_option_off() {
    let mut tab = Browser::default().open("board=expert");
    let layout = tab.play("oE5").layout().unwrap();
    let first = tab.session.unfinished().remove(0);
    tab.session.pick(Pick::NoGuess(Some(Logic::Deep)));
    tab.session.pick(Pick::Ranked(true));
    let choice = shown(&tab);
    for _ in 0..3 {
        tab.session.practise(&Game::with_layout(layout.clone()));
        tab.finish(Ground::Mine);
        assert_eq!(shown(&tab), choice);
    }
    tab.visit(&crate::choosing::request::link_to(&layout)[2..]);
    assert_eq!(shown(&tab), choice);
    tab.session.go_back();
    assert_eq!(shown(&tab), choice);
    tab.visit(&wall());
    assert_eq!(shown(&tab), choice, "a board that cannot be ranked");
    tab.session.resume(&first);
    assert_eq!((tab.moves(), shown(&tab)), (1, choice));
}

#[test]
fn a_challenge_opened_in_mid_game_shows_its_time_and_outlasts_going_back() {
    let (browser, link) = (Browser::default(), format!("{}&beat=12345", wall()));
    let mut tab = browser.open("board=expert");
    tab.play("oE5").visit(&link);
    let is_shown = |tab: &Tab| tab.words().contains("under 12.345");
    assert!(is_shown(&tab));
    assert_eq!(tab.session.summary().message.offers, [Offer::GoBack { is_topic: false }]);
    tab.session.go_back();
    assert_eq!((tab.moves(), tab.listed()), (1, vec!["30x16/99 1".to_owned(), "6x5/2 0".to_owned()]));
    tab.session.go_back();
    assert!(is_shown(&tab));

    // The link leads to the one that is kept, and playing it leaves no copy.
    let mut later = browser.open(&link);
    assert!(is_shown(&later));
    later.finish(Ground::Safe);
    assert_eq!((later.session.beat_ms(), later.listed()), (Some(12_345), vec!["30x16/99 1".to_owned()]));
}

#[test]
fn a_game_that_a_later_visit_resumes_brings_no_old_options_back() {
    let browser = Browser::default();
    let mut tab = browser.open("board=expert");
    tab.play("oE5").visit(&wall());
    tab.session.pick(Pick::NoGuess(Some(Logic::Deep)));
    tab.finish(Ground::Safe);
    let later = browser.open("");
    let choice = shown(&later);
    assert_eq!(
        (later.moves(), choice.board, choice.no_guess),
        (1, later.session.summary().setup.board, Some(Logic::Deep))
    );
}
