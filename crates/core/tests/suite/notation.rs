//! Reading and writing boards, cells, rows, bit sets and moves.

use minesweeper_core::*;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn boards_are_read_as_people_type_them() {
    for (typed, clean) in
        [("10 X 10 / 15", "10x10/15"), (" HEX 6/22\r\n", "hex6/22"), ("30×16/99", "30x16/99")]
    {
        assert_eq!(typed.parse::<Board>().unwrap().to_string(), clean);
    }
}

#[test]
fn bad_boards_name_their_fault() {
    for (text, error) in [
        ("10x10", BoardError::Notation),
        ("1 0x10/5", BoardError::Notation),
        ("10x10/-1", BoardError::Notation),
        ("1x10/5", BoardError::Side),
        ("101x10/5", BoardError::Side),
        ("99999999999999x2/1", BoardError::Side),
        ("hex0/1", BoardError::Radius),
        ("hex50/1", BoardError::Radius),
        ("10x10/0", BoardError::Mines { most: 99 }),
        ("hex1/7", BoardError::Mines { most: 6 }),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}

#[test]
fn cells_are_read_as_people_type_them() {
    for typed in ["C4", " c4 ", "c 4", "3,4", " 3 , 4"] {
        assert_eq!(typed.parse(), Ok(Cell::new(2, 3)));
    }
    assert_eq!(Cell::new(26, 99).to_string(), "AA100");
    for bad in ["", "C", "4", "C0", "C101", "CW1", "4C", "C4x", "é4", "0,1", "AAAAAAAAAAAAAAAA1"] {
        assert_eq!(bad.parse::<Cell>(), Err(ParseCellError), "{bad}");
    }
}

#[test]
fn bad_rows_name_their_fault() {
    let read = |shape, rows: &[&str]| Layout::from_rows(shape, rows).unwrap_err();
    assert_eq!(read(Shape::Square, &["..", "*"]), RowsError::Ragged(2));
    assert_eq!(read(Shape::Square, &["..", "*x"]), RowsError::Character(cell("B2"), 'x'));
    assert_eq!(read(Shape::Square, &["-.", "*."]), RowsError::Character(cell("A1"), '-'));
    assert_eq!(read(Shape::Hex, &["..*", "...", "..-"]), RowsError::Character(cell("A1"), '.'));
    assert_eq!(read(Shape::Hex, &["..", "*."]), RowsError::NotHexagon);
    assert_eq!(read(Shape::Square, &[]), RowsError::Board(BoardError::Side));
}

#[test]
fn bit_zero_is_the_first_character() {
    let layout = Layout::from_rows(Shape::Hex, &["-.*", "+..", "*.-"]).unwrap();
    assert_eq!((layout.bits(Ground::Mine), layout.bits(Ground::Hint)), ("RAA".into(), "CAA".into()));
    let read = |mines, hints| Layout::from_bits(layout.board(), mines, hints);
    assert_eq!(read("RA", "CA=="), Ok(layout.clone()));
    assert_eq!(read("RQA", ""), Err(LayoutError::Bits), "bit 0 is off the board");
    assert_eq!(read("R!", ""), Err(LayoutError::Bits));
    assert_eq!(read("RAAAAAAA", ""), Err(LayoutError::Bits));
    assert_eq!(read("BAA", ""), Err(LayoutError::MineCount { found: 1, expected: 2 }));
    assert_eq!(read("RAA", "BAA"), Err(LayoutError::HintOnMine(cell("C1"))));
    for start in ["C1", "A1", "Z9"].map(cell) {
        assert_eq!(layout.clone().with_start(Some(start)), Err(LayoutError::Start(start)));
    }
}

#[test]
fn serde_uses_the_notation() {
    let json = r#"["hex6/22","C4",["0fA1","1250oAB12","1300cB2"],"pairs"]"#;
    let value: (Board, Cell, Vec<TimedMove>, Logic) = serde_json::from_str(json).unwrap();
    assert_eq!(value.2[1], TimedMove { at_ms: 1250, play: Action::Open.at(Cell::new(27, 11)) });
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(Logic::Pairs.to_string().to_uppercase().parse(), Ok(value.3));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn layouts_round_trip(layout in layouts(20, 8, 0.1)) {
        let (board, layout) = (layout.board(), layout.with_start(None).unwrap());
        prop_assert_eq!(&Layout::from_rows(board.grid().shape(), &layout.rows()).unwrap(), &layout);
        prop_assert_eq!(Layout::from_bits(board, &layout.bits(Ground::Mine), &layout.bits(Ground::Hint))?, layout);
    }

    #[test]
    fn whatever_parses_prints_and_parses_again(text in "(hex)?[0-9]{0,3}[xofcé ,]?[A-C0-9]{0,3}/?[0-9]{0,3}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        if let Ok(timed) = text.parse::<TimedMove>() {
            prop_assert_eq!(timed.to_string().parse(), Ok(timed));
        }
    }
}
