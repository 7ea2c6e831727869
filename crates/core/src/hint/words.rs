//! Tells a deduction: its data in, a [`Step`] with the messages of `proofs.ftl` out.

use minesweeper_text::{Joint, Text, text};

use super::{
    proof::{Claim, Consequence, Deduction, Kind, MOST_LISTED, Number, Pair, as_mines_or_safe},
    step::{Beat, Step},
};
use crate::Cell;

/// Joined by "and". A long list is cut short, and ends with what `more` says of the number left out.
pub(super) fn listed(items: impl IntoIterator<Item = Text>, more: fn(usize) -> Text) -> Text {
    let mut items: Vec<Text> = items.into_iter().collect();
    if items.len() > MOST_LISTED + 2 {
        let left_out = items.len() - MOST_LISTED;
        items.truncate(MOST_LISTED);
        items.push(more(left_out));
    }
    Text::list(Joint::And, items)
}

pub(super) fn more_numbers(count: usize) -> Text {
    text!("proof-more-numbers", count = count)
}

fn all_of(cells: &[Cell]) -> Text {
    listed(cells.iter().map(|&cell| cell.into()), |count| text!("proof-more-cells", count = count))
}

fn one_of(cells: &[Cell]) -> Text {
    Text::list(Joint::Or, cells.iter().copied())
}

fn to_satisfy(numbers: &[Number]) -> Text {
    let name = |number: &Number| text!("proof-number-to-satisfy", number = number.value, at = number.at);
    listed(numbers.iter().map(name), more_numbers)
}

impl From<Deduction> for Step {
    fn from(deduction: Deduction) -> Self {
        let (size, mine_count) = (deduction.size(), deduction.uses_mine_count());
        let Deduction { clues, given, mines, safe, kind } = deduction;
        let (mut story, mut flagged_reason) = (Vec::new(), None);
        let reason = match kind {
            Kind::Full(number) => full(number, &mines),
            Kind::Satisfied(Number { at, value: 0, .. }) => {
                text!("proof-zero", at = at, cells = all_of(&safe), count = safe.len())
            }
            Kind::Satisfied(Number { at, value, need: 0 }) => {
                let (cells, count) = (all_of(&safe), safe.len());
                flagged_reason = Some(text!(
                    "proof-flagged",
                    number = value,
                    at = at,
                    cells = cells.clone(),
                    count = count
                ));
                text!("proof-showing", number = value, at = at, cells = cells, count = count)
            }
            Kind::Satisfied(number) => satisfied(number, &given, &safe),
            Kind::PairSafe(pair) => Text::sentences([pair.at_least(), pair.so_safe(&given, &safe)]),
            Kind::PairMines(pair) => Text::sentences([pair.at_most(&given), pair.so_mines()]),
            Kind::Contradiction(claim, chain) => {
                story.push(claim.supposition());
                story.extend(chain.into_iter().map(|link| claim.beat(link)));
                Text::sentences(story.iter().map(|beat| beat.reason.clone()))
            }
            Kind::EveryWay(claim, numbers) => claim.by_every_way(&numbers),
            Kind::MineCount { claim, numbers, left, .. } if claim.is_mine => {
                mine_by_count(claim.cell, &numbers, left)
            }
            Kind::MineCount { claim, numbers, left, touches_a_number } => {
                safe_by_count(claim.cell, &numbers, left, touches_a_number)
            }
            Kind::Summary => text!("proof-summary", cells = all_of(&mines), count = mines.len()),
        };
        Self {
            clues,
            given,
            mine_count,
            mines,
            safe,
            text: String::new(),
            story,
            reason,
            flagged_reason,
            size,
        }
    }
}

fn full(clue: Number, mines: &[Cell]) -> Text {
    let (number, at, last) = (clue.value, clue.at, clue.has_mines_showing());
    text!("proof-full", number = number, at = at, last = last, cells = all_of(mines), count = mines.len())
}

fn satisfied(clue: Number, given: &[Cell], safe: &[Cell]) -> Text {
    text!(
        "proof-satisfied",
        number = clue.value,
        at = clue.at,
        last = clue.has_mines_showing(),
        known = all_of(given),
        known_count = given.len(),
        cells = all_of(safe),
        count = safe.len(),
    )
}

impl Pair {
    /// The mines that `a` must have in the shared cells.
    fn at_least(&self) -> Text {
        let (number, at, last) = (self.a.value, self.a.at, self.a.has_mines_showing());
        let (shared, own) = (&self.shared, &self.only_a);
        match (own.len(), self.mines_shared()) {
            (0, 1) => text!("proof-has-one", number = number, at = at, last = last, shared = one_of(shared)),
            (0, mines) => text!(
                "proof-has-several",
                number = number,
                at = at,
                last = last,
                mines = mines,
                shared = all_of(shared),
            ),
            (own_count, 1) => text!(
                "proof-at-least-one",
                number = number,
                at = at,
                own = all_of(own),
                own_count = own_count,
                shared = one_of(shared),
            ),
            (own_count, mines) => text!(
                "proof-at-least-several",
                number = number,
                at = at,
                own = all_of(own),
                own_count = own_count,
                mines = mines,
                shared = all_of(shared),
            ),
        }
    }

