//! Undo, the aids and no-flags play: what they do to a game, to its bests and to other tabs.

use minesweeper_core::{Budget, Cell, Ground, Position, Shape, Status};
use minesweeper_engine::seeded;
use minesweeper_learn::Query;
use minesweeper_words as words;
use rand::RngExt;

use super::browser::{Browser, Tab, wall};
use crate::{
    effect::Effect,
    game::{aids::Aids, setup::Origin},
    input::gesture::Gesture,
    settings::Settings,
};

const WALL_OPENED: [&str; 5] = ["0001##", "0001##", "0002##", "0001##", "0001##"];

impl Tab {
    fn set(&mut self, edit: fn(&mut Settings)) -> &mut Self {
        self.session.change_settings(edit);
        self
    }

    fn mark(&mut self, cell: &str) -> &mut Self {
        self.session.gesture(Gesture::Flag, cell.parse().unwrap());
        self
    }

    fn status(&self) -> Status {
        self.session.summary().status
    }
}

fn begun(browser: &Browser) -> Tab {
    let mut tab = browser.open("board=expert");
    tab.play("oO8");
    tab
}

#[test]
fn undo_takes_back_one_change_at_a_time_but_not_the_first_open() {
    let mut tab = Browser::default().open(&wall());
    assert!(!tab.play("oA1").session.summary().can_undo);
    tab.play("fE2 oE1 oA1 cD3");
    tab.session.undo();
    assert_eq!((tab.rows()[0].as_str(), tab.rows()[1].as_str(), tab.moves()), ("0001##", "0001F#", 2));
    tab.session.undo();
    tab.session.undo();
    assert_eq!((tab.rows(), tab.moves()), (WALL_OPENED.map(String::from).to_vec(), 1));
}

#[test]
fn an_undone_loss_goes_on_with_its_clock_survives_a_reload_and_sets_no_best() {
    let browser = Browser::default();
    let mut tab = begun(&browser);
    let before = tab.rows();
    browser.wait(4000);
    tab.finish(Ground::Mine);
    browser.wait(9000);
    tab.session.undo();
    browser.wait(1000);
    assert_eq!((tab.status(), tab.session.clock()), (Status::Playing, (5000, true)));
    tab.reload();
    assert_eq!((tab.rows(), tab.listed()), (before, vec!["30x16/99 1".to_owned()]));
    tab.finish(Ground::Safe);
    tab.session.undo();
    assert_eq!(
        (tab.status(), tab.session.summary().origin, browser.shared().scores),
        (Status::Won, Origin::Helped, 0)
    );
}

#[test]
fn a_set_layout_lost_on_its_first_move_can_be_undone() {
    let mut tab = Browser::default().open(&wall());
    tab.play("oE2").session.undo();
    tab.reload();
    assert_eq!((tab.status(), tab.moves()), (Status::Playing, 0));
}

#[test]
fn another_tab_follows_an_undo_and_does_not_undo_a_move_that_it_has_not_shown() {
    let browser = Browser::default();
    let mut first = browser.open(&wall());
    first.play("oA1 fE4");
    let mut second = browser.open("");
    first.play("oE2");
    second.session.undo();
    assert_eq!(second.status(), Status::Lost);
    first.session.undo();
    second.session.storage_changed();
    assert_eq!((second.status(), second.rows()), (Status::Playing, first.rows()));
    second.session.undo();
    first.play("fE2");
    assert_eq!((first.rows()[1].as_str(), first.rows()[3].as_str()), ("0001F#", "0001##"));
    assert_eq!(second.listed(), ["6x5/2 2"]);
}

#[test]
fn a_tab_that_was_reviewing_does_not_undo_the_move_that_replaced_its_loss() {
    let browser = Browser::default();
    let mut first = browser.open(&wall());
    first.play("oA1 oE2").session.set_reviewing(true);
    let mut second = browser.open("");
    second.session.undo();
    second.play("oF1");
    first.session.set_reviewing(false);
    first.session.undo();
    assert_eq!(first.rows()[0], "0001#1");
}

