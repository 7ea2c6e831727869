//! What the analysis board says: a position in; out come pages on its best move, or on why it is impossible.

use minesweeper_core::{Budget, Cell, Clash, Position};

use crate::marks::{Mark, marked};
use crate::pages::{Page, easiest, of_guess};

const MOST_NAMED: usize = 6;

/// For a position that someone has built or brought. `None` if the budget runs out.
pub fn analysis_of(position: &Position, budget: &mut Budget) -> Option<Vec<Page>> {
    if let Some(clash) = position.clash(budget).ok()? {
        return Some(vec![of_clash(&clash, position)]);
    }
    let page_with = |words: String, marks| Page { words, marks, lesson: None };
    let Some(advice) = position.advise(budget).ok()? else {
        return Some(vec![page_with(
            "Every covered cell is a mine, so the game is won.".to_owned(),
            Vec::new(),
        )]);
    };
    if advice.best.risk > 0.0 {
        return Some(vec![of_guess(&advice)]);
    }
    let safe: Vec<Cell> = position.solve(budget).ok()?.safe().collect();
    let proof = easiest(position, &safe, budget).unwrap_or_default();
    let cell = proof.first().and_then(|page| page.marks.last()).map_or(advice.best.cell, |mark| mark.0);
    // Any safe cell keeps the same chance of winning, so the one to name is the one that is easiest to prove.
    let mut advice = advice;
    advice.best.cell = cell;
    Some([vec![page_with(advice.summary(), vec![(cell, Mark::Safe)])], proof].concat())
}

fn of_clash(Clash { clues, mine_count, .. }: &Clash, position: &Position) -> Page {
    let total = match position.board().mines() {
        1 => "a total of 1 mine".to_owned(),
        mines => format!("a total of {mines} mines"),
    };
    let names = clues.iter().map(ToString::to_string).collect::<Vec<String>>();
    let subject = match &names[..] {
        [] => "The covered cells and the mines that show cannot make".to_owned(),
        [one] if *mine_count => format!("The number at {one} cannot be met with"),
        [one] => format!("The number at {one} cannot be met by the cells around it"),
        [most @ .., last] if most.len() < MOST_NAMED => {
            format!("The numbers at {} and {last} clash", most.join(", "))
        }
        all => format!("The {} ringed numbers clash", all.len()),
    };
    let words = match (mine_count, names.len()) {
        (false, _) => format!("Impossible. {subject}."),
        (true, ..2) => format!("Impossible. {subject} {total}."),
        (true, _) => format!("Impossible. {subject} with {total}."),
    };
    Page { words, marks: marked(clues, Mark::Clue), lesson: None }
}
