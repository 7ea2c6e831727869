//! At the limits of size and of clicks, whatever is written is read again.

use std::iter;

use minesweeper_core::{Action, Cell, Game, Layout, Shape};

use super::{ROWS, layout, ours, replay, standard, write};
use crate::{Content, Error, Format, LARGEST_MB, Trace, limits::MOST_CLICKS, read};

/// Chords take the most events, and the far corner and the last millisecond the most digits.
#[test]
fn the_most_clicks_at_their_longest_fit_with_some_of_the_path() {
    let mut rows = vec![".".repeat(100); 100];
    rows[98].replace_range(98..99, "*");
    let corner = Cell::new(99, 99);
    let layout = Layout::from_rows(Shape::Square, &rows).unwrap().with_start(Some(corner)).unwrap();
    let mut game = Game::with_layout(layout);
    game.play(Action::Open.at(corner), 0).unwrap();
    for _ in 1..MOST_CLICKS {
        game.play(Action::Chord.at(corner), u32::MAX - 1).unwrap();
    }
    for (format, path) in [(Format::Rawvf, 60_000), (Format::Evf, 1_000_000)] {
        let mut long = standard(&game);
        let resting = Trace { click: None, ..long.trail[1] };
        long.trail.extend(iter::repeat_n(resting, path));
        long.trail.push(Trace { at_ms: u32::MAX, ..resting });
        let written = format.write(&Content::Replay(long)).unwrap();
        assert!(written.is_shortened && written.bytes.len() <= LARGEST_MB << 20, "{format:?}");
        let back = replay(&written.bytes);
        assert!(back.game == game, "{format:?}");
        assert_eq!(back.time_ms(), u32::MAX);
        assert!(back.trail.len() > MOST_CLICKS + path / 4, "{format:?}");
    }
    game.play(Action::Chord.at(corner), u32::MAX).unwrap();
    assert_eq!(Format::Evf.write(&Content::Replay(standard(&game))).err(), Some(Error::TooLong));
}

#[test]
fn clicks_off_the_board_count_towards_the_limit_and_so_does_the_last() {
    let opened = write(Format::Evf, &standard(&ours(&ROWS, "0oA1")));
    let with_clicks = |count: usize| {
        // In place of the end: a move far to the right, and then events that are each a right click.
        let mut bytes = opened[..opened.len() - 3].to_vec();
        bytes.extend([1, 0, 127, 0, 0, 0]);
        bytes.extend([8_u8, 0, 0, 0, 0, 0].repeat(count));
        bytes.extend([0, 0, 0]);
        bytes
    };
    assert_eq!(replay(&with_clicks(MOST_CLICKS - 1)).clicks(Action::Flag) as usize, MOST_CLICKS - 1);
    assert_eq!(read(&with_clicks(MOST_CLICKS)).err(), Some(Error::TooLong));
}

#[test]
fn a_replay_with_no_move_still_has_an_event() {
    let evf = write(Format::Evf, &standard(&Game::with_layout(layout())));
    assert!(evf.ends_with(&[1, 0, 0, 96, 0, 48, 0, 0, 0]));
    assert!(replay(&evf).game.moves().is_empty());
}

#[test]
fn a_board_whose_bytes_could_be_text_is_read() {
    let mut rows = vec![".".repeat(100); 100];
    for row in &mut rows[32..69] {
        row.replace_range(32..96, &"*".repeat(64));
    }
    let board = Content::Layout(Layout::from_rows(Shape::Square, &rows).unwrap());
    let bytes = Format::Mbf.write(&board).unwrap().bytes;
    assert!(bytes.starts_with(b"dd\t@"));
    assert_eq!(read(&bytes), Ok(board));
}
