//! What the analysis board says: a position in; out come pages on its best move, or on why it is impossible.

use minesweeper_core::{Budget, Cell, Clash, Position};
use minesweeper_text::{Joint, Text, text};

use crate::marks::{Mark, marked};
use crate::pages::{Page, easiest, of_guess, of_proof};

const MOST_NAMED: usize = 6;

/// For a position that someone has built or brought. `None` if the budget runs out.
pub fn analysis_of(position: &Position, budget: &mut Budget) -> Option<Vec<Page>> {
    if let Some(clash) = position.clash(budget).ok()? {
        return Some(vec![of_clash(&clash, position)]);
    }
    let Some(advice) = position.advise(budget).ok()? else {
        return Some(vec![Page::new(text!("analysis-won"), Vec::new())]);
    };
    if advice.best.risk > 0.0 {
        return Some(vec![of_guess(&advice)]);
    }
    let safe: Vec<Cell> = position.solve(budget).ok()?.safe().collect();
    let why = easiest(position, &safe, budget);
    let cell = why.as_ref().map_or(advice.best.cell, |why| why.cell);
    let proof = why.map(|why| of_proof(position, &why)).unwrap_or_default();
    // Any safe cell keeps the same chance of winning, so the one to name is the one that is easiest to prove.
    let mut advice = advice;
    advice.best.cell = cell;
    Some([vec![Page::new(advice.summary_text(), vec![(cell, Mark::Safe)])], proof].concat())
}

fn of_clash(Clash { clues, mine_count, .. }: &Clash, position: &Position) -> Page {
    let (mines, count) = (position.board().mines(), clues.len());
    let cells = Text::list(Joint::And, clues.iter().copied());
    let words = match (&clues[..], mine_count) {
        ([], _) => text!("analysis-total-alone", mines = mines),
        (&[at], false) => text!("analysis-number", at = at),
        (&[at], true) => text!("analysis-number-and-total", at = at, mines = mines),
        (_, false) if count <= MOST_NAMED => text!("analysis-numbers", cells = cells),
        (_, true) if count <= MOST_NAMED => text!("analysis-numbers-and-total", cells = cells, mines = mines),
        (_, false) => text!("analysis-many-numbers", count = count),
        (_, true) => text!("analysis-many-numbers-and-total", count = count, mines = mines),
    };
    Page::new(words, marked(clues, Mark::Clue))
}
