//! The unknown cells beside clues, as a system to count. It takes clues and gives groups: cells
//! that touch exactly the same clues, and so can be treated as one.

use arrayvec::ArrayVec;

use super::SolveError;

/// A cell's number in row-major order, with `Frontier::stride` of them to a row.
pub(crate) type Key = u16;

/// Exactly `need` of these cells are mines.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub need: u8,
    pub cells: ArrayVec<Key, 8>,
}

#[derive(Debug)]
pub(crate) struct Group {
    pub cells: ArrayVec<Key, 8>,
    pub clues: ArrayVec<u16, 8>,
}

/// A clue in terms of groups.
#[derive(Debug)]
pub(crate) struct Sum {
    pub need: u8,
    pub size: u8,
    pub groups: ArrayVec<u16, 8>,
}

#[derive(Debug)]
pub(crate) struct Frontier {
    pub groups: Vec<Group>,
    pub sums: Vec<Sum>,
    pub stride: usize,
}

impl Frontier {
    pub fn new(clues: impl Iterator<Item = Clue>, stride: usize) -> Result<Self, SolveError> {
        let mut sums = Vec::with_capacity(32);
        // A cell in the high half and a clue in the low, so that sorting gathers each cell's clues.
        let mut touches: Vec<u64> = Vec::with_capacity(128);
        for Clue { need, cells } in clues {
            if usize::from(need) > cells.len() {
                return Err(SolveError::Impossible);
            }
            touches.extend(cells.iter().map(|&key| u64::from(key) << 16 | sums.len() as u64));
            sums.push(Sum { need, size: cells.len() as u8, groups: ArrayVec::new() });
        }
        touches.sort_unstable();

        let mut groups: Vec<Group> = Vec::with_capacity(touches.len() / 2);
        for run in touches.chunk_by(|a, b| a >> 16 == b >> 16) {
            let key = (run[0] >> 16) as Key;
            let clues: ArrayVec<u16, 8> = run.iter().map(|&touch| touch as u16).collect();
            let siblings = &sums[usize::from(clues[0])].groups;
            match siblings.iter().find(|&&group| groups[usize::from(group)].clues.iter().eq(&clues)) {
                Some(&group) => groups[usize::from(group)].cells.push(key),
                None => {
                    for &clue in &clues {
                        sums[usize::from(clue)].groups.push(groups.len() as u16);
                    }
                    groups.push(Group { cells: [key].into_iter().collect(), clues });
                }
            }
        }
        Ok(Self { groups, sums, stride })
    }

    pub fn cell_count(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }
}
