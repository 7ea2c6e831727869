//! What the adviser gives: the best move beside another, and the sentences that say so to a player.

use std::cmp::Ordering;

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
    /// The best move in a sentence, which says whether it is exact.
    pub fn summary(&self) -> String {
        let Guess { cell, risk, win } = self.best;
        match (percent(risk), win.map(percent)) {
            (0, None) => format!("{cell} is safe."),
            (0, Some(win)) => format!("{cell} is safe, and best play wins {win}% of the time."),
            (risk, None) => format!("{cell} looks like the best guess, with a {risk}% chance of a mine."),
            (risk, Some(win)) => {
                format!("{cell} is the best guess: a {risk}% chance of a mine, and {win}% of winning.")
            }
        }
    }

    /// A sentence that sets the best move beside the other. `None` if they are one cell.
    pub fn comparison(&self) -> Option<String> {
        let Self { best, other, edge } = *self;
        let (risk, other_risk) = (percent(best.risk), percent(other.risk));
        let figures = format!("{} ({risk}% against {other_risk}%)", other.cell);
        let (opening, joint) = match risk.cmp(&other_risk) {
            _ if best.cell == other.cell => return None,
            Ordering::Less => (format!("{} is safer than {figures}", best.cell), "and"),
            Ordering::Equal => (format!("{} is as safe as {}", best.cell, other.cell), "and"),
            Ordering::Greater => (format!("{} is riskier than {figures}", best.cell), "but"),
        };
        let reason = match (edge, best.win.map(percent).zip(other.win.map(percent))) {
            (Edge::Safer, _) if risk < other_risk => return Some(format!("{opening}.")),
            (Edge::Safer, _) => return Some(format!("{} is a shade safer than {}.", best.cell, other.cell)),
            (Edge::Level, Some(_)) if risk < other_risk => {
                return Some(format!("{opening}, but wins no more often."));
            }
            (Edge::Level, None) if risk < other_risk => {
                return Some(format!("{opening}, but looks no better."));
            }
            (Edge::Level, Some(_)) => "wins just as often".to_owned(),
            (Edge::Level, None) => "looks at least as good".to_owned(),
            (Edge::WinsMore, Some((win, other))) if win > other => {
                format!("wins {win}% of games to its {other}%")
            }
            (Edge::WinsMore, Some(_)) => "wins a shade more often".to_owned(),
            (Edge::WinsMore, None) => "gives the best chance in the end".to_owned(),
            (Edge::Unavoidable, _) => "has to be guessed sooner or later".to_owned(),
            (Edge::TellsMore, _) => "is more likely to tell you something".to_owned(),
            (Edge::SparesFiftyFifty, _) => "may spare you a 50/50".to_owned(),
            (Edge::SaferNext, _) => "should leave a safer guess after it".to_owned(),
        };
        Some(format!("{opening}, {joint} {reason}."))
    }
}
