//! The endless run: a streak and a random number in, the recipe of the next puzzle out.

use minesweeper_core::Pattern::*;

use crate::recipe::{Idea, Recipe};

/// From which streak on each level holds, and what it draws from.
const LEVELS: [(u32, &[(&str, Idea)]); 6] = [
    (0, &[("6x6/6", Idea::Basics), ("hex3/6", Idea::Basics)]),
    (2, &[("6x6/6", Idea::Pattern(OneOne)), ("6x6/7", Idea::Pattern(OneTwo))]),
    (
        4,
        &[
            ("6x5/6", Idea::Pattern(OneTwoOne)),
            ("7x7/9", Idea::Pattern(Overlap)),
            ("hex3/7", Idea::Pattern(Overlap)),
        ],
    ),
    (
        7,
        &[
            ("7x7/10", Idea::Reduction),
            ("7x7/11", Idea::Pattern(Overlap)),
            ("6x6/7", Idea::Pattern(MineCount)),
        ],
    ),
    (
        10,
        &[
            ("7x7/10", Idea::Pattern(Chain)),
            ("hex3/8", Idea::Pattern(Chain)),
            ("7x7/11", Idea::Pattern(MineCount)),
        ],
    ),
    (15, &[("7x7/10", Idea::LongChain), ("hex3/8", Idea::LongChain)]),
];

/// The level, from 1, and a recipe of it.
pub fn rung(streak: u32, chance: u64) -> (usize, Option<Recipe>) {
    let level = LEVELS.iter().filter(|(from, _)| *from <= streak).count();
    let recipes = LEVELS[level - 1].1;
    let (board, idea) = recipes[(chance % recipes.len() as u64) as usize];
    (level, board.parse().ok().map(|board| Recipe { board, idea }))
}
