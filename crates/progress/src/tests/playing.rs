//! From a session's games to the history, the remarks and the drills.

use minesweeper_core::{Action, Game, Ground};
use minesweeper_protocol::record::Record;
use minesweeper_session::device::{Device, Place};

use super::bench::{Bench, DAY_MS, entry};
use crate::*;

/// After A3 the top row is covered, over a 1-2-1 with a 1 on each side.
pub const WALL: [&str; 3] = [".*.*.", ".....", "....."];

#[test]
fn the_result_says_one_true_thing() {
    let mut bench = Bench::new(1);
    let remarks = [30, 20, 40, 50, 25, 60].map(|seconds| bench.win(seconds * 1000).unwrap());
    let expected = [
        "Your first win on this board",
        "10.00 s under your old best",
        "3 wins in a row",
        "4 wins in a row",
        "Your second best",
        "6 wins in a row",
    ];
    assert_eq!(remarks, expected);
    bench.begin();
    assert_eq!(bench.win(90_000).unwrap(), "7 of 8 won on this board");
    let totals = bench.totals();
    assert_eq!((totals.streak, totals.best_streak, totals.given_up), (1, 6, 1));
    assert_eq!((totals.average_ms(5), totals.average_ms(12)), (Some(53_000), None));
}

#[test]
fn a_game_given_up_has_no_replay_and_counts_once_when_it_is_finished_after_all() {
    let mut bench = Bench::new(1);
    let layout = bench.begin();
    let id = bench.session.game_id();
    bench.session.play_again();
    assert_eq!(bench.ask::<Option<(Entry, Record)>>(Request::Replay(id.clone())), None);
    assert_eq!((bench.totals().played, bench.totals().given_up), (1, 1));
    bench.session.go_back();
    bench.open_all(&layout, Ground::Safe);
    let (entry, replay) = bench.ask::<Option<(Entry, Record)>>(Request::Replay(id)).unwrap();
    assert_eq!((entry.outcome, replay.layout().unwrap().rows()), (Outcome::Won, layout.rows()));
    let totals = bench.totals();
    assert_eq!((totals.played, totals.won, totals.given_up), (1, 1, 0));
}

#[test]
fn a_win_after_an_undo_or_on_a_known_layout_is_listed_and_marked_but_sets_no_record() {
    let mut bench = Bench::new(1);
    let layout = bench.begin();
    bench.open_all(&layout, Ground::Mine);
    bench.overview();
    bench.session.undo();
    bench.open_all(&layout, Ground::Safe);
    let helped = bench.overview().sheet.unwrap();
    bench.play(&WALL, "oA3 oA1 oC1 oE1");
    for (sheet, caveat) in [(helped, "with help"), (bench.overview().sheet.unwrap(), "known layout")] {
        let Totals { played, won, streak, best, .. } = sheet.totals;
        assert_eq!((played, won, streak, best.len()), (1, 1, 0, 0));
        assert_eq!(sheet.games.entries[0].0.caveat(), Some(caveat));
    }
}

#[test]
fn a_game_tried_from_a_step_answers_only_for_its_own_moves_and_an_imported_one_for_none() {
    // A1 is a guess that could have been avoided, and B2 a mistake.
    let rows = ["....*", ".*.*.", ".....", "....."];
    let mut original = Bench::new(1);
    original.play(&rows, "oA4 oA1 oB2");
    let (game, slips) =
        (original.session.mode().outcome().unwrap().game.clone(), original.overview().drills.now);
    assert_eq!(slips, 2);
    let before_the_loss = Game::replay(game.board(), game.layout().cloned(), &game.moves()[..2]).unwrap();
    let tried = |is_imported: bool, undos: usize, cell: Option<&str>| {
        let mut bench = Bench::new(2);
        if is_imported {
            bench.session.practise_imported(&before_the_loss);
        } else {
            bench.session.practise(&before_the_loss);
        }
        (0..undos).for_each(|_| bench.session.undo());
        cell.into_iter().for_each(|cell| bench.session.play(Action::Open.at(cell.parse().unwrap())));
        bench.session.play_again();
        let overview = bench.overview();
        (overview.tallies.iter().map(|tally| tally.played).sum::<u32>(), overview.drills.now)
    };
    assert_eq!(tried(false, 0, None), (0, 0));
    assert_eq!(tried(false, 0, Some("B2")), (1, 1));
    assert_eq!(tried(false, 1, Some("B2")), (1, 1));
    assert_eq!(tried(true, 0, Some("B2")), (0, 0));
}

#[test]
fn a_released_best_is_among_the_best_ten_even_once_it_is_beaten() {
    let mut bench = Bench::new(1);
    let released = r#"{"version":1,"data":[{"board":"9x9/20","hint_tiles":false,"no_guess":null,"time_ms":25000,"moves":40}]}"#;
    bench.local.write(Place::Shared, "minesweeper.bests", released);
    assert_eq!((bench.totals().played, bench.totals().best[0].time_ms), (0, 25_000));
    assert_eq!(bench.win(20_000).unwrap(), "5.00 s under your old best");
    assert_eq!(bench.totals().best.iter().map(|win| win.time_ms).collect::<Vec<_>>(), [20_000, 25_000]);
}