#[test]
fn an_aids_moves_are_undone_with_the_players_even_once_it_is_off_and_never_after_a_first_open() {
    let mut tab = Browser::default().open(&wall());
    tab.set(|settings| settings.aids.flag_forced = true).play("oA1 oE1");
    tab.set(|settings| settings.aids.flag_forced = false).session.undo();
    assert_eq!(tab.rows(), WALL_OPENED);

    let mut tab = Browser::default().open("board=5x2/2&mines=hAA");
    tab.set(|settings| settings.aids.flag_forced = true).play("oA1").session.undo();
    assert_eq!((tab.rows(), tab.session.summary().can_undo), (vec!["02F##".into(), "02F##".into()], false));
}

#[test]
fn a_question_mark_goes_with_an_undo_and_at_the_end() {
    let mut tab = Browser::default().open(&wall());
    tab.set(|settings| settings.aids.question_marks = true).play("oA1").mark("E2").mark("E2");
    tab.session.undo();
    tab.session.undo();
    assert_eq!(tab.session.questions(), []);
    tab.mark("E2").mark("E2").finish(Ground::Safe);
    assert_eq!(tab.session.questions(), []);
}

#[test]
fn a_win_in_one_tab_outlasts_an_undo_that_it_had_not_seen() {
    let browser = Browser::default();
    let mut first = browser.open(&wall());
    first.play("oA1 fE2");
    let mut second = browser.open("");
    browser.shared().lags = true;
    second.session.undo();
    first.finish(Ground::Safe);
    browser.shared().lags = false;
    second.session.storage_changed();
    assert_eq!((second.status(), second.listed().len()), (Status::Won, 0));
}

#[test]
fn ranked_play_has_no_undo_and_keeps_its_flags() {
    let mut tab = Browser::default().open("board=expert&ranked=1");
    tab.set(|settings| settings.no_flags = true).play("oO8").mark("A1").session.undo();
    assert_eq!((tab.moves(), tab.session.summary().can_undo), (2, false));
}

#[test]
fn with_no_flags_none_is_placed_or_counted_and_a_tap_opens() {
    let mut tab = Browser::default().open(&wall());
    tab.session.set_flag_mode(true);
    tab.mark("E4").set(|settings| settings.no_flags = true).mark("E2").mark("E4");
    tab.session.gesture(Gesture::Primary, "A1".parse().unwrap());
    assert_eq!((tab.rows(), tab.moves()), (WALL_OPENED.map(String::from).to_vec(), 3));
    tab.session.gesture(Gesture::Held, "F1".parse().unwrap());
    assert_eq!(tab.rows()[0], "0001#1");
}

#[test]
fn a_question_mark_follows_a_flag_is_kept_and_costs_no_move_or_best() {
    let mut tab = begun(&Browser::default());
    let cell = tab.layout().unwrap().cells_with(Ground::Mine).next().unwrap();
    let name = cell.to_string();
    tab.set(|settings| settings.aids.question_marks = true).mark(&name).mark(&name).reload();
    assert_eq!((tab.session.questions(), tab.moves()), (vec![cell], 3));
    tab.mark(&name).reload();
    assert_eq!(
        (tab.session.questions(), tab.moves(), tab.session.summary().origin),
        (vec![], 3, Origin::Fresh)
    );
}

#[test]
fn a_chord_that_cannot_fire_says_why_until_the_next_move() {
    let mut tab = Browser::default().open(&wall());
    let mut chord_refusal = |moves| {
        let shown = tab.play(moves).solve().into_iter().find_map(|effect| match effect {
            Effect::ChordRefused { neighbours, .. } => {
                Some(neighbours.iter().map(Cell::to_string).collect::<String>())
            }
            _ => None,
        });
        (tab.words(), shown.unwrap_or_default())
    };
    assert_eq!(
        chord_refusal("oA1 cD1"),
        ("D1 needs 1 more flag before it can open its neighbours.".into(), "E1E2".into())
    );
    assert_eq!(chord_refusal("fE1 fE2 fE3 cD2"), ("D2 has 2 flags too many.".into(), "E1E2E3".into()));
    assert_eq!(chord_refusal("fE1 cA1"), (String::new(), String::new()));
}

