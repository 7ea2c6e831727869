//! Naive second implementations to test against. They work on rows of characters, repeat until
//! nothing changes, and share no code with the crate.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_core::{Action, Cell, Logic, Shape, Status};

pub type At = (i32, i32);
pub type Chars = BTreeMap<At, char>;

pub fn at(cell: Cell) -> At {
    (cell.column().into(), cell.row().into())
}

pub fn chars(rows: &[String]) -> Chars {
    let cells = (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| ((x, y), c)));
    cells.filter(|&(_, c)| c != '-').collect()
}

/// Neighbours are at distance one: a king's on squares, in cube coordinates on hexes.
pub fn touch(shape: Shape, a: At, b: At) -> bool {
    let (x, y) = (a.0 - b.0, a.1 - b.1);
    match shape {
        Shape::Square => x.abs().max(y.abs()) == 1,
        Shape::Hex => x.abs() + y.abs() + (x + y).abs() == 2,
    }
}

pub fn around(shape: Shape, cells: &Chars, a: At) -> Vec<At> {
    cells.range((a.0 - 1, 0)..(a.0 + 2, 0)).map(|(&b, _)| b).filter(|&b| touch(shape, a, b)).collect()
}

pub struct NaiveGame {
    shape: Shape,
    ground: Chars,
    pub seen: Chars,
    pub hinted: BTreeSet<At>,
    pub status: Status,
}

impl NaiveGame {
    pub fn new(shape: Shape, rows: &[String]) -> Self {
        let ground = chars(rows);
        let seen = ground.keys().map(|&a| (a, '#')).collect();
        Self { shape, ground, seen, hinted: BTreeSet::new(), status: Status::Playing }
    }

    fn around(&self, a: At) -> Vec<At> {
        around(self.shape, &self.ground, a)
    }

    pub fn show(&mut self, a: At) {
        let mines = self.around(a).iter().filter(|b| self.ground[b] == '*').count();
        self.seen.insert(a, if self.ground[&a] == '*' { '*' } else { (b'0' + mines as u8) as char });
    }

    pub fn play(&mut self, action: Action, a: At) {
        let before = self.seen.clone();
        let marks = self.around(a).iter().filter(|b| "F*".contains(before[b])).count() as u32;
        let targets = match (action, before[&a]) {
            (Action::Flag, old @ ('#' | 'F')) => {
                self.seen.insert(a, if old == '#' { 'F' } else { '#' });
                vec![]
            }
            (Action::Open, '#') => vec![a],
            (Action::Chord, n) if n.to_digit(10) == Some(marks) => {
                self.around(a).into_iter().filter(|b| before[b] == '#').collect()
            }
            _ => vec![],
        };
        targets.iter().for_each(|&b| self.show(b));
        loop {
            let beside = |covered: &str, source: &dyn Fn(At) -> bool| -> Vec<At> {
                let is_new_source = |b: At| before[&b] != self.seen[&b] && source(b);
                let cells = self.seen.iter().filter(|(_, c)| covered.contains(**c)).map(|(&b, _)| b);
                cells.filter(|&b| self.around(b).into_iter().any(is_new_source)).collect()
            };
            let mut next = beside("#", &|b| self.seen[&b] == '0' && self.ground[&b] == '.');
            if next.is_empty() {
                next = beside("#F", &|b| self.seen[&b].is_ascii_digit() && self.ground[&b] == '+');
                self.hinted.extend(next.iter().filter(|b| self.ground[b] != '*'));
            }
            if next.is_empty() {
                break;
            }
            next.into_iter().for_each(|b| self.show(b));
        }
        if targets.iter().any(|b| self.ground[b] == '*') {
            self.status = Status::Lost;
            self.seen
                .iter_mut()
                .filter(|(b, c)| **c == '#' && self.ground[b] == '*')
                .for_each(|(_, c)| *c = '*');
        } else if self.ground.iter().all(|(b, &c)| c == '*' || self.seen[b].is_ascii_digit()) {
            self.status = Status::Won;
        }
    }
}