#[test]
fn losses_are_told_apart_and_only_the_avoidable_become_drills() {
    let cases = [
        (&WALL[..], "oA3 oB1", Loss::Mistake, 1),
        (&["*...", ".*.*", "....", "...."], "oA4 oA1", Loss::AvoidableGuess, 1),
        (&["*.", "..", ".."], "oA3 oA1", Loss::BadLuck, 0),
    ];
    for (rows, moves, loss, drills) in cases {
        let mut bench = Bench::new(1);
        bench.play(rows, moves);
        let overview = bench.overview();
        assert_eq!(
            (overview.sheet.unwrap().games.entries[0].0.loss, overview.drills.now),
            (Some(loss), drills)
        );
    }
}

#[test]
fn the_same_mistake_twice_is_one_drill_and_the_pattern_missed_most() {
    let mut bench = Bench::new(1);
    bench.play(&WALL, "oA3 fA1 oB1");
    bench.play(&WALL, "oA3 oB1");
    assert_eq!((bench.overview().drills.now, bench.totals().most_missed()), (1, Some(("1-2-1", 2))));
    // The wrong flag is not handed back as a given mine.
    assert_eq!(bench.ask::<Practice>(Request::Practice).next.unwrap().1.rows[0], "#####");
}

#[test]
fn a_drill_comes_back_at_growing_intervals_until_it_is_learnt() {
    let mut bench = Bench::new(1);
    bench.play(&WALL, "oA3 oB1");
    let mut answer = |is_clean| {
        let (id, _) = bench.ask::<Practice>(Request::Practice).next.unwrap();
        // The second is a double tap, or another tab.
        (0..2).for_each(|_| bench.ask(Request::Drilled { id: id.clone(), is_clean }));
        let Practice { due, next } = bench.ask(Request::Practice);
        assert_eq!(next, None);
        bench.wait(due.wait_ms.unwrap_or(100 * DAY_MS));
        due.wait_ms
    };
    let waits = [true, false, true, true, true, true].map(&mut answer);
    assert_eq!(waits, [Some(DAY_MS), Some(600_000), Some(DAY_MS), Some(3 * DAY_MS), Some(7 * DAY_MS), None]);
    assert_eq!(bench.overview().drills, Due { learnt: 1, ..Due::default() });
}

#[test]
fn days_in_a_row_last_until_a_whole_day_is_missed() {
    let mut bench = Bench::new(1);
    for gap in [0, 1, 1, 2, 1] {
        bench.wait(gap * DAY_MS);
        bench.win(1000);
    }
    let mut streaks = |gap| {
        bench.wait(gap * DAY_MS);
        let calendar = bench.overview().calendar;
        (calendar.streak, calendar.best_streak, calendar.played.len())
    };
    assert_eq!([0, 1, 1].map(&mut streaks), [(2, 3, 5), (2, 3, 5), (0, 3, 5)]);
    let late = Day::of(20_814 * DAY_MS - 1, 60);
    assert_eq!((late.to_string().as_str(), late.weekday()), ("2026-12-27", 6));
}

#[test]
fn a_mistake_that_is_undone_is_still_missed_however_the_game_goes_on() {
    for (is_seen_between, ending) in [(true, "oA1 oC1 oE1"), (false, "oA1 oC1 oE1"), (true, "oA1")] {
        let mut bench = Bench::new(1);
        bench.play(&WALL, "oA3 fE1 oB1");
        for moves in ["fA1 oD1", ending] {
            if is_seen_between {
                bench.overview();
            }
            (0..2).for_each(|_| bench.session.undo());
            bench.go_on(moves);
        }
        bench.session.play_again();
        let totals = bench.totals();
        assert_eq!((totals.played, totals.most_missed()), (1, Some(("1-2-1", 2))), "{ending}");
    }
}

#[test]
fn a_first_open_that_passes_over_the_marked_start_is_avoidable_and_no_drill() {
    let layout = minesweeper_core::Layout::from_rows(minesweeper_core::Shape::Square, &WALL).unwrap();
    let mut bench = Bench::new(1);
    bench.session.practise(&Game::with_layout(layout.with_start("A3".parse().ok()).unwrap()));
    bench.go_on("oB1");
    let overview = bench.overview();
    assert_eq!(
        (overview.sheet.unwrap().games.entries[0].0.loss, overview.drills.now),
        (Some(Loss::AvoidableGuess), 0)
    );
}

#[test]
fn a_win_that_is_too_easy_is_kept_and_counted_but_is_no_best() {
    let mut bench = Bench::new(1);
    let first_tap = r#"{"version":1,"data":[{"board":"9x9/20","hint_tiles":false,"no_guess":null,"time_ms":0,"moves":1}]}"#;
    bench.local.write(Place::Shared, "minesweeper.bests", first_tap);
    let stored = Entry { time_ms: 0, moves: 1, bbbv: 1, ..entry(1, Outcome::Won) };
    bench.plant(&[stored, Entry { time_ms: 400, is_too_easy: true, ..entry(2, Outcome::Won) }], None);
    bench.win(30_000);
    let Totals { won, streak, best, latest, .. } = bench.totals();
    assert_eq!((won, streak, best[0].time_ms, best.len(), latest.len()), (3, 3, 30_000, 1, 1));
}