    fn so_safe(&self, given: &[Cell], safe: &[Cell]) -> Text {
        let (number, at, shared_count) = (self.b.value, self.b.at, self.shared.len());
        match given {
            [] => text!(
                "proof-touch",
                shared_count = shared_count,
                number = number,
                at = at,
                cells = all_of(safe),
                count = safe.len(),
            ),
            _ => text!(
                "proof-touch-known",
                shared_count = shared_count,
                number = number,
                at = at,
                known = all_of(given),
                known_count = given.len(),
                cells = all_of(safe),
                count = safe.len(),
            ),
        }
    }

    /// The mines that `b` has room for in the shared cells.
    fn at_most(&self, given: &[Cell]) -> Text {
        let (number, at, shared) = (self.b.value, self.b.at, &self.shared);
        match (given.len(), self.mines_shared()) {
            (0, 1) => text!("proof-at-most-one", number = number, at = at, shared = one_of(shared)),
            (0, mines) => {
                text!(
                    "proof-at-most-several",
                    number = number,
                    at = at,
                    mines = mines,
                    shared = all_of(shared)
                )
            }
            (known_count, 1) => text!(
                "proof-at-most-one-known",
                number = number,
                at = at,
                known = all_of(given),
                known_count = known_count,
                shared = one_of(shared),
            ),
            (known_count, mines) => text!(
                "proof-at-most-several-known",
                number = number,
                at = at,
                known = all_of(given),
                known_count = known_count,
                mines = mines,
                shared = all_of(shared),
            ),
        }
    }

    fn so_mines(&self) -> Text {
        let (cells, count) = (all_of(&self.only_a), self.only_a.len());
        text!("proof-needs-more", number = self.a.value, at = self.a.at, cells = cells, count = count)
    }
}

impl Claim {
    fn supposition(self) -> Beat {
        let Self { cell, is_mine } = self;
        let reason = if is_mine {
            text!("proof-suppose-safe", cell = cell)
        } else {
            text!("proof-suppose-mine", cell = cell)
        };
        let (mines, safe) = as_mines_or_safe(vec![cell], !is_mine);
        Beat { clue: None, mines, safe, text: String::new(), reason }
    }

    fn beat(self, Consequence { number: Number { at, value, .. }, cells, mine }: Consequence) -> Beat {
        let reason = match (cells.len(), mine) {
            (0, false) => {
                Text::sentences([text!("proof-too-few", number = value, at = at), self.conclusion()])
            }
            (0, true) => {
                Text::sentences([text!("proof-too-many", number = value, at = at), self.conclusion()])
            }
            (count, false) => {
                text!("proof-then-safe", number = value, at = at, cells = all_of(&cells), count = count)
            }
            (count, true) => {
                text!("proof-then-mines", number = value, at = at, cells = all_of(&cells), count = count)
            }
        };
        let (mines, safe) = as_mines_or_safe(cells, mine);
        Beat { clue: Some(at), mines, safe, text: String::new(), reason }
    }

    fn conclusion(self) -> Text {
        let Self { cell, is_mine } = self;
        if is_mine { text!("proof-so-mine", cell = cell) } else { text!("proof-so-safe", cell = cell) }
    }

    fn by_every_way(self, numbers: &[Number]) -> Text {
        if self.is_mine {
            text!("proof-every-way-mine", numbers = to_satisfy(numbers), cell = self.cell)
        } else {
            text!("proof-every-way-safe", numbers = to_satisfy(numbers), cell = self.cell)
        }
    }
}

fn mine_by_count(cell: Cell, numbers: &[Number], left: usize) -> Text {
    match *numbers {
        [] => text!("proof-count-no-room", left = left, cell = cell),
        [Number { at, value, .. }] => {
            text!("proof-count-mine-one-number", left = left, number = value, at = at, cell = cell)
        }
        _ => text!("proof-count-mine", left = left, numbers = to_satisfy(numbers), cell = cell),
    }
}

fn safe_by_count(cell: Cell, numbers: &[Number], left: usize, touches_a_number: bool) -> Text {
    let name = |number: &Number| text!("proof-number-that-needs", number = number.value, at = number.at);
    match *numbers {
        [] => text!("proof-count-none-left", cell = cell),
        _ if touches_a_number => {
            text!("proof-count-safe", left = left, numbers = to_satisfy(numbers), cell = cell)
        }
        [Number { at, value, .. }] => {
            text!("proof-count-needed-one-number", left = left, number = value, at = at, cell = cell)
        }
        _ => {
            let numbers = listed(numbers.iter().map(name), more_numbers);
            text!("proof-count-needed", left = left, numbers = numbers, cell = cell)
        }
    }
}
