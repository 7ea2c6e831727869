//! What the adviser gives: the best move beside another, and the sentences that say so to a player.

use std::cmp::Ordering;

use minesweeper_text::{Text, text};
use serde::{Deserialize, Serialize};

use crate::{Cell, percent};

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine: 0 only when that is certain.
    pub risk: f64,
    /// The chance of winning by opening it and playing best from there. It is never an estimate, and so is `None`
    /// unless every line of play was searched.
    pub win: Option<f64>,
}

/// What the best move has over the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edge {
    /// Nothing: they are one cell, or as good as far as the adviser can tell.
    Level,
    /// It is less likely to be a mine.
    Safer,
    /// A full search, of the board or of a part that is cut off, wins more often with it.
    WinsMore,
    /// Nothing that happens elsewhere can make it safer.
    Unavoidable,
    /// Its number is more likely to prove a cell safe.
    TellsMore,
    /// It rules out a 50/50 that might otherwise be left.
    SparesFiftyFifty,
    /// The guess after it is likely to be safer.
    SaferNext,
}

/// The move most likely to win, and another for comparison.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The adviser's choice. It is an estimate unless it is safe or has a chance of winning.
    pub best: Guess,
    /// The other, which may be the same.
    pub other: Guess,
    /// Why the choice is better.
    pub edge: Edge,
}

impl Advice {
    /// [`Advice::summary_text`] in English.
    pub fn summary(&self) -> String {
        self.summary_text().to_string()
    }

    /// [`Advice::comparison_text`] in English.
    pub fn comparison(&self) -> Option<String> {
        self.comparison_text().as_ref().map(Text::to_string)
    }

    /// The best move in a sentence, which says whether it is exact.
    pub fn summary_text(&self) -> Text {
        let Guess { cell, risk, win } = self.best;
        match (percent(risk), win.map(percent)) {
            (0, None) => text!("advice-safe", cell = cell),
            (0, Some(win)) => text!("advice-safe-exact", cell = cell, win = win),
            (risk, None) => text!("advice-guess", cell = cell, risk = risk),
            (risk, Some(win)) => text!("advice-guess-exact", cell = cell, risk = risk, win = win),
        }
    }

    /// A sentence that sets the best move beside the other. `None` if they are one cell.
    pub fn comparison_text(&self) -> Option<Text> {
        let Self { best, other, edge } = *self;
        let (risk, other_risk) = (percent(best.risk), percent(other.risk));
        let standing = Text::choice(match risk.cmp(&other_risk) {
            _ if best.cell == other.cell => return None,
            Ordering::Less => "safer",
            Ordering::Equal => "as-safe",
            Ordering::Greater => "riskier",
        });
        let edge = match (edge, best.win.map(percent).zip(other.win.map(percent))) {
            (Edge::WinsMore, Some((win, other_win))) if win > other_win => {
                return Some(text!(
                    "advice-wins-more",
                    standing = standing,
                    cell = best.cell,
                    other = other.cell,
                    risk = risk,
                    other_risk = other_risk,
                    win = win,
                    other_win = other_win,
                ));
            }
            (Edge::WinsMore, Some(_)) => "wins-a-shade-more",
            (Edge::WinsMore, None) => "best-in-the-end",
            (Edge::Safer, _) => "risk-alone",
            (Edge::Level, Some(_)) => "wins-as-often",
            (Edge::Level, None) => "looks-as-good",
            (Edge::Unavoidable, _) => "unavoidable",
            (Edge::TellsMore, _) => "tells-more",
            (Edge::SparesFiftyFifty, _) => "spares-fifty-fifty",
            (Edge::SaferNext, _) => "safer-next",
        };
        Some(text!(
            "advice-comparison",
            edge = Text::choice(edge),
            standing = standing,
            cell = best.cell,
            other = other.cell,
            risk = risk,
            other_risk = other_risk,
        ))
    }
}
