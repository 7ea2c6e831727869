//! Finds the simplest proof that one of some cells is safe, or is a mine. It gathers the mines that one
//! clue proves, then those that two prove, stopping as soon as a target follows; `deep` has the rest.

use super::{deductions::Deductions, deep, proof::Proof};
use crate::{Budget, Cell, CellMap, Logic, Position, SolveError};

/// `targets` are known to be mines or known to be safe, and there is at least one.
pub(super) fn simplest(
    position: &Position,
    targets: &[Cell],
    are_mines: bool,
    budget: &mut Budget,
) -> Result<Proof, SolveError> {
    let mut wanted = CellMap::filled(position.grid(), false);
    targets.iter().for_each(|&cell| wanted[cell] = true);
    let mut deductions = Deductions::new(position);
    budget.spend(deductions.clues.len() * 150)?;
    deductions.find_full_clues();
    let mut candidates = deductions.satisfied_clues();
    let mut pairs_to_try = true;
    loop {
        let proofs = candidates.into_iter().filter_map(|(logic, step)| {
            let cell = step.safe.iter().copied().find(|&cell| wanted[cell])?;
            Some(deductions.proof(cell, logic, step))
        });
        let of_mines = targets.iter().filter_map(|&cell| {
            let (logic, step) = deductions.steps[deductions.proven_by[cell]?].clone();
            Some(deductions.proof(cell, logic, step))
        });
        if let Some(proof) = proofs.chain(of_mines).min_by_key(Proof::effort) {
            return Ok(proof);
        }
        if !pairs_to_try {
            let (cell, step) = deep::prove(&deductions, targets, are_mines, budget)?;
            return Ok(deductions.proof(cell, Logic::Deep, step));
        }
        budget.spend(deductions.clues.len() * 100)?;
        let known = deductions.steps.len();
        candidates = deductions.compare_pairs();
        candidates.extend(deductions.satisfied_clues());
        pairs_to_try = deductions.steps.len() > known;
    }
}
