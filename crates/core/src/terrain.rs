//! Sorts a layout's cells by the part that they play in its 3BV: a layout in, a kind for each cell out.

use crate::{Cell, CellMap, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Mine,
    /// With its opening's place in the list of them.
    Zero(u16),
    /// A number that an opening uncovers.
    Shore,
    /// A number that touches no zero.
    Lone,
}

pub(crate) struct Terrain {
    pub kinds: CellMap<Kind>,
    /// How many zeros each opening has.
    pub openings: Vec<u16>,
}

impl Terrain {
    pub fn of(layout: &Layout) -> Self {
        let (grid, mut openings) = (layout.board().grid(), Vec::new());
        let mut kinds =
            CellMap::from_fn(grid, |cell| if layout.is_mine(cell) { Kind::Mine } else { Kind::Lone });
        for first in grid.cells() {
            if kinds[first] != Kind::Lone || layout.number(first) != 0 {
                continue;
            }
            let (zero, mut stack, mut size) = (Kind::Zero(openings.len() as u16), vec![first], 0);
            kinds[first] = zero;
            while let Some(cell) = stack.pop() {
                size += 1;
                for other in grid.neighbours(cell) {
                    if kinds[other] == Kind::Lone {
                        kinds[other] = if layout.number(other) == 0 { zero } else { Kind::Shore };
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
            kind => kind == Kind::Lone,
        };
        cells.filter(completes).count() as u16
    }
}
