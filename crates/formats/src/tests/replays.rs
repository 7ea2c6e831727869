//! Reads one game from every format, whole, cut off and damaged, and writes games of our own.

use minesweeper_core::{Action, Game, Status};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{error_text, files, layout, moves, ours, replay, standard, write};
use crate::{
    Content, Error, Format, LARGEST_MB, Mode, Point, Provenance, Replay, fuzzing, read, replays::mvf::shuffle,
};

#[test]
fn every_format_gives_the_same_game_and_survives_being_written() {
    for (name, bytes) in files::all() {
        let replay = replay(&bytes);
        assert_eq!(moves(&replay), files::MOVES, "{name}");
        assert_eq!(
            (replay.game.layout(), replay.game.status()),
            (layout().with_start("A1".parse().ok()).ok().as_ref(), Status::Won)
        );
        assert_eq!((replay.player.as_str(), replay.time_ms()), (files::PLAYER, 2250), "{name}");
        assert_eq!(
            [Action::Open, Action::Flag, Action::Chord].map(|action| replay.clicks(action)),
            [1, 2, 2]
        );
        assert!(
            replay
                .trail
                .iter()
                .any(|trace| (trace.at_ms, trace.point) == (2200, Some(Point { x: 73, y: 23 })))
        );
        assert!(fuzzing::reader(name, &bytes));
    }
}

/// The fixtures are packed with this same function, so it is held to figures that were worked out apart.
#[test]
fn a_key_orders_the_bits_of_a_sample() {
    assert_eq!(shuffle(777, 6)[..12], [0, 5, 9, 24, 36, 43, 47, 30, 45, 3, 8, 25]);
}

#[test]
fn a_file_that_is_cut_off_says_so() {
    for (name, bytes) in files::all() {
        // It takes some bytes to know a format by, and some end with names that the game can do without.
        for length in 22..bytes.len() {
            match read(&bytes[..length]) {
                Ok(Content::Replay(replay)) => {
                    assert_eq!((replay.game.status(), replay.game.moves().len()), (Status::Won, 5))
                }
                other => assert_eq!(other, Err(Error::CutShort), "{name} at {length}"),
            }
        }
    }
}

#[test]
fn no_change_to_a_file_panics_or_is_lost_in_writing() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (name, bytes) in files::all() {
        let accepted = (0..300).filter(|_| {
            let mut bytes = bytes.clone();
            let place = rng.random_range(0..bytes.len());
            bytes[place] = rng.random();
            fuzzing::reader(name, &bytes)
        });
        assert!((20..300).contains(&accepted.count()), "{name}");
    }
}

#[test]
fn what_cannot_be_played_names_the_cause() {
    let changed = |mut bytes: Vec<u8>, place: usize, byte: u8| {
        bytes[place] = byte;
        error_text(bytes)
    };
    assert_eq!(
        changed(files::evf(3), 9, 11),
        "The game was played by other rules: its chords or flags spread by themselves."
    );
    assert_eq!(changed(files::evf(3), 6, 3), "It is damaged: it says that it has 3 mines, and has 2.");
    assert_eq!(changed(files::avf(false), 10, 9), "It is damaged: a mine lies off the board.");
    assert_eq!(changed(files::avf(false), 10, 3), "It is damaged: it has two mines at E3.");
    assert_eq!(
        changed(files::avf(false), 6, 254),
        "Its board is 255x3, which cannot be played here. Each side must be from 2 to 100 cells."
    );
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\xff"), Err(Error::Foreign));
    assert_eq!(read(&vec![0; (LARGEST_MB << 20) + 1]), Err(Error::TooLarge));
    assert_eq!(read(b""), Err(Error::Empty));
}

#[test]
fn a_set_of_replays_says_to_save_one() {
    for (name, version) in [("a", 4), ("", 3), ("元 game.evf", 4)] {
        let game = files::evf(version);
        let entry = [name.as_bytes(), &[0], &(game.len() as u32).to_be_bytes(), &game, &[0; 32]].concat();
        let set = [vec![0, 0, 32], entry.repeat(2)].concat();
        assert_eq!(
            error_text(set),
            "It is a set of replays (EVFS). Save one of them as an EVF, and open that."
        );
    }
}

#[test]
fn our_games_come_back_move_for_move_with_wasted_ones_and_long_pauses() {
    let game = ours(&super::ROWS, "0fF1 0oA1 255oA1 511fB2 200000cD2 200001fF1 200002oE1");
    for format in [Format::Evf, Format::Rawvf] {
        assert_eq!(replay(&write(format, &standard(&game))).game, game);
    }
}

#[test]
fn our_wasted_moves_before_the_first_open_are_not_written() {
    let game = Game::replay(
        layout().board(),
        Some(layout()),
        &["0cA1", "0fF1", "0oF1", "0oA1"].map(|text| text.parse().unwrap()),
    );
    assert_eq!(moves(&standard(&game.unwrap())), "0fF1 0oA1");
}

#[test]
fn a_hint_tile_is_written_as_the_clicks_that_it_saved_and_hexagons_are_refused() {
    let replay = standard(&ours(&["*+.", "..*"], "0fA2 0oB1"));
    assert_eq!(
        (moves(&replay).as_str(), replay.game.status()),
        ("0fA2 0oB1 0fA1 0oC1 0fA2 0oA2 0oB2", Status::Won)
    );
    let fumbled = standard(&ours(&["*+..", "...*"], "0oB1 0fA1 0oA1 0oD1"));
    assert_eq!(fumbled.game.status(), Status::Won);
    let hex = ours(&["-.*", "...", "..-"], "0oA3");
    assert_eq!(
        Replay::of(&hex, Provenance::of_own(Mode::STANDARD, None)).unwrap_err().to_string(),
        "Other programs have no hexagons."
    );
}

#[test]
fn a_path_goes_between_the_clicks_of_our_own_game_and_changes_no_move() {
    use minesweeper_core::{Game, Layout, Shape};

    use crate::{Content, Format, Mode, Point, Provenance, Replay, read, weave};

    let layout = Layout::from_rows(Shape::Square, &["..*.", "...."]).unwrap();
    let moves = ["0oA1", "500fC1", "900oD2"].map(|text| text.parse().unwrap());
    let game = Game::replay(layout.board(), Some(layout), &moves).unwrap();
    let mut replay = Replay::of(&game, Provenance::of_own(Mode::STANDARD, None)).unwrap();
    // It is within the flag's cell at that click, beside the last click's cell, and goes on after the end.
    let path = [(200, 20, 9), (480, 35, 3), (890, 47, 20), (950, 60, 20)];
    replay.trail = weave(&replay.trail, path.into_iter().map(|(at_ms, x, y)| (at_ms, Point { x, y })));
    let places: Vec<_> = replay.trail.iter().map(|trace| (trace.at_ms, trace.point.unwrap().x)).collect();
    assert_eq!(places, [(0, 8), (200, 20), (480, 35), (500, 35), (890, 47), (900, 56)]);
    for format in [Format::Evf, Format::Rawvf] {
        let written = format.write(&Content::Replay(replay.clone())).unwrap();
        let Ok(Content::Replay(back)) = read(&written.bytes) else { panic!("it is a replay") };
        assert_eq!((back.game.moves(), &back.trail), (game.moves(), &replay.trail));
    }
}
