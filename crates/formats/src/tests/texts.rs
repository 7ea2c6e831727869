//! Boards, positions and links, as they are written and as people paste them.

use minesweeper_core::{Layout, Position, Shape};

use super::{error_text, layout};
use crate::{Content, Error, Format, position_query, read};

fn text(text: &str) -> Content {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn every_way_to_give_one_layout() {
    assert_eq!(Format::Mbf.write(&Content::Layout(layout())).unwrap().bytes, [6, 3, 0, 2, 4, 0, 4, 2]);
    let link = String::from_utf8(Format::Pttacg.write(&Content::Layout(layout())).unwrap().bytes).unwrap();
    assert!(link.ends_with("/?b=0603&m=1008\n"), "{link}");
    for given in [
        "\u{6}\u{3}\0\u{2}\u{4}\0\u{4}\u{2}",
        "06 03 00 02 04 00 04 02",
        &link,
        "Try this one: <https://example.org/?m=1008&amp;b=63>.",
        "6x3x2\r\nHHHH?H\r\nHHHHHH\r\nHHHHFH\r\n",
        "?b=0603&m=10\n08",
        "6x3n2:u08008",
        "[[0, 0, 0, 1, -1, 1], [0, 0, 0, 2, 2, 2], [0, 0, 0, 1, -1, 1]]",
        "https://example.org/?board=6x3%2F2&mines=EAAB",
        "\u{feff}....*.\r......\r....*.\r",
        "```text\n  . . . . * .\n  . . . . . .\n\n  . . . . * .\n```",
        r#"["....*.", "......", "....*."]"#,
        "“….*.”,\n“……”,\n“….*.”",
        "```json\n{\n \"rows\": [\"....*.\", \"......\", \"....*.\"], \"bbbv\": 5\n}\n```",
    ] {
        assert_eq!(text(given), Content::Layout(layout()), "{given}");
    }
    let utf16: Vec<u8> = "\u{feff}6x3n2:u08008".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(error_text(utf16), "It is in UTF-16. Save it as UTF-8.");
}

#[test]
fn a_masked_game_id_keeps_its_start() {
    let wanted = Content::Layout(layout().with_start("B3".parse().ok()).unwrap());
    assert_eq!(text("6x3:1,2,m02c08"), wanted);
    assert_eq!(text("https://example.org/js/mines.html#6x3n2%3A1%2C2%2Cm02c08"), wanted);
}

#[test]
fn a_game_id_may_say_how_many_mines_did_not_fit() {
    let layout = Layout::from_rows(Shape::Square, &["..**", "..**", "****", "****"]).unwrap();
    let wanted = Content::Layout(layout.with_start("A1".parse().ok()).unwrap());
    for given in ["4x4:0,0,u33ff+2", "4x4t0n14:0,0,u33ff+2", "https://example.org/#4x4%3A0%2C0%2Cu33ff%2B2"] {
        assert_eq!(text(given), wanted, "{given}");
    }
}

#[test]
fn every_way_to_give_one_position() {
    let position = Position::from_rows(Shape::Square, 2, &["0001F#", "0002##", "0001##"]).unwrap();
    assert_eq!(position_query(&position), "?board=6x3/2&position=0001Fa0002b0001b");
    for given in [
        &position_query(&position),
        "/analyse?board=6x3/2&position=0001Fa0002b0001b",
        "6x3x2\n0001FH\n0002HH\n0001?H",
        // The flag is taken off the numbers beside it.
        "?analysis=agadaaace2SdlTdlT",
        "2 mines\n0001F#\n0002##\n0001##",
        "0001f#\n0002##\n0001##\n\"mines\": 2",
        "2 mines on a 6x3 board\n0001F#\n0002##\n0001##",
        "    A  B  C  D  E  F\n  1 .  .  .  1  F  #\n  2 .  .  .  2  #  #\n  3 .  .  .  1  #  #\n\nMines: 1  Moves: 2  Playing",
        "    A  B  C  D  E  F\n  1 .  .  .  1  F  #\n  2 .  .  .  2  #  #\n  3 .  .  .  1  #  #\n\nMines: 1  Moves: 2  Playing\nE1, flagged. 1 mine left.\n> ",
        "6x3/2\n0001F#\n0002##\n0001##",
        "2 mines\n[[0, 0, 0, 1, 11, 10],\n [0, 0, 0, 2, 10, 12],\n [0, 0, 0, 1, 10, 10]]",
        "[\n [0 0 0 1 11 10]\n [0 0 0 2 10 10]\n [0 0 0 1 10 18],\n]\nmines: 2",
        r#"{"mines":2,"rows":["0001F#","0002##","0001##"]}"#,
    ] {
        assert_eq!(text(given), Content::Position(position.clone()), "{given}");
    }
}

#[test]
fn a_metasweeper_board_gives_its_view_unless_that_shows_nothing() {
    let file = |sections: &str| {
        let header =
            "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 2\ncolumns: 3\nmines: 1\ngame_mode: classic";
        format!("{header}\n\n{sections}\n")
    };
    let position = |rows: [&str; 2]| Content::Position(Position::from_rows(Shape::Square, 1, &rows).unwrap());
    let layout = Content::Layout(Layout::from_rows(Shape::Square, &["..*", "..."]).unwrap());
    for (sections, wanted) in [
        ("[real]\n01*\n011\n\n[view]\n01U\n01U", position(["01#", "01#"])),
        ("[view]\n#1X\n01?", position(["F1*", "01#"])),
        ("[view]\n0\u{fe0f}\u{20e3}1\u{fe0f}\u{20e3}🚩\n⬜1\u{fe0f}\u{20e3}❓", position(["01F", "#1#"])),
        ("[view]\nUUU\nUUU", position(["###", "###"])),
        ("[real]\n01*\n011", layout.clone()),
        ("[real]\n01*\n011\n[view]\nUUU\nUUU", layout),
    ] {
        assert_eq!(text(&file(sections)), wanted, "{sections}");
    }
    for (sections, words) in [
        ("", "cut short"),
        ("[view]\n01U\n01", "cut short"),
        ("[view]\n01Z\n01U", "line 10 is not a row of 3 cells"),
        ("[view]\n01U\n01U\n01U", "more than the 2 rows"),
        ("[real]\n02*\n02*", "says that it has 1 mines, and has 2"),
    ] {
        assert!(error_text(file(sections)).contains(words), "{sections}");
    }
    assert!(error_text(file("[view]\n01U\n01U").replace("mines: 1", "")).contains("its number of mines"));
}

#[test]
fn hexagons_are_known_by_their_corners_and_a_large_position_makes_a_short_link() {
    assert_eq!(
        text("-.*\n+..\n..-"),
        Content::Layout(Layout::from_rows(Shape::Hex, &["-.*", "+..", "..-"]).unwrap())
    );
    let position = Position::covered("hex49/1000".parse().unwrap());
    let link = position_query(&position);
    assert!(link.len() < 330);
    assert_eq!(text(&link), Content::Position(position));
}

#[test]
fn what_is_wrong_is_named() {
    for (given, words) in [
        ("0001F#\n0002##", "needs its total of mines"),
        ("[[0, 1, 10],\n [0, 1, 10]]", "needs its total of mines"),
        ("1 mine\n[[0, 1, 10], [0, 1, 10], [0, 1", "cut short"),
        ("1 mine\n[[0, 1, 10], [0, 1]]", "Row 2 is not as long"),
        ("[[0, 1, -1], [0, 1, 10]]", "both a layout's -1 and"),
        ("..*\n.x.", "'x' cannot stand at B2"),
        ("..*\n..", "Row 2 is not as long"),
        ("9x9n10#123456", "no mines yet"),
        ("9x9:r10,u,abcdef", "no mines yet"),
        ("6x3:4,0,u08008", "must be a safe cell"),
        ("6x3:1,2,m08", "cut short"),
        ("4x4:0,0,u33ff+", "not a number of mines"),
        ("4x4t1:10,16,u8000", "tiling t1 (Squares wrapping)."),
        ("4x4t2:10,16,u8000", "tiling t2 (Honeycomb)."),
        ("2x2t6:0,8,u08", "tiling t6 (Triangular wrapping)."),
        ("4x4t1:u8000", "tiling t1 "),
        ("9x9t99n10#123456", "tiling t99."),
        ("?b=0603&m=0000", "6x3/0, which cannot be played"),
        ("?b=0603&m=100w", "other than 0 to 9"),
        ("?b=0603&m=1009", "off the board"),
        ("?board=30x16x99&seed=1234", "with a seed"),
        ("?analysis=agadaaace2S", "cut short"),
        ("/analyse?board=2x2/1&position=z", "more cells"),
        ("6x3x2\n0001FH\n00", "cut short"),
        ("{\"rows\":[\"..\",\".*\"]}\n{\"rows\":[\"..\",\".*\"]}", "several boards"),
        ("9x9/1\n..*\n...", "says that it is 9x9, and its rows are 3x2"),
        ("3 mines\n..*\n...", "says that it has 3 mines"),
        ("3 mines\n1#\n##\nMines: 1 (2 flagged)", "two totals"),
        ("..*\n...\n\n*..\n...", "several boards"),
        ("2x2x1\n1H\nHH\nHH", "more than the 2 rows"),
        (" \n", "nothing in it"),
    ] {
        assert!(error_text(given).contains(words), "{given}: {}", error_text(given));
    }
    for given in
        ["Dear diary", "https://minesweeper.online/game/123", "a,b\n1,2", "[[1, 2], [3, 4]]", "<html></html>"]
    {
        assert_eq!(read(given.as_bytes()), Err(Error::Foreign), "{given}");
    }
}
