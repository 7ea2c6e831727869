//! A board that fills a screen: the room in pixels, a cell's size and a difficulty in, a board out.

use minesweeper_core::{Board, Grid, Point};
use minesweeper_text::{Text, text};

/// A side of fewer cells makes no game, so on a tiny screen the board pans.
const FEWEST: u32 = 6;
const MOST: u32 = 100;

/// Each with its mines in a thousand cells, which are Beginner's, Intermediate's and Expert's.
pub const DIFFICULTIES: [(Text, u32); 3] =
    [(text!("custom-fit-easy"), 123), (text!("custom-fit-medium"), 156), (text!("custom-fit-hard"), 206)];

pub fn board_for(room: Point, cell_px: u32, mines_per_thousand: u32) -> Option<Board> {
    let cells = |length: f64| (length as u32 / cell_px.max(1)).clamp(FEWEST, MOST);
    let (columns, rows) = (cells(room.x), cells(room.y));
    Board::new(Grid::square(columns, rows).ok()?, (columns * rows * mines_per_thousand + 500) / 1000).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_the_rooms_shape_within_the_limits_of_a_board() {
        for (x, y, difficulty, board) in [
            (340.0, 356.0, 0, "10x10/12"),
            (370.0, 540.0, 1, "11x16/27"),
            (990.0, 528.0, 2, "30x16/99"),
            (-20.0, f64::NAN, 0, "6x6/4"),
            (9000.0, 9000.0, 2, "100x100/2060"),
        ] {
            assert_eq!(board_for(Point { x, y }, 33, DIFFICULTIES[difficulty].1).unwrap().to_string(), board);
        }
    }
}