/// Tries every way to put mines in `cells` that meets the clues and the total, if there is one.
/// Gives the number of ways, and for each cell the number that have a mine there.
pub fn enumerate(cells: &[At], clues: &[(Vec<At>, usize)], total: Option<usize>) -> (u64, Vec<u64>) {
    let mask =
        |some: &[At]| (0..cells.len()).filter(|&i| some.contains(&cells[i])).map(|i| 1_u128 << i).sum();
    let mut sums: Vec<(u128, usize)> = clues.iter().map(|(some, need)| (mask(some), *need)).collect();
    sums.extend(total.map(|total| (mask(cells), total)));
    let mut tally = (0, vec![0; cells.len()]);
    let mut stack = vec![(0, 0_u128)];
    while let Some((decided, mines)) = stack.pop() {
        let possible = |&(mask, need): &(u128, usize)| {
            let placed = (mask & mines).count_ones() as usize;
            placed <= need && need <= placed + (mask >> decided).count_ones() as usize
        };
        if !sums.iter().all(possible) {
            continue;
        } else if decided < cells.len() {
            stack.extend([(decided + 1, mines), (decided + 1, mines | 1 << decided)]);
        } else {
            tally.0 += 1;
            (0..cells.len()).for_each(|i| tally.1[i] += (mines >> i & 1) as u64);
        }
    }
    tally
}

pub fn covered(seen: &Chars) -> Vec<At> {
    seen.iter().filter(|(_, c)| "#F".contains(**c)).map(|(&a, _)| a).collect()
}

pub fn showing(seen: &Chars) -> usize {
    seen.values().filter(|&&c| c == '*').count()
}

/// The covered cells around a number, and how many of them are mines.
pub fn clue(shape: Shape, seen: &Chars, a: At) -> Option<(Vec<At>, usize)> {
    let near = around(shape, seen, a);
    let need = (seen[&a].to_digit(10)? as usize).checked_sub(near.iter().filter(|b| seen[b] == '*').count());
    Some((near.into_iter().filter(|b| "#F".contains(seen[b])).collect(), need.unwrap_or(99)))
}

pub fn clues(shape: Shape, seen: &Chars) -> Vec<(Vec<At>, usize)> {
    seen.keys().filter_map(|&a| clue(shape, seen, a)).collect()
}

/// The cells that these clues decide, and whether each is a mine.
pub fn decided(seen: &Chars, clues: &[(Vec<At>, usize)], mines: Option<usize>) -> BTreeMap<At, bool> {
    let mut cells = Vec::new();
    let others = if mines.is_some() { covered(seen) } else { vec![] };
    for a in clues.iter().flat_map(|clue| clue.0.clone()).chain(others) {
        if !cells.contains(&a) {
            cells.push(a);
        }
    }
    let (ways, with_mine) = enumerate(&cells, clues, mines.map(|mines| mines - showing(seen)));
    assert!(ways > 0);
    cells.into_iter().zip(with_mine).filter(|&(_, n)| n == 0 || n == ways).map(|(a, n)| (a, n > 0)).collect()
}

/// Plays by brute force over one clue, then two, then all with the count.
pub fn logic_needed(shape: Shape, rows: &[String], start: At) -> Option<Logic> {
    let mut game = NaiveGame::new(shape, rows);
    let mines = showing(&game.ground);
    game.show(start);
    let mut hardest = Logic::Basic;
    while covered(&game.seen).len() + showing(&game.seen) > mines {
        let seen = game.seen.clone();
        let all: Vec<_> = clues(shape, &seen).into_iter().filter(|clue| !clue.0.is_empty()).collect();
        let some = |clues: &[(Vec<At>, usize)], mines| decided(&seen, clues, mines).into_keys().next();
        let basic = || all.iter().find_map(|a| some(std::slice::from_ref(a), None));
        let pairs = || all.iter().find_map(|a| all.iter().find_map(|b| some(&[a.clone(), b.clone()], None)));
        let (found, logic) = (basic().map(|a| (a, Logic::Basic)))
            .or_else(|| pairs().map(|a| (a, Logic::Pairs)))
            .or_else(|| some(&all, Some(mines)).map(|a| (a, Logic::Deep)))?;
        game.show(found);
        hardest = hardest.max(logic);
    }
    Some(hardest)
}
