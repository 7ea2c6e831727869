//! A proof as the search finds it, before it becomes a hint, and the clues that proofs are made from.

use super::step::Step;
use crate::{Cell, Logic};

pub(super) struct Proof {
    pub cell: Cell,
    pub logic: Logic,
    /// Each step is given only mines from the steps before it.
    pub steps: Vec<Step>,
}

impl Proof {
    /// Of several proofs, the player gets the one for which this is least.
    pub fn effort(&self) -> (Logic, usize, usize) {
        (self.logic, self.steps.len(), self.steps.iter().map(|step| step.text.len()).sum())
    }
}

/// A number and its covered cells. `need` leaves out the mines that are showing.
#[derive(Clone, Debug)]
pub(super) struct ClueCell {
    pub at: Cell,
    pub number: u8,
    pub need: usize,
    pub cells: Vec<Cell>,
}
