//! What is known of each cell, with the one-clue and two-clue rules that add to it. It starts
//! from a position (for the solver) or from hidden mines (for the prover), and leaves a frontier.
//!
//! Cells are stored in one array with a margin, so that a neighbour is a fixed step away.

use arrayvec::ArrayVec;

use super::{
    SolveError,
    frontier::{Clue, Frontier, Key},
};
use crate::{Cell, Grid, Position};

/// Two clues can share a cell when they are up to this far apart.
const REACH: usize = 2;

/// The steps of a 3x3 block in reading order; bit i of a mask is step i, and 7 - i is its opposite.
const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Each mask as an 8x8 bitboard, where shifting lines up two clues' neighbours.
const BITBOARDS: [u32; 256] = {
    let mut bitboards = [0; 256];
    let mut mask = 1_usize;
    while mask < 256 {
        let (x, y) = STEPS[mask.trailing_zeros() as usize];
        bitboards[mask] = bitboards[mask & (mask - 1)] | 1 << ((y + 1) * 8 + x + 1);
        mask += 1;
    }
    bitboards
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Outside,
    Unknown,
    Mine,
    /// Proven safe, but its number is not known.
    Safe,
    Open,
}

#[derive(Clone, Copy, Debug)]
struct CellInfo {
    state: State,
    /// Which neighbours are unknown.
    unknown: u8,
    /// How many of those are mines. Only an open cell's may be used for a deduction.
    need: i8,
    /// Whether it is waiting for the two-clue rule.
    waiting: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    stride: usize,
    /// The step to each neighbour, and the bit that the neighbour has for this cell.
    neighbours: ArrayVec<(isize, u8), 8>,
    infos: Vec<CellInfo>,
    /// What a safe cell becomes: `Open` when the mines are there to give it a number.
    safe_state: State,
    /// Open cells that have changed since the one-clue rule saw them.
    changed: Vec<Key>,
    /// Open cells that have changed since the two-clue rule saw them.
    waiting: Vec<Key>,
    unknown_cells: usize,
    mines_left: isize,
    contradicted: bool,
}

impl Knowledge {
    /// Nothing known and no mines. Hide some with [`Self::hide`]; safe cells then show numbers.
    pub fn blank(grid: Grid) -> Self {
        let stride = usize::from(grid.columns()) + REACH;
        let steps = STEPS.iter().enumerate().filter(|(_, step)| grid.shape().directions().contains(step));
        let outside = CellInfo { state: State::Outside, unknown: 0, need: 0, waiting: false };
        let mut blank = Self {
            stride,
            neighbours: steps
                .map(|(i, &(x, y))| (y as isize * stride as isize + x as isize, 128 >> i))
                .collect(),
            infos: vec![outside; stride * (usize::from(grid.rows()) + 2 * REACH) + 2 * REACH],
            safe_state: State::Open,
            changed: Vec::with_capacity(256),
            waiting: Vec::with_capacity(256),
            unknown_cells: grid.cell_count().into(),
            mines_left: 0,
            contradicted: false,
        };
        for cell in grid.cells() {
            let key = usize::from(blank.key(cell));
            blank.infos[key].state = State::Unknown;
            for &(step, bit) in &blank.neighbours {
                blank.infos[key.wrapping_add_signed(step)].unknown |= bit;
            }
        }
        blank
    }

    /// What the position shows, with the one-clue rule applied.
    pub fn of_position(position: &Position) -> Result<Self, SolveError> {
        Self::of_clues(position, &|_| true)
    }

    /// The same, where an open cell that is not a clue is known only to be safe.
    pub fn of_clues(position: &Position, is_clue: &dyn Fn(Cell) -> bool) -> Result<Self, SolveError> {
        let mut knowledge = Self::blank(position.grid());
        knowledge.mines_left = position.board().mines() as isize;
        for (cell, tile) in position.tiles().iter().filter(|(_, tile)| !tile.is_covered()) {
            let key = knowledge.key(cell);
            let number = i8::try_from(tile.number().unwrap_or(0)).map_err(|_| SolveError::Impossible)?;
            knowledge.infos[usize::from(key)].need += number;
            knowledge.safe_state = if is_clue(cell) { State::Open } else { State::Safe };
            knowledge.settle(key, tile.number().is_none());
        }
        knowledge.safe_state = State::Safe;
        knowledge.apply_basic();
        Ok(knowledge)
    }

