//! Roughly where on the board a cell is: as much as a hint's nudge gives away.

use minesweeper_text::Text;

use crate::{Cell, Grid};

/// A third of the board across, and a third of it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Region {
    TopLeft,
    Top,
    TopRight,
    Left,
    Middle,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Region {
    pub(super) fn of(grid: Grid, cell: Cell) -> Self {
        let (at, extent) = (grid.centre_of(cell), grid.extent());
        let third = |at: f64, whole: f64| ((at / whole * 3.0) as usize).min(2);
        let regions = [
            [Self::TopLeft, Self::Top, Self::TopRight],
            [Self::Left, Self::Middle, Self::Right],
            [Self::BottomLeft, Self::Bottom, Self::BottomRight],
        ];
        regions[third(at.y, extent.y)][third(at.x, extent.x)]
    }

    /// Where it is once the board is turned a quarter clockwise.
    pub const fn turned(self) -> Self {
        match self {
            Self::TopLeft => Self::TopRight,
            Self::Top => Self::Right,
            Self::TopRight => Self::BottomRight,
            Self::Left => Self::Top,
            Self::Middle => Self::Middle,
            Self::Right => Self::Bottom,
            Self::BottomLeft => Self::TopLeft,
            Self::Bottom => Self::Left,
            Self::BottomRight => Self::BottomLeft,
        }
    }

    pub(super) const fn choice(self) -> Text {
        Text::choice(match self {
            Self::TopLeft => "top-left",
            Self::Top => "top",
            Self::TopRight => "top-right",
            Self::Left => "left",
            Self::Middle => "middle",
            Self::Right => "right",
            Self::BottomLeft => "bottom-left",
            Self::Bottom => "bottom",
            Self::BottomRight => "bottom-right",
        })
    }
}
