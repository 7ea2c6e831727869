//! Makes what the player is given: a proof or a risk in, a [`Hint`] or the steps of an explanation out.

use minesweeper_text::{Text, text};

use super::{
    explanation::Hint,
    pattern::Sighting,
    proof::{Deduction, Kind, MOST_LISTED, Proof},
    region::Region,
    step::Step,
    words::{listed, more_numbers},
};
use crate::{Cell, CellMap, Position};

/// A chance as a whole percentage, which reads 0% or 100% only when it is certain.
pub fn percent(risk: f64) -> u8 {
    let rounded = (risk * 100.0).round() as u8;
    if risk > 0.0 && risk < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

fn distinct<'a>(position: &Position, cells: impl Iterator<Item = &'a Cell>) -> Vec<Cell> {
    let mut seen = CellMap::filled(position.grid(), false);
    cells.copied().filter(|&cell| !std::mem::replace(&mut seen[cell], true)).collect()
}

/// A step for each deduction, but for many earlier ones, which become one.
pub(super) fn steps(position: &Position, mut deductions: Vec<Deduction>) -> Vec<Step> {
    if deductions.len() > MOST_LISTED {
        let earlier: Vec<Deduction> = deductions.drain(..deductions.len() - 1).collect();
        let mines = distinct(position, earlier.iter().flat_map(|step| &step.mines));
        let clues = distinct(position, earlier.iter().flat_map(|step| &step.clues));
        deductions
            .insert(0, Deduction { clues, given: Vec::new(), mines, safe: Vec::new(), kind: Kind::Summary });
    }
    deductions.into_iter().map(Step::from).collect()
}

fn pointer(position: &Position, clues: &[Cell], uses_mine_count: bool) -> Text {
    let number = |at: Cell| position.tiles()[at].number().unwrap_or_default();
    match (clues, uses_mine_count) {
        ([], _) => text!("hint-look-at-mine-count"),
        (&[at], false) => text!("hint-look-at-number", number = number(at), at = at),
        _ => {
            let count = uses_mine_count.then_some(text!("hint-mine-count-to-look-at"));
            let numbers =
                clues.iter().map(|&at| text!("hint-number-to-look-at", number = number(at), at = at));
            text!("hint-look-at-several", clues = listed(count.into_iter().chain(numbers), more_numbers))
        }
    }
}

pub(super) fn safe_cell(
    position: &Position,
    proof: Proof,
    sighting: Option<Sighting>,
    wrong_flag: bool,
) -> Hint {
    let Proof { cell, logic, steps: deductions } = proof;
    let steps = steps(position, deductions);
    let clues = distinct(position, steps.iter().rev().flat_map(|step| &step.clues));
    let correction = wrong_flag.then(|| text!("hint-flag-is-wrong", cell = cell));
    Hint {
        logic: Some(logic),
        wrong_flag,
        region: Some(Region::of(position.grid(), cell)),
        pointer_text: pointer(position, &clues, steps.iter().any(|step| step.mine_count)),
        reason: Text::sentences(steps.iter().map(|step| step.reason.clone()).chain(correction)),
        clues,
        steps,
        ..Hint::bare(cell, 0.0, sighting)
    }
}

pub(super) fn guess(cell: Cell, risk: f64, sighting: Option<Sighting>) -> Hint {
    let hint = Hint::bare(cell, risk, sighting);
    let least_risky = text!("hint-least-risky", cell = cell, risk = percent(risk));
    Hint { reason: Text::sentences([hint.nudge_text(), least_risky]), ..hint }
}