    /// Becomes a copy of `blank`, a knowledge of the same grid, without allocating.
    pub fn reset(&mut self, blank: &Self) {
        self.infos.copy_from_slice(&blank.infos);
        self.changed.clear();
        self.waiting.clear();
        (self.unknown_cells, self.mines_left) = (blank.unknown_cells, blank.mines_left);
    }

    pub fn key(&self, cell: Cell) -> Key {
        ((usize::from(cell.row()) + REACH) * self.stride + usize::from(cell.column()) + REACH) as Key
    }

    pub fn cell(&self, key: Key) -> Cell {
        let index = usize::from(key) - REACH * self.stride - REACH;
        Cell::new((index % self.stride) as u8, (index / self.stride) as u8)
    }

    /// One more than the largest key.
    pub fn key_count(&self) -> usize {
        self.infos.len()
    }

    pub fn state(&self, key: Key) -> State {
        self.infos[usize::from(key)].state
    }

    pub fn around(&self, key: Key) -> impl Iterator<Item = Key> {
        self.neighbours.iter().map(move |&(step, _)| key.wrapping_add_signed(step as i16))
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub fn mines_left(&self) -> Result<usize, SolveError> {
        usize::try_from(self.mines_left).map_err(|_| SolveError::Impossible)
    }

    /// Whether every unknown cell is a mine, so that there is nothing left to open.
    pub fn is_cleared(&self) -> bool {
        self.mines_left == self.unknown_cells as isize
    }

    /// The unknown cells that touch no clue.
    pub fn interior(&self, frontier: &Frontier) -> usize {
        self.unknown_cells - frontier.cell_count()
    }

    /// Adds (1) or takes away (-1) a mine under an unknown cell.
    #[inline]
    pub fn hide(&mut self, key: Key, mines: i8) {
        self.mines_left += isize::from(mines);
        for &(step, _) in &self.neighbours {
            self.infos[usize::from(key).wrapping_add_signed(step)].need += mines;
        }
    }

    /// Has the rules look again at the clues around a cell whose mine came or went.
    pub fn revisit(&mut self, key: Key) {
        let open: ArrayVec<Key, 8> = self.around(key).filter(|&at| self.state(at) == State::Open).collect();
        self.changed.extend(open);
    }

    /// Turns a safe cell, or a known mine that has been taken away, into an open one.
    pub fn reopen(&mut self, key: Key) {
        self.infos[usize::from(key)].state = State::Open;
        self.changed.push(key);
    }

    /// Records what an unknown cell is.
    #[inline]
    pub fn settle(&mut self, key: Key, mine: bool) {
        self.unknown_cells -= 1;
        self.mines_left -= isize::from(mine);
        let state = if mine { State::Mine } else { self.safe_state };
        self.infos[usize::from(key)].state = state;
        // Writing every neighbour and advancing past only the open ones avoids a branch each.
        let (mut to_check, mut count) = ([key; 16], usize::from(state == State::Open));
        for &(step, bit) in &self.neighbours {
            let other = usize::from(key).wrapping_add_signed(step);
            let info = &mut self.infos[other];
            info.unknown &= !bit;
            info.need -= i8::from(mine);
            to_check[count % 16] = other as Key;
            count += usize::from((info.state == State::Open) & ((info.unknown != 0) | (info.need != 0)));
        }
        let length = self.changed.len() + count;
        self.changed.extend_from_slice(&to_check);
        self.changed.truncate(length);
    }

    /// Supposes that a safe cell is opened, and shows that `need` of its unknown neighbours are mines.
    pub fn show(&mut self, key: Key, need: u8) {
        self.infos[usize::from(key)].need = need as i8;
        self.reopen(key);
    }

    pub fn unknown_around(&self, key: Key) -> u8 {
        self.infos[usize::from(key)].unknown.count_ones() as u8
    }

    /// Whether the number under a cell is known already: it has no unknown neighbour, or just those of a clue.
    pub fn is_number_known(&self, key: Key) -> bool {
        const CENTRE: u64 = 1 << (3 * 8 + 3);
        let own = u64::from(BITBOARDS[usize::from(self.infos[usize::from(key)].unknown)]) << 18;
        let corner = usize::from(key) - REACH * self.stride - REACH;
        let has_same_unknowns = |x: usize, y: usize| {
            let clue = self.infos[corner + y * self.stride + x];
            let bitboard = u64::from(BITBOARDS[usize::from(clue.unknown)]) << (y * 8 + x);
            clue.state == State::Open && bitboard & !CENTRE == own
        };
        own == 0 || (0..=2 * REACH).any(|y| (0..=2 * REACH).any(|x| has_same_unknowns(x, y)))
    }

    /// The cells in one state, in reading order.
    pub fn keys(&self, state: State) -> impl Iterator<Item = Key> {
        (0..).zip(&self.infos).filter(move |(_, info)| info.state == state).map(|(key, _)| key)
    }

    /// Applies the one-clue rule until it finds no more.
    pub fn apply_basic(&mut self) {
        while let Some(key) = self.changed.pop() {
            let info = &mut self.infos[usize::from(key)];
            let (unknown, need) = (info.unknown, info.need);
            let room = unknown.count_ones() as i8;
            if need == 0 || need == room {
                self.settle_bitboard(key, u64::from(BITBOARDS[usize::from(unknown)]) << 18, need != 0);
            } else if need < 0 || need > room {
                self.contradicted = true;
            } else if !std::mem::replace(&mut info.waiting, true) {
                self.waiting.push(key);
            }
        }
    }

    /// Makes one deduction from two clues, if there is one.
    ///
    /// When clue A needs as many more mines than clue B as it has cells of its own, those are all
    /// mines and B's own cells are all safe. Nothing else follows from two clues that does not
    /// follow from one.
    pub fn apply_pair(&mut self) -> bool {
        while let Some(&key) = self.waiting.last() {
            if let Some((mines, safe)) = self.find_pair(key) {
                self.settle_bitboard(key, mines, true);
                self.settle_bitboard(key, safe, false);
                return true;
            }
            self.infos[usize::from(key)].waiting = false;
            self.waiting.pop();
        }
        false
    }

    fn find_pair(&self, key: Key) -> Option<(u64, u64)> {
        let a = self.infos[usize::from(key)];
        if a.unknown == 0 {
            return None;
        }
        let bitboard_a = u64::from(BITBOARDS[usize::from(a.unknown)]) << 18;
        let corner = usize::from(key) - REACH * self.stride - REACH;
        for y in 0..=2 * REACH {
            let row = &self.infos[corner + y * self.stride..][..=2 * REACH];
            for (x, b) in row.iter().enumerate() {
                let bitboard_b = u64::from(BITBOARDS[usize::from(b.unknown)]) << (y * 8 + x);
                if (b.state != State::Open) | (bitboard_a & bitboard_b == 0) | (bitboard_a == bitboard_b) {
                    continue;
                }
                let (only_a, only_b) = (bitboard_a & !bitboard_b, bitboard_b & !bitboard_a);
                if a.need - b.need == only_a.count_ones() as i8 {
                    return Some((only_a, only_b));
                } else if b.need - a.need == only_b.count_ones() as i8 {
                    return Some((only_b, only_a));
                }
            }
        }
        None
    }

    /// Settles the cells of an 8x8 bitboard that has `centre` at column 3, row 3.
    #[inline]
    fn settle_bitboard(&mut self, centre: Key, mut bitboard: u64, mine: bool) {
        while bitboard != 0 {
            let bit = bitboard.trailing_zeros() as usize;
            bitboard &= bitboard - 1;
            let key = usize::from(centre) + bit / 8 * self.stride + bit % 8 - 3 * self.stride - 3;
            self.settle(key as Key, mine);
        }
    }

    /// The open cells that still touch an unknown one.
    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        let live =
            (0..).zip(&self.infos).filter(|(_, info)| (info.state == State::Open) & (info.unknown != 0));
        live.map(|(key, info)| Clue {
            need: info.need as u8,
            cells: self.around(key).filter(|&other| self.state(other) == State::Unknown).collect(),
        })
    }

    pub fn frontier(&self) -> Result<Frontier, SolveError> {
        if self.contradicted {
            return Err(SolveError::Impossible);
        }
        Frontier::new(self.clues(), self.stride)
    }
}
