//! Greedy ZiNi: a layout in; out come the clicks with which a greedy player who sees the mines clears it, using
//! flags and chords wherever they pay.

use std::{cmp::Reverse, collections::BTreeSet, iter};

use arrayvec::ArrayVec;

use crate::{
    Cell, CellMap, Layout,
    bbbv::{BbbvCounter, Kind},
};

impl Layout {
    /// Its greedy ZiNi, with ties going to the first cell column by column. Hint tiles count as ordinary safe cells.
    pub fn zini(&self) -> u32 {
        let mut player = Player::new(self);
        let mut by_columns: Vec<Cell> = self.board().grid().cells().collect();
        by_columns.sort_by_key(|cell| (cell.column(), cell.row()));
        let (mut unvisited, mut clicks) = (by_columns.into_iter(), 0);
        loop {
            if let Some(&(_, column, row)) = player.worthwhile.first() {
                clicks += player.chord(Cell::new(column, row));
            } else if let Some(cell) = unvisited.find(|&cell| player.needs_click(cell)) {
                player.open_or_flag(cell);
                clicks += 1;
            } else {
                return clicks;
            }
        }
    }
}

struct Player {
    kinds: CellMap<Kind>,
    /// Opened or flagged.
    is_done: CellMap<bool>,
    premiums: CellMap<i8>,
    /// The cells where a chord costs no more than it saves, the best first.
    worthwhile: BTreeSet<(Reverse<i8>, u8, u8)>,
}

impl Player {
    fn new(layout: &Layout) -> Self {
        let (grid, kinds) = (layout.board().grid(), BbbvCounter::of(layout).kinds);
        let (is_done, premiums) = (CellMap::filled(grid, false), CellMap::filled(grid, -1));
        let mut player = Self { kinds, is_done, premiums, worthwhile: BTreeSet::new() };
        grid.cells().for_each(|cell| player.update_premium(cell));
        player
    }

    fn needs_click(&self, cell: Cell) -> bool {
        !self.is_done[cell] && matches!(self.kinds[cell], Kind::Zero(_) | Kind::Isolated)
    }

    /// Works out the 3BV that a chord here would clear, less the clicks that it would take.
    fn update_premium(&mut self, cell: Cell) {
        if self.kinds[cell] == Kind::Mine {
            return;
        }
        let (mut premium, mut openings) = (-1 - i8::from(!self.is_done[cell]), ArrayVec::<u16, 9>::new());
        for other in
            iter::once(cell).chain(self.kinds.grid().neighbours(cell)).filter(|&at| !self.is_done[at])
        {
            match self.kinds[other] {
                Kind::Mine => premium -= 1,
                Kind::Isolated => premium += 1,
                Kind::Zero(opening) if !openings.contains(&opening) => openings.push(opening),
                Kind::Zero(_) | Kind::Border => {}
            }
        }
        premium += openings.len() as i8;
        let old = std::mem::replace(&mut self.premiums[cell], premium);
        self.worthwhile.remove(&(Reverse(old), cell.column(), cell.row()));
        if premium >= 0 {
            self.worthwhile.insert((Reverse(premium), cell.column(), cell.row()));
        }
    }

    /// Flags a mine, or opens a safe cell and what a zero brings with it.
    fn open_or_flag(&mut self, first: Cell) {
        let (grid, mut stack) = (self.kinds.grid(), vec![first]);
        while let Some(cell) = stack.pop() {
            if std::mem::replace(&mut self.is_done[cell], true) {
                continue;
            }
            iter::once(cell).chain(grid.neighbours(cell)).for_each(|other| self.update_premium(other));
            if matches!(self.kinds[cell], Kind::Zero(_)) {
                stack.extend(grid.neighbours(cell));
            }
        }
    }

    /// Gives the clicks: the cell if it is covered, its unflagged mines, and the chord.
    fn chord(&mut self, cell: Cell) -> u32 {
        let mut clicks = 1;
        for other in iter::once(cell).chain(self.kinds.grid().neighbours(cell)) {
            clicks += u32::from(!self.is_done[other] && (other == cell || self.kinds[other] == Kind::Mine));
            self.open_or_flag(other);
        }
        clicks
    }
}
