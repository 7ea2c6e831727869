//! The solver and the prover against brute force, reference values and their limits.

use minesweeper_core::*;
use proptest::prelude::*;

use crate::{oracle, support::*};

fn check_against_brute_force(position: &Position) -> Result<(), TestCaseError> {
    let seen = oracle::chars(&position.rows());
    let cells = oracle::covered(&seen);
    let total = usize::from(position.board().mines()).checked_sub(oracle::showing(&seen)).unwrap_or(999);
    let (ways, with_mine) =
        oracle::enumerate(&cells, &oracle::clues(position.grid().shape(), &seen), Some(total));
    let solved = position.solve(&mut Budget::default());
    if ways == 0 {
        prop_assert_eq!(solved, Err(SolveError::Impossible));
        return Ok(());
    }
    let analysis = solved?;
    for (&(x, y), count) in cells.iter().zip(with_mine) {
        let cell = Cell::new(x as u8, y as u8);
        prop_assert!((analysis.risk(cell).unwrap() - count as f64 / ways as f64).abs() < 1e-12);
        prop_assert_eq!(analysis.safe().any(|safe| safe == cell), count == 0);
        prop_assert_eq!(analysis.mines().any(|mine| mine == cell), count == ways);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn probabilities_match_brute_force(layout in layouts(5, 2, 0.0), share in 0.15..0.7, seed: u64) {
        check_against_brute_force(&scatter(&layout, share, seed))?;
    }

    #[test]
    fn tampered_positions_match_brute_force(layout in layouts(5, 2, 0.0), seed: u64, number in 0..5_u8, mines in 1..4_u32) {
        let mut position = scatter(&layout, 0.4, seed);
        let (cell, shape) = (layout.start().unwrap(), position.grid().shape());
        check_against_brute_force(&Position::from_rows(shape, mines, &position.rows())?)?;
        position.apply(Change { cell, tile: Tile::Open { number, hinted: false, hint_tile: false } });
        check_against_brute_force(&position)?;
    }

    #[test]
    fn the_logic_needed_matches_brute_force(layout in layouts(5, 2, 0.0)) {
        let naive = oracle::logic_needed(layout.board().grid().shape(), &layout.rows(), oracle::at(layout.start().unwrap()));
        prop_assert_eq!(layout.logic_needed(&mut Budget::default())?, naive);
    }
}

#[test]
fn reference_positions_match_to_nine_digits() {
    #[derive(serde::Deserialize)]
    struct Case {
        shape: Shape,
        mines: u32,
        rows: Vec<String>,
        p: Vec<Vec<Option<f64>>>,
    }
    for line in include_str!("../fixtures/positions.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let position = Position::from_rows(case.shape, case.mines, &case.rows).unwrap();
        let analysis = position.solve(&mut Budget::default()).unwrap();
        for cell in position.grid().cells() {
            let expected = case.p[usize::from(cell.row())][usize::from(cell.column())];
            assert!((analysis.risk(cell).unwrap_or(9.0) - expected.unwrap_or(9.0)).abs() < 1e-9, "{cell}");
        }
    }
}

/// 1,089 separate ones have 8^1089 layouts, far past what an `f64` holds.
#[test]
fn counts_do_not_overflow_on_the_largest_board() {
    let row = |y| if y % 3 == 1 { "#1#".repeat(33) + "#" } else { "#".repeat(100) };
    let rows: Vec<String> = (0..100).map(row).collect();
    let analysis =
        Position::from_rows(Shape::Square, 1089 + 100, &rows).unwrap().solve(&mut Budget::default()).unwrap();
    assert!((analysis.risk(cell("A1")).unwrap() - 1.0 / 8.0).abs() < 1e-12);
    assert!((analysis.risk(cell("CV100")).unwrap() - 100.0 / 199.0).abs() < 1e-12);
}

#[test]
fn risks_add_up_to_the_mines_on_the_largest_board() {
    let board: Board = "100x100/2000".parse().unwrap();
    let layout = Deal::new(board, cell("A1")).draw(&mut rng(1), &mut Budget::default()).unwrap();
    let position = scatter(&layout, 0.08, 1);
    let analysis = position.solve(&mut Budget::default()).unwrap();
    let found = position.tiles().iter().filter(|(_, tile)| **tile == Tile::Found).count() as f64;
    let expected: f64 = board.grid().cells().filter_map(|cell| analysis.risk(cell)).sum();
    assert!((expected + found - 2000.0).abs() < 1e-6);
    assert!(
        analysis.safe().all(|cell| !layout.is_mine(cell))
            && analysis.mines().all(|cell| layout.is_mine(cell))
    );
}

#[test]
fn past_its_budget_or_its_memory_it_gives_up() {
    let mut small = Budget::new(5);
    assert_eq!(position(2, &["1##", "###"]).solve(&mut small), Err(SolveError::GaveUp));
    assert!(small.is_spent());
    let row = |y| if y % 2 == 1 { "#3".repeat(49) + "#" } else { "#".repeat(99) };
    let lattice = Position::from_rows(Shape::Square, 2800, &(0..99).map(row).collect::<Vec<_>>()).unwrap();
    assert_eq!(lattice.solve(&mut Budget::new(u64::MAX)), Err(SolveError::GaveUp));
}