#[test]
fn an_aid_helps_only_once_it_has_moved_and_a_flag_taken_off_stays_off() {
    let mut tab = Browser::default().open(&wall());
    tab.set(|settings| settings.aids.flag_forced = true).play("oA1");
    assert_eq!(tab.moves(), 1);
    assert_eq!(tab.play("oE1").rows()[1], "0001F#");
    assert_eq!(tab.mark("E2").rows()[1], "0001##");
}

#[test]
fn aids_leave_nothing_forced_never_err_and_are_undone_with_the_move_that_set_them_off() {
    let aids = Aids { flag_forced: true, open_satisfied: true, ..Aids::default() };
    for seed in 0..40 {
        let (browser, mut chance) = (Browser::default(), seeded(seed));
        let mut tab =
            browser.open(if seed % 2 == 0 { "board=intermediate" } else { "board=hex6/25&hint_tiles=1" });
        tab.session.change_settings(|settings| settings.aids = aids);
        let layout = tab.play("oG7").layout();
        let mut own_moves = 1;
        while let (Some(layout), Status::Playing) = (&layout, tab.status()) {
            let position = tab.session.mode().position().clone();
            assert!(
                position.grid().cells().all(|cell| aids.moves_at(&position, cell).is_empty()),
                "seed {seed}"
            );
            assert_eq!(
                tab.session.summary().origin == Origin::Helped,
                tab.moves() > own_moves || own_moves > 1
            );
            let is_left = |&cell: &Cell| position.tiles()[cell].is_covered() && !layout.is_mine(cell);
            let left: Vec<Cell> = position.grid().cells().filter(is_left).collect();
            let open = format!("o{}", left[chance.random_range(0..left.len())]);
            if tab.play(&open).status() == Status::Playing {
                tab.session.undo();
                assert_eq!(tab.rows(), position.rows(), "seed {seed}");
                tab.play(&open);
            }
            own_moves += 1;
        }
        assert_eq!((tab.status(), browser.shared().scores), (Status::Won, 0), "seed {seed}");
    }
}

#[test]
fn a_hint_on_a_turned_board_names_the_place_that_it_would_on_that_board() {
    let nudge = |column: usize, row: usize, is_turned| {
        // The one covered cell without a mine lies among open ones; the mine is in the far corner.
        let mut rows = vec![vec!['0'; 9]; 9];
        rows[row][column] = '#';
        let (x, y) = (if column < 4 { 8 } else { 0 }, if row < 4 { 8 } else { 0 });
        for (dx, dy) in [(1, 0), (0, 1), (1, 1)] {
            rows[usize::abs_diff(y, dy)][usize::abs_diff(x, dx)] = '1';
        }
        rows[y][x] = '#';
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let position = Position::from_rows(Shape::Square, 1, &rows).unwrap();
        Query::Hint.answer(&position, &mut Budget::new(1_000_000)).unwrap()[0]
            .words_for(is_turned)
            .to_string()
    };
    for (column, row) in [1, 4, 7].into_iter().flat_map(|column| [1, 4, 7].map(|row| (column, row))) {
        assert_eq!(nudge(column, row, true), nudge(8 - row, column, false));
    }
}

#[test]
fn clocks_round_down_and_waits_round_up() {
    assert_eq!(
        [false, true].map(|shows_tenths| words::clock(12_399, shows_tenths).to_string()),
        ["12", "12.3"]
    );
    let waits = [1, 3_540_001, 86_399_000].map(|ms| words::wait(ms).to_string().replace('\u{a0}', " "));
    assert_eq!(waits, ["1 min", "1 h 0 min", "24 h 0 min"]);
}
