//! Hints: what each cites proves its claim by brute force, and the wording of each kind.

use std::collections::BTreeMap;

use minesweeper_core::*;
use proptest::prelude::*;

use crate::{oracle, support::*};

fn hint(position: &Position) -> Hint {
    position.hint(&mut Budget::default()).unwrap().unwrap()
}

/// Checks each step from only the clues that it cites and the mines of earlier steps.
fn check_steps(position: &Position, steps: &[Step]) {
    let mut proven = Vec::new();
    for step in steps {
        let mut seen = oracle::chars(&position.rows());
        for mine in &step.given {
            assert!(proven.contains(mine), "{}", step.text);
            seen.insert(oracle::at(*mine), '*');
        }
        let read = |&clue| oracle::clue(position.grid().shape(), &seen, oracle::at(clue)).unwrap();
        let clues: Vec<_> = step.clues.iter().map(read).collect();
        let decided =
            oracle::decided(&seen, &clues, step.mine_count.then_some(position.board().mines().into()));
        for (cells, mine) in [(&step.mines, true), (&step.safe, false)] {
            assert!(cells.iter().all(|&cell| decided.get(&oracle::at(cell)) == Some(&mine)), "{}", step.text);
        }
        proven.extend(&step.mines);
    }
}

fn check(position: &Position, hint: &Hint) {
    check_steps(position, &hint.steps);
    assert!(hint.steps.iter().flat_map(|step| &step.clues).all(|clue| hint.clues.contains(clue)));
    assert!(hint.steps.last().unwrap().safe.contains(&hint.cell));

    let mut copy: Hint = serde_json::from_str(&serde_json::to_string(hint).unwrap()).unwrap();
    copy.put_into_words(ToString::to_string);
    assert_eq!(&copy, hint);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_cited_clues_alone_prove_the_claim(layout in layouts(5, 2, 0.0), share in 0.15..0.7, seed: u64) {
        let position = scatter(&layout, share, seed);
        let any_safe = position.solve(&mut Budget::default())?.safe().next().is_some();
        let hint = position.hint(&mut Budget::default())?.filter(|hint| hint.logic.is_some());
        prop_assert_eq!(hint.is_some(), any_safe);
        hint.inspect(|hint| check(&position, hint));
    }

    #[test]
    fn any_cell_has_a_proof_or_else_a_layout_each_way(layout in layouts(5, 2, 0.0), share in 0.15..0.7, seed: u64) {
        let (position, budget) = (scatter(&layout, share, seed), &mut Budget::default());
        for (cell, tile) in position.tiles().iter() {
            let Some(why) = position.explain(cell, budget)? else {
                prop_assert!(!tile.is_covered());
                continue;
            };
            check_steps(&position, &why.steps);
            let last = why.steps.last();
            prop_assert_eq!(last.is_some_and(|step| step.safe.contains(&cell)), why.risk == 0.0);
            prop_assert_eq!(last.is_some_and(|step| step.mines.contains(&cell)), why.risk == 1.0);
            for (is_mine, never) in [(true, 0.0), (false, 1.0)] {
                let other = position.layout_with(cell, is_mine, budget)?;
                prop_assert_eq!(other.is_none(), why.risk == never);
                let Some(other) = other else { continue };
                prop_assert_eq!((other.is_mine(cell), other.board()), (is_mine, layout.board()));
                for (at, shown) in position.tiles().iter().filter(|(_, tile)| !tile.is_covered()) {
                    prop_assert_eq!(shown.number(), (!other.is_mine(at)).then(|| other.number(at)));
                }
            }
        }
    }
}

#[test]
fn following_hints_wins_with_no_harder_logic_than_the_board_needs() {
    let mut kinds = BTreeMap::new();
    for seed in 0..60 {
        let board: Board = ["8x8/15", "hex4/14"][seed % 2].parse().unwrap();
        let start = board.grid().centre();
        let deal = Deal::new(board, start).no_guess(Some(Logic::Deep));
        let layout = deal.draw(&mut rng(seed as u64), &mut Budget::default()).unwrap();
        let needed = layout.logic_needed(&mut Budget::default()).unwrap();
        let (mut game, mut hardest) = (played(layout, &format!("o{start}")), Some(Logic::Basic));
        while game.status() == Status::Playing {
            let hint = hint(game.position());
            check(game.position(), &hint);
            *kinds.entry((hint.logic, hint.steps.last().unwrap().mine_count)).or_insert(0) += 1;
            hardest = hardest.max(hint.logic);
            game.play(Action::Open.at(hint.cell), 0).unwrap();
        }
        assert_eq!((game.status(), hardest), (Status::Won, needed));
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn a_proof_comes_in_steps() {
    let hint = hint(&position(2, &["1#1##", "111##"]));
    assert_eq!(hint.nudge, "There is a safe cell at the top right.");
    assert_eq!(hint.pointer, "Look at the 1 at C1 and the 1 at A1.");
    assert_eq!(
        hint.text,
        "The 1 at A1 has only 1 covered cell for its mine, so B1 is a mine. \
         The 1 at C1 has its mine at B1, so D1 and D2 are safe."
    );
}

#[test]
fn two_clues_are_compared() {
    assert_eq!(
        hint(&position(2, &["11###", "#####"])).text,
        "The 1 at A1 has its mine in A2 or B2. Both touch the 1 at B1, so C1 and C2 are safe."
    );
}

#[test]
fn the_mine_count_makes_far_cells_safe() {
    let hint = hint(&position(1, &["1####", "#####"]));
    assert_eq!(hint.text, "Only 1 mine is left to find, and the 1 at A1 needs it, so C1 is safe.");
}

#[test]
fn a_wrong_flag_comes_first() {
    let hint = hint(&position(3, &["0####11", "####F##"]));
    assert_eq!((hint.cell, hint.wrong_flag), (cell("E2"), true));
    assert!(hint.text.ends_with("Your flag on E2 is wrong."));
}

#[test]
fn with_nothing_safe_the_least_risky_cell_is_shown() {
    let hint = hint(&position(2, &["1###", "####"]));
    assert_eq!((hint.cell, hint.logic, percent(hint.risk)), (cell("C1"), None, 25));
    assert_eq!([0.0, 0.001, 0.999, 1.0].map(percent), [0, 1, 99, 100]);
}
