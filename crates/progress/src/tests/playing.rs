//! From a session's games to the history, the win messages and the drills.

use minesweeper_core::{Action, Game, Ground};
use minesweeper_protocol::record::Record;
use minesweeper_session::storage::{Device, StorageArea};

use super::harness::{DAY_MS, Harness, entry};
use crate::*;

/// After A3 the top row is covered, over a 1-2-1 with a 1 on each side.
pub const WALL: [&str; 3] = [".*.*.", ".....", "....."];

#[test]
fn each_win_gets_one_true_message() {
    let mut harness = Harness::new(1);
    let messages = [30, 20, 40, 50, 25, 60].map(|seconds| harness.win(seconds * 1000).unwrap());
    let expected = [
        "Your first win on this board",
        "10.00 s under your old best",
        "3 wins in a row",
        "4 wins in a row",
        "Your second best",
        "6 wins in a row",
    ];
    assert_eq!(messages, expected);
    harness.begin();
    assert_eq!(harness.win(90_000).unwrap(), "7 of 8 won on this board");
    let totals = harness.totals();
    assert_eq!((totals.streak, totals.best_streak, totals.given_up), (1, 6, 1));
    assert_eq!((totals.average_ms(5), totals.average_ms(12)), (Some(53_000), None));
}

#[test]
fn a_game_given_up_has_no_replay_and_counts_once_when_it_is_finished_after_all() {
    let mut harness = Harness::new(1);
    let layout = harness.begin();
    let id = harness.session.game_id();
    harness.session.play_again();
    assert_eq!(harness.ask::<Option<(Entry, Record)>>(Request::Replay(id.clone())), None);
    assert_eq!((harness.totals().played, harness.totals().given_up), (1, 1));
    harness.session.go_back();
    harness.open_all(&layout, Ground::Safe);
    let (entry, replay) = harness.ask::<Option<(Entry, Record)>>(Request::Replay(id)).unwrap();
    assert_eq!((entry.outcome, replay.layout().unwrap().rows()), (GameOutcome::Won, layout.rows()));
    let totals = harness.totals();
    assert_eq!((totals.played, totals.won, totals.given_up), (1, 1, 0));
}

#[test]
fn a_win_after_an_undo_or_on_a_known_layout_is_listed_and_marked_but_sets_no_record() {
    let mut harness = Harness::new(1);
    let layout = harness.begin();
    harness.open_all(&layout, Ground::Mine);
    harness.overview();
    harness.session.undo();
    harness.open_all(&layout, Ground::Safe);
    let helped = (harness.overview().details.unwrap(), harness.latest());
    harness.play(&WALL, "oA3 oA1 oC1 oE1");
    let known = (harness.overview().details.unwrap(), harness.latest());
    for ((details, game), caveat) in [(helped, "with help"), (known, "known layout")] {
        let Totals { played, won, streak, best, .. } = details.totals;
        assert_eq!((played, won, streak, best.len()), (1, 1, 0, 0));
        assert_eq!(game.caveat().unwrap().to_string(), caveat);
    }
}

#[test]
fn a_game_tried_from_a_step_answers_only_for_its_own_moves_and_an_imported_one_for_none() {
    // A1 is a guess that could have been avoided, and B2 a mistake.
    let rows = ["....*", ".*.*.", ".....", "....."];
    let mut original = Harness::new(1);
    original.play(&rows, "oA4 oA1 oB2");
    let (game, slips) =
        (original.session.mode().finished().unwrap().game.clone(), original.overview().drills.now);
    assert_eq!(slips, 2);
    let before_the_loss = Game::replay(game.board(), game.layout().cloned(), &game.moves()[..2]).unwrap();
    let tried = |is_imported: bool, undos: usize, cell: Option<&str>| {
        let mut harness = Harness::new(2);
        if is_imported {
            harness.session.practise_imported(&before_the_loss);
        } else {
            harness.session.practise(&before_the_loss);
        }
        (0..undos).for_each(|_| harness.session.undo());
        cell.into_iter().for_each(|cell| harness.session.play(Action::Open.at(cell.parse().unwrap())));
        harness.session.play_again();
        let overview = harness.overview();
        (overview.tallies.iter().map(|tally| tally.played).sum::<u32>(), overview.drills.now)
    };
    assert_eq!(tried(false, 0, None), (0, 0));
    assert_eq!(tried(false, 0, Some("B2")), (1, 1));
    assert_eq!(tried(false, 1, Some("B2")), (1, 1));
    assert_eq!(tried(true, 0, Some("B2")), (0, 0));
}

#[test]
fn a_released_best_is_among_the_best_ten_even_once_it_is_beaten() {
    let mut harness = Harness::new(1);
    let released = r#"{"version":1,"data":[{"board":"9x9/20","hint_tiles":false,"no_guess":null,"time_ms":25000,"moves":40}]}"#;
    harness.device.write(StorageArea::Shared, "minesweeper.bests", released);
    assert_eq!((harness.totals().played, harness.totals().best[0].time_ms), (0, 25_000));
    assert_eq!(harness.win(20_000).unwrap(), "5.00 s under your old best");
    assert_eq!(harness.totals().best.iter().map(|win| win.time_ms).collect::<Vec<_>>(), [20_000, 25_000]);
}

