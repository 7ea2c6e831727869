//! Keeps a shared layout secret: while others may still play it, a finished game shows no more of it than its
//! player uncovered. Everything that the server sends about a game goes through here.

use minesweeper_core::{Change, Game, Tile};
use minesweeper_protocol::{games::CellValue, record::Record};

use super::contest::Contest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// Others may still play this layout.
    Sealed,
    Open,
}

impl Secrecy {
    pub fn of(contest: &Contest, now: i64) -> Self {
        if contest.rules().is_sealed(now) { Self::Sealed } else { Self::Open }
    }

    /// A loss shows the mines that were not hit, and which flags were wrong.
    fn hides(self, tile: Tile) -> bool {
        self == Self::Sealed && matches!(tile, Tile::Mine | Tile::WrongFlag)
    }

    pub fn changes(self, changes: &[Change]) -> Vec<CellValue> {
        let shown = changes.iter().filter(|change| !self.hides(change.tile));
        shown.map(|change| CellValue { cell: change.cell, value: change.tile.symbol() }).collect()
    }

    pub fn rows(self, game: &Game) -> Vec<String> {
        let mut position = game.position().clone();
        for (cell, &tile) in game.position().tiles().iter().filter(|&(_, &tile)| self.hides(tile)) {
            let tile = if tile == Tile::WrongFlag { Tile::Flagged } else { Tile::Covered };
            position.apply(Change { cell, tile });
        }
        position.rows()
    }

    /// The record of a game that is over.
    pub fn record(self, record: Record) -> Record {
        match self {
            Self::Sealed => Record { mines: String::new(), hints: String::new(), ..record },
            Self::Open => record,
        }
    }
}

#[cfg(test)]
mod tests {
    use minesweeper_core::{Action, Layout, Shape};

    use super::*;
    use crate::{calendar, games::contest::daily::Daily};

    #[test]
    fn a_daily_board_with_one_layout_for_all_opens_once_its_date_is_over_everywhere() {
        let board = "9x9/10".parse().unwrap();
        let daily = |is_matched| {
            Contest::Daily(Daily {
                board,
                key: "2026-12-27/square".into(),
                is_matched,
                offset_minutes: Some(600),
            })
        };
        // Noon in UTC on the next day.
        let midnight = 1_798_416_000_000 + calendar::DAY_MS / 2;
        let moments = [midnight - 3 * calendar::DAY_MS, midnight - 1, midnight];
        assert_eq!(
            moments.map(|now| Secrecy::of(&daily(false), now)),
            [Secrecy::Sealed, Secrecy::Sealed, Secrecy::Open]
        );
        assert_eq!(Secrecy::of(&daily(true), 0), Secrecy::Open);
        assert_eq!(Secrecy::of(&Contest::solo(board, true), 0), Secrecy::Open);
    }

    #[test]
    fn sealed_losses_that_were_played_alike_look_alike_whatever_lies_under_the_rest() {
        let seen = |secrecy: Secrecy, row| {
            let mut game = Game::with_layout(Layout::from_rows(Shape::Square, &[row, "......"]).unwrap());
            let moves = [(Action::Open, "A1"), (Action::Flag, "D1"), (Action::Open, "B1")];
            let changes = moves.map(|(action, cell)| game.play(action.at(cell.parse().unwrap()), 5).unwrap());
            let all = (secrecy.changes(&changes[2]), secrecy.rows(&game), secrecy.record(Record::of(&game)));
            serde_json::to_string(&all).unwrap()
        };
        assert_eq!(seen(Secrecy::Sealed, ".*.*.."), seen(Secrecy::Sealed, ".*...*"));
        assert!(seen(Secrecy::Sealed, ".*...*").contains("1*#F##"));
        assert!(seen(Secrecy::Open, ".*...*").contains("1*#F#*"));
    }
}
