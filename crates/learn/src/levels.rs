//! The levels of the endless puzzles: a streak and a random number in, what the next puzzle is to be out.

use minesweeper_core::Pattern::*;

use crate::exercise_spec::{ExerciseSpec, Idea};

/// For each level, the streak that it begins at, and the boards and ideas that it draws from.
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

/// The level, from 1, and one of its kinds of exercise.
pub fn puzzle_level(streak: u32, random: u64) -> (usize, Option<ExerciseSpec>) {
    let level = LEVELS.iter().filter(|(from, _)| *from <= streak).count();
    let specs = LEVELS[level - 1].1;
    let (board, idea) = specs[(random % specs.len() as u64) as usize];
    (level, board.parse().ok().map(|board| ExerciseSpec { board, idea }))
}
