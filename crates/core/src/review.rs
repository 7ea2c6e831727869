//! Judges a game move by move: was each open proven, a forced guess or an avoidable one? It sees
//! only the position before each move, as the player did.

use serde::{Deserialize, Serialize};

use crate::{Action, Advice, Budget, Cell, CellMap, Game, Move, Position, Tile};

/// What a move that opened cells was worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The first open, on the cell that the layout keeps safe.
    Start,
    /// The numbers proved it safe.
    Proven,
    /// No cell was certainly safe.
    ForcedGuess {
        /// The chance of a mine; for a chord, at its riskiest cell.
        risk: f64,
        /// The least risky cell there was.
        best: Cell,
        /// That cell's chance of a mine.
        best_risk: f64,
    },
    /// Another cell was certainly safe, as a marked start is, or this one was certainly a mine.
    AvoidableGuess {
        /// The chance of a mine; for a chord, at its riskiest cell.
        risk: f64,
        /// The nearest cell that was certainly safe, if any was.
        safe: Option<Cell>,
    },
    /// The solver gave up on the position.
    Unknown,
}

impl Game {
    /// A verdict for each move, or `None` for one that opened nothing.
    pub fn review(&self, budget: &mut Budget) -> Vec<Option<Verdict>> {
        let Some(layout) = self.layout() else { return vec![None; self.moves().len()] };
        let mut game = Self::with_layout(layout.clone());
        // A proof stays good as more cells open, so most moves need no solver.
        let mut proven = CellMap::filled(self.board().grid(), false);
        let mut verdicts = Vec::with_capacity(self.moves().len());
        for timed in self.moves() {
            let targets = targets(game.position(), timed.play);
            let start = layout.start().filter(|_| !game.has_started());
            verdicts.push(match targets[..] {
                [] => None,
                [cell] if start == Some(cell) => Some(Verdict::Start),
                [_] if start.is_some() => {
                    let (mines, cells) = (self.board().mines(), self.board().grid().cell_count());
                    Some(Verdict::AvoidableGuess {
                        risk: f64::from(mines) / f64::from(cells - 1),
                        safe: start,
                    })
                }
                _ if targets.iter().all(|&cell| proven[cell]) => Some(Verdict::Proven),
                _ => Some(judge(game.position(), &targets, &mut proven, budget).unwrap_or(Verdict::Unknown)),
            });
            if game.play(timed.play, timed.at_ms).is_err() {
                break;
            }
        }
        verdicts
    }

    /// For each move that `verdicts` calls a forced guess, how it compares with the best guess. Only the last
    /// `most` of those are judged, and no chord that opened several cells.
    pub fn review_guesses(
        &self,
        verdicts: &[Option<Verdict>],
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Option<Advice>> {
        let Some(layout) = self.layout() else { return vec![None; self.moves().len()] };
        let is_forced = |verdict: &Option<Verdict>| matches!(verdict, Some(Verdict::ForcedGuess { .. }));
        let (mut game, mut left) =
            (Self::with_layout(layout.clone()), verdicts.iter().filter(|it| is_forced(it)).count());
        let mut advice = Vec::with_capacity(verdicts.len());
        for (timed, verdict) in self.moves().iter().zip(verdicts) {
            advice.push(match targets(game.position(), timed.play)[..] {
                [cell] if is_forced(verdict) && left <= most => {
                    game.position().advise_against(cell, budget).ok().flatten()
                }
                _ => None,
            });
            left -= usize::from(is_forced(verdict));
            if game.play(timed.play, timed.at_ms).is_err() {
                break;
            }
        }
        advice
    }
}

fn targets(position: &Position, Move { action, cell }: Move) -> Vec<Cell> {
    match action {
        Action::Open if position.tiles()[cell] == Tile::Covered => vec![cell],
        Action::Chord => position.chord_targets(cell),
        _ => Vec::new(),
    }
}

fn judge(
    position: &Position,
    targets: &[Cell],
    proven: &mut CellMap<bool>,
    budget: &mut Budget,
) -> Option<Verdict> {
    let analysis = position.solve(budget).ok()?;
    analysis.safe().for_each(|cell| proven[cell] = true);
    let risk = targets.iter().filter_map(|&cell| analysis.risk(cell)).fold(0.0, f64::max);
    let distance = |cell: &Cell| {
        let (a, b) = (position.grid().centre_of(*cell), position.grid().centre_of(targets[0]));
        (((a.x - b.x).powi(2) + (a.y - b.y).powi(2)) * 4.0).round() as u32
    };
    let safe = analysis.safe().min_by_key(distance);
    Some(if risk == 0.0 {
        Verdict::Proven
    } else if safe.is_some() || risk == 1.0 {
        Verdict::AvoidableGuess { risk, safe }
    } else {
        let (best, best_risk) = analysis.safest()?;
        Verdict::ForcedGuess { risk, best, best_risk }
    })
}
