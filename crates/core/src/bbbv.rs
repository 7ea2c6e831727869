//! Counts 3BV. A layout goes in, and then the cells as they open; the 3BV that they clear comes out.

use crate::{Cell, CellMap, Layout};

/// The part that a cell plays in the 3BV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Mine,
    /// With the index of its opening.
    Zero(u16),
    /// A number that an opening uncovers.
    Border,
    /// A number that touches no zero.
    Isolated,
}

pub(crate) struct BbbvCounter {
    pub kinds: CellMap<Kind>,
    /// How many zeros each opening has.
    pub openings: Vec<u16>,
}

impl BbbvCounter {
    pub fn of(layout: &Layout) -> Self {
        let (grid, mut openings) = (layout.board().grid(), Vec::new());
        let mut kinds =
            CellMap::from_fn(grid, |cell| if layout.is_mine(cell) { Kind::Mine } else { Kind::Isolated });
        for first in grid.cells() {
            if kinds[first] != Kind::Isolated || layout.number(first) != 0 {
                continue;
            }
            let (zero, mut stack, mut size) = (Kind::Zero(openings.len() as u16), vec![first], 0);
            kinds[first] = zero;
            while let Some(cell) = stack.pop() {
                size += 1;
                for other in grid.neighbours(cell) {
                    if kinds[other] == Kind::Isolated {
                        kinds[other] = if layout.number(other) == 0 { zero } else { Kind::Border };
                        stack.extend((kinds[other] == zero).then_some(other));
                    }
                }
            }
            openings.push(size);
        }
        Self { kinds, openings }
    }

    /// Counts off cells as they open, each once, and gives the 3BV that they complete.
    pub fn clear(&mut self, cells: impl Iterator<Item = Cell>) -> u16 {
        let completes = |&cell: &Cell| match self.kinds[cell] {
            Kind::Zero(opening) => {
                self.openings[usize::from(opening)] -= 1;
                self.openings[usize::from(opening)] == 0
            }
            kind => kind == Kind::Isolated,
        };
        cells.filter(completes).count() as u16
    }
}
