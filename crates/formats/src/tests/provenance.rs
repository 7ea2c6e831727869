//! A game's mode and dates: read from every format, written truly, and kept from one format to the next.

use super::{
    ROWS, error_text,
    files::{self, END_US, START_US},
    ours, replay, standard, write,
};
use crate::{Format, Mode, Provenance, Replay, dates};

#[test]
fn every_format_gives_its_mode_and_dates_and_they_outlast_converting() {
    let dated = Some((START_US, END_US));
    let evf = |version: u8, place: usize, mode: u8| {
        let mut bytes = files::evf(version);
        bytes[place] = mode;
        bytes
    };
    for (index, (bytes, mode, dates)) in [
        (evf(0, 8, 0), Mode::STANDARD, dated),
        (evf(3, 9, 5), Mode::NO_GUESS, dated),
        (evf(4, 9, 10), Mode(10), dated),
        (files::avf(false), Mode::STANDARD, dated),
        (files::avf(true), Mode::LUCKY, dated),
        (files::rmv(1), Mode::KNOWN_LAYOUT, dated),
        (files::rmv(2), Mode::KNOWN_LAYOUT, dated),
        (files::mvf(false), Mode::CHEAT, dated),
        (files::mvf(true), Mode::CHEAT, dated),
        (files::old_mvf(), Mode::STANDARD, None),
    ]
    .into_iter()
    .enumerate()
    {
        let first = replay(&bytes);
        let second = replay(&write(Format::Rawvf, &first));
        let third = replay(&write(Format::Evf, &second));
        for found in [first, second, third] {
            assert_eq!((found.provenance.mode, found.dates()), (mode, dates), "{index}");
            assert_eq!(found.player, files::PLAYER, "{index}");
        }
    }
}

#[test]
fn our_games_are_written_with_their_mode_and_dates() {
    let game = ours(&ROWS, files::MOVES);
    for (mode, number, name) in [
        (Mode::STANDARD, 0, "Classic"),
        (Mode::KNOWN_LAYOUT, 1, "UPK"),
        (Mode::CHEAT, 2, "Cheat"),
        (Mode::NO_GUESS, 5, "NoGuess"),
    ] {
        let own = Replay::of(&game, Provenance::of_own(mode, Some(END_US / 1000))).unwrap();
        let evf = write(Format::Evf, &own);
        assert_eq!(evf[8..10], [0, number]);
        assert_eq!(evf[18..26], START_US.to_be_bytes());
        assert_eq!(evf[26..34], END_US.to_be_bytes());
        let rawvf = String::from_utf8(write(Format::Rawvf, &own)).unwrap();
        let wanted =
            format!("\nTimestamp: 1767261600.000000\nEndTimestamp: 1767261602.250000\nMode: {name}\n");
        assert!(rawvf.contains(&wanted), "{rawvf}");
    }
    assert_eq!(standard(&ours(&["*+.", "..*"], "0oB1")).provenance.mode, Mode::CHEAT);
}

#[test]
fn the_summary_says_won_no_flags_and_converted_and_never_official_or_fair() {
    for (moves, summary) in [(files::MOVES, 0x80), ("0oA1 9fF1 10oE1", 0x10), ("0oA1 9fE1", 0)] {
        let evf = write(Format::Evf, &standard(&ours(&ROWS, moves)));
        assert_eq!(evf[1], summary, "{moves}");
        assert_eq!(write(Format::Evf, &replay(&evf))[1], summary | 0x08, "{moves}");
    }
}

#[test]
fn a_rawvf_with_a_mode_that_we_do_not_know_is_not_standard() {
    let rawvf = |line: &str| format!("Width: 2\nHeight: 2\n{line}\nBoard:\n*0\n00\nEvents:\n");
    for (line, mode) in
        [("", Mode::STANDARD), ("Mode: upk", Mode::KNOWN_LAYOUT), ("Mode: Zen", Mode::UNKNOWN)]
    {
        assert_eq!(replay(rawvf(line).as_bytes()).provenance.mode, mode, "{line}");
    }
    assert!(error_text(rawvf("Mode: EVF 11")).contains("other rules"));
}

/// The first three are as ms_toollib reads them.
#[test]
fn dates_are_read_in_every_form_and_nonsense_is_no_date() {
    for (text, wanted) in [
        ("18.10.2022.20:15:35:6606", Some(1_666_124_135_606_000)),
        ("1723313188971031", Some(1_723_313_188_971_031)),
        ("1731621352", Some(1_731_621_352_000_000)),
        ("1731621352.5", Some(1_731_621_352_500_000)),
        ("2024-02-29T23:59:59", Some(1_709_251_199_000_000)),
        ("1970-01-01 00:00:01", Some(1_000_000)),
        ("0.1.2008.00:40:32:000", None),
        ("1.1.1969.00:00:00:000", None),
        ("2024-02-29T99999999999999999:00:00", None),
        ("99999999999999999.5", None),
        ("soon", None),
    ] {
        assert_eq!(dates::read(text), wanted, "{text}");
    }
    let start = dates::read("31.12.2017.23:59:59:000");
    assert_eq!(dates::read_end("1.00:00:01:081", start), start.map(|us| us + 2_081_000));
}