#[test]
fn losses_are_told_apart_and_only_the_avoidable_become_drills() {
    let cases = [
        (&WALL[..], "oA3 oB1", Loss::Mistake, 1),
        (&["*...", ".*.*", "....", "...."], "oA4 oA1", Loss::AvoidableGuess, 1),
        (&["*.", "..", ".."], "oA3 oA1", Loss::BadLuck, 0),
    ];
    for (rows, moves, loss, drills) in cases {
        let mut harness = Harness::new(1);
        harness.play(rows, moves);
        let overview = harness.overview();
        assert_eq!((harness.latest().loss, overview.drills.now), (Some(loss), drills));
    }
}

#[test]
fn the_same_mistake_twice_is_one_drill_and_the_pattern_missed_most() {
    let mut harness = Harness::new(1);
    harness.play(&WALL, "oA3 fA1 oB1");
    harness.play(&WALL, "oA3 oB1");
    assert_eq!((harness.overview().drills.now, harness.totals().most_missed()), (1, Some(("1-2-1", 2))));
    // The wrong flag is not handed back as a given mine.
    assert_eq!(harness.ask::<Practice>(Request::Practice).next.unwrap().1.rows[0], "#####");
}

#[test]
fn a_drill_comes_back_at_growing_intervals_until_it_is_learnt() {
    let mut harness = Harness::new(1);
    harness.play(&WALL, "oA3 oB1");
    let mut answer = |is_clean| {
        let (id, _) = harness.ask::<Practice>(Request::Practice).next.unwrap();
        // The second is a double tap, or another tab.
        (0..2).for_each(|_| harness.ask(Request::Drilled { id: id.clone(), is_clean }));
        let Practice { due, next, .. } = harness.ask(Request::Practice);
        assert_eq!(next, None);
        harness.wait(due.wait_ms.unwrap_or(100 * DAY_MS));
        due.wait_ms
    };
    let waits = [true, false, true, true, true, true].map(&mut answer);
    assert_eq!(waits, [Some(DAY_MS), Some(600_000), Some(DAY_MS), Some(3 * DAY_MS), Some(7 * DAY_MS), None]);
    assert_eq!(harness.overview().drills, Due { learnt: 1, ..Due::default() });
}

#[test]
fn days_in_a_row_last_until_a_whole_day_is_missed() {
    let mut harness = Harness::new(1);
    for gap in [0, 1, 1, 2, 1] {
        harness.wait(gap * DAY_MS);
        harness.win(1000);
    }
    let mut streaks = |gap| {
        harness.wait(gap * DAY_MS);
        let calendar = harness.overview().calendar;
        (calendar.streak, calendar.best_streak, calendar.played.len())
    };
    assert_eq!([0, 1, 1].map(&mut streaks), [(2, 3, 5), (2, 3, 5), (0, 3, 5)]);
    let late = Day::of(20_814 * DAY_MS - 1, 60);
    assert_eq!((late.to_string().as_str(), late.weekday()), ("2026-12-27", 6));
}

#[test]
fn a_mistake_that_is_undone_is_still_missed_however_the_game_goes_on() {
    for (is_seen_between, ending) in [(true, "oA1 oC1 oE1"), (false, "oA1 oC1 oE1"), (true, "oA1")] {
        let mut harness = Harness::new(1);
        harness.play(&WALL, "oA3 fE1 oB1");
        for moves in ["fA1 oD1", ending] {
            if is_seen_between {
                harness.overview();
            }
            (0..2).for_each(|_| harness.session.undo());
            harness.go_on(moves);
        }
        harness.session.play_again();
        let totals = harness.totals();
        assert_eq!((totals.played, totals.most_missed()), (1, Some(("1-2-1", 2))), "{ending}");
    }
}

#[test]
fn a_first_open_that_passes_over_the_marked_start_is_avoidable_and_no_drill() {
    let layout = minesweeper_core::Layout::from_rows(minesweeper_core::Shape::Square, &WALL).unwrap();
    let mut harness = Harness::new(1);
    harness.session.practise(&Game::with_layout(layout.with_start("A3".parse().ok()).unwrap()));
    harness.go_on("oB1");
    let overview = harness.overview();
    assert_eq!((harness.latest().loss, overview.drills.now), (Some(Loss::AvoidableGuess), 0));
}

#[test]
fn a_win_that_is_too_easy_is_kept_and_counted_but_is_no_best() {
    let mut harness = Harness::new(1);
    let first_tap = r#"{"version":1,"data":[{"board":"9x9/20","hint_tiles":false,"no_guess":null,"time_ms":0,"moves":1}]}"#;
    harness.device.write(StorageArea::Shared, "minesweeper.bests", first_tap);
    let stored = Entry { time_ms: 0, moves: 1, bbbv: 1, ..entry(1, GameOutcome::Won) };
    harness.store_entries(
        &[stored, Entry { time_ms: 400, is_too_easy: true, ..entry(2, GameOutcome::Won) }],
        None,
    );
    harness.win(30_000);
    let Totals { won, streak, best, latest, .. } = harness.totals();
    assert_eq!((won, streak, best[0].time_ms, best.len(), latest.len()), (3, 3, 30_000, 1, 1));
}
