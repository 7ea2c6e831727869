//! The rules by which presses and releases become moves and counts, as a table of RAWVF events.

use minesweeper_core::Action;

use super::{ROWS, error_text, moves, replay};
use crate::{fuzzing, limits::MOST_CLICKS};

/// Each event is a name and a cell, or `--` for off the board. They come a second apart, after A1 is opened.
fn rawvf(options: &str, events: &str) -> String {
    let mut text = format!(
        "Width: 6\nHeight: 3\n{options}\nBoard:\n{}\n-0.5 lc (1 1)\n",
        ROWS.join("\n").replace('.', "0")
    );
    for (second, event) in ["lrA1"].into_iter().chain(events.split(' ')).enumerate() {
        let [x, y] = [(2, b'A'), (3, b'1')]
            .map(|(at, first)| (i32::from(event.as_bytes()[at]) - i32::from(first)) * 16);
        text += &format!("{second}.00 {} ({x} {y})\nnumber1 1 1\n", &event[..2]);
    }
    text
}

#[test]
fn events_make_these_moves_and_counts() {
    for (options, events, wanted, counts) in [
        ("", "lcF1 lrF2", "2000oF2", [2, 0, 0]),
        ("", "lcF1 lr--", "", [2, 0, 0]),
        ("", "lrF1 rrF1 mrF1", "", [1, 0, 0]),
        ("", "rcE1 rcE3 rrE3", "1000fE1", [1, 1, 0]),
        ("", "rcA1 rrE1", "2000fA1", [1, 1, 0]),
        ("", "rcD1 lcD1 lrD1 rrD1", "3000cD1", [1, 0, 1]),
        ("", "rcE1 lcD1 rrD1 lrF1", "1000fE1 3000cD1", [1, 1, 1]),
        ("", "lcE1 rcE1 lr-- rr--", "", [1, 0, 0]),
        ("", "scD1 lrD1 mcD2 mrD2", "2000cD1 4000cD2", [1, 0, 2]),
        ("", "lcD1 lrD1", "2000oD1", [2, 0, 0]),
        ("SuperClick: On", "lcD1 lrD1", "2000cD1", [1, 0, 1]),
        ("Marks: On", "rcE1 rrE1 rcE1 rrE1 rcE1 rrE1 rcE1", "1000fE1 3000fE1 7000fE1", [1, 4, 0]),
        ("Marks: On", "mtA1 rcE1 rrE1 rcE1 rrE1 rcE1", "2000fE1 4000fE1 6000fE1", [1, 3, 0]),
        ("", "lcE1 lrE1 lcF1 lrF1", "2000oE1", [2, 0, 0]),
    ] {
        let text = rawvf(options, events);
        let replay = replay(text.as_bytes());
        assert_eq!(moves(&replay), format!("0oA1 {wanted}").trim(), "{events}");
        assert_eq!(
            [Action::Open, Action::Flag, Action::Chord].map(|action| replay.clicks(action)),
            counts,
            "{events}"
        );
        assert!(fuzzing::reader("rawvf", text.as_bytes()));
    }
}

#[test]
fn clicks_that_change_nothing_before_the_first_open_are_dropped() {
    let (flag, chord) = ("rc (72 8),rr (72 8)", "lc (24 8),rc (24 8),lr (24 8),rr (24 8)");
    for (options, early, wanted, counts) in [
        ("", chord.to_owned(), "0oA1", [1, 0, 0]),
        ("", "mc (8 8),mr (8 8),sc (8 8),lr (8 8)".to_owned(), "0oA1", [1, 0, 0]),
        ("", "lc (8 8),lr (-1 8),rc (-1 8),rr (-1 8)".to_owned(), "0oA1", [1, 0, 0]),
        ("", format!("{flag},lc (72 8),lr (72 8),{chord}"), "0fE1 0oA1", [1, 1, 0]),
        ("Marks: On", [flag; 3].join(","), "0fE1 0fE1 0oA1", [1, 3, 0]),
    ] {
        let lines: Vec<String> = early.split(',').map(|event| format!("-1.0 {event}\n")).collect();
        let text = rawvf(options, "mvA1").replace("-0.5", &format!("{}-0.5", lines.concat()));
        let replay = replay(text.as_bytes());
        let found = [Action::Open, Action::Flag, Action::Chord].map(|action| replay.clicks(action));
        assert_eq!((moves(&replay).as_str(), found), (wanted, counts), "{early}");
        assert!(fuzzing::reader("rawvf", text.as_bytes()));
    }
}

#[test]
fn a_rawvf_that_is_at_fault_names_the_line_or_the_rule() {
    let text = rawvf("", "lcF1 lrF1");
    assert!(
        error_text(text.replace("1.00 lc", "1.x lc")).starts_with("It is damaged: line 11 is not an event")
    );
    assert_eq!(error_text(&text[..text.len() - 15]), "It is cut short.");
    for rest in ["2", "2.", "2.50 ", "2.50 l"] {
        assert_eq!(error_text(format!("{}\n{rest}", text.trim_end())), "It is cut short.", "{rest}");
    }
    assert_eq!(replay(rawvf("Player: a\u{1}b", "lcF1").as_bytes()).player, "ab");
    assert!(error_text(rawvf("Level: Marathon", "lcF1")).contains("marathon"));
    assert!(error_text(rawvf("Lives: 3", "lcF1")).contains("cheat"));
    assert!(
        error_text(text + &"9.0 rc (0 0)\n9.0 rr (0 0)\n".repeat(MOST_CLICKS + 1))
            .contains("limit of 100000 clicks")
    );
}
