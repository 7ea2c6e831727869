//! Placing mines: the first click, uniformity, hint tiles and no-guess boards.

use std::collections::BTreeMap;

use minesweeper_core::*;
use proptest::prelude::*;

use crate::{oracle, support::*};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_start_is_clear_and_so_are_its_neighbours_if_they_fit(
        grid in grids(6, 3), mines: prop::sample::Index, start: prop::sample::Index, hints in 0..6_u16, seed: u64,
    ) {
        let cells: Vec<Cell> = grid.cells().collect();
        let (board, start) = (Board::new(grid, 1 + mines.index(cells.len() - 1) as u32)?, *start.get(&cells));
        let layout = Deal::new(board, start).hint_tiles(hints).draw(&mut rng(seed), &mut Budget::new(0))?;
        prop_assert_eq!(layout.cells_with(Ground::Mine).count(), usize::from(board.mines()));
        prop_assert_eq!(layout.cells_with(Ground::Hint).count(), usize::from(hints.min(board.safe_cells() - 1)));
        prop_assert_eq!(layout.ground()[start], Ground::Safe);
        prop_assert_eq!(layout.number(start) == 0, usize::from(board.mines()) + grid.neighbours(start).count() < cells.len());
    }
}

/// Deals many times and compares the tally with an even spread over all layouts that `fits`.
fn assert_uniform(board: &str, start: &str, logic: Option<Logic>) {
    let (board, start): (Board, Cell) = (board.parse().unwrap(), cell(start));
    let grid = board.grid();
    let free: Vec<Cell> =
        grid.cells().filter(|&at| at != start && !grid.neighbours(start).any(|n| n == at)).collect();
    let mut tally = BTreeMap::new();
    for bits in (0..1_u32 << free.len()).filter(|bits| bits.count_ones() == u32::from(board.mines())) {
        let mut ground = CellMap::filled(grid, Ground::Safe);
        (0..free.len()).filter(|i| bits >> i & 1 == 1).for_each(|i| ground[free[i]] = Ground::Mine);
        let rows = Layout::new(ground).unwrap().rows();
        if logic.is_none()
            || oracle::logic_needed(grid.shape(), &rows, oracle::at(start)).is_some_and(|l| Some(l) <= logic)
        {
            tally.insert(rows, 0.0);
        }
    }
    let mut rng = rng(3);
    for _ in 0..tally.len() * 60 {
        let layout = Deal::new(board, start).no_guess(logic).draw(&mut rng, &mut Budget::default()).unwrap();
        *tally.get_mut(&layout.rows()).expect("a layout that does not qualify") += 1.0;
    }
    let chi_squared: f64 = tally.values().map(|n: &f64| (n - 60.0).powi(2) / 60.0).sum();
    let freedom = tally.len() as f64 - 1.0;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
    assert!(tally.values().all(|&n| n > 0.0));
}

#[test]
fn every_qualifying_layout_is_equally_likely() {
    for logic in [None, Some(Logic::Basic), Some(Logic::Pairs), Some(Logic::Deep)] {
        assert_uniform("4x4/3", "A1", logic);
        assert_uniform("hex2/3", "C1", logic);
    }
}

#[test]
fn no_guess_boards_are_cleared_by_opening_only_what_the_solver_calls_safe() {
    for name in ["9x9/10", "10x10/33", "30x16/99", "30x16/170", "30x30/240", "hex9/54", "hex6/40", "5x5/24"] {
        let board: Board = name.parse().unwrap();
        for (seed, logic) in (0..).zip(Logic::ALL) {
            let start = board.grid().cells().nth(seed * 6).unwrap();
            let deal = Deal::new(board, start).no_guess(Some(logic));
            let layout = deal.draw(&mut rng(seed as u64), &mut Budget::default()).unwrap();
            assert_eq!(layout.cells_with(Ground::Mine).count(), usize::from(board.mines()));
            assert!(layout.logic_needed(&mut Budget::default()).unwrap().unwrap() <= logic, "{name} {logic}");
            let (mut game, mut safe) = (Game::with_layout(layout), vec![start]);
            while game.status() == Status::Playing {
                assert!(!safe.is_empty(), "{name} {logic}");
                safe.into_iter().for_each(|cell| drop(game.play(Action::Open.at(cell), 0)));
                safe = game.position().solve(&mut Budget::default()).unwrap().safe().collect();
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn a_board_that_always_needs_a_guess_is_refused_with_progress_on_the_way() {
    static REPORTS: std::sync::Mutex<Vec<f64>> = std::sync::Mutex::new(Vec::new());
    let mut budget = Budget::new(1_000_000).watched(|share| REPORTS.lock().unwrap().push(share));
    let deal = Deal::new("2x2/1".parse().unwrap(), cell("A1")).no_guess(Some(Logic::Deep));
    assert_eq!(deal.draw(&mut rng(0), &mut budget), Err(DealError::NotFound));
    let reports = REPORTS.lock().unwrap();
    assert!(reports.len() > 90 && reports.is_sorted());
}

#[test]
fn a_start_off_the_board_is_refused() {
    let deal = Deal::new("hex2/3".parse().unwrap(), cell("A1"));
    assert_eq!(deal.draw(&mut rng(0), &mut Budget::default()), Err(DealError::OffBoard(cell("A1"))));
}

#[test]
fn a_least_level_is_met_on_boards_that_are_redrawn_and_on_those_that_are_repaired() {
    for name in ["9x9/10", "16x16/40", "10x10/33", "30x16/170", "hex4/8", "hex6/40"] {
        let board: Board = name.parse().unwrap();
        for (seed, logic) in (0..9).zip(Logic::ALL.into_iter().cycle()) {
            let deal = Deal::new(board, board.grid().centre()).min_logic(Some(logic));
            let needed = |deal: Deal| {
                let layout = deal.draw(&mut rng(seed), &mut Budget::default()).unwrap();
                assert_eq!(layout.cells_with(Ground::Mine).count(), usize::from(board.mines()));
                assert_eq!(layout.number(board.grid().centre()), 0);
                layout.logic_needed(&mut Budget::default()).unwrap()
            };
            assert!(needed(deal) >= Some(logic), "{name} {logic}");
            assert_eq!(needed(deal.no_guess(Some(logic))), Some(logic), "{name}");
        }
    }
}

#[test]
fn brute_force_agrees_that_a_hard_board_needs_its_level() {
    for (seed, (name, start)) in (0..10).zip([("5x5/5", "C1"), ("hex3/7", "D1")].into_iter().cycle()) {
        let (board, start): (Board, Cell) = (name.parse().unwrap(), cell(start));
        for logic in [Logic::Pairs, Logic::Deep] {
            let deal = Deal::new(board, start).min_logic(Some(logic)).no_guess(Some(logic));
            let rows = deal.draw(&mut rng(seed), &mut Budget::default()).unwrap().rows();
            assert_eq!(oracle::logic_needed(board.grid().shape(), &rows, oracle::at(start)), Some(logic));
        }
    }
}

#[test]
fn a_level_that_a_board_cannot_have_is_named() {
    let draw = |deal: Deal| deal.draw(&mut rng(0), &mut Budget::default());
    let deal = |board: &str| Deal::new(board.parse().unwrap(), cell("C3")).min_logic(Some(Logic::Deep));
    assert_eq!(draw(deal("5x5/16")), Err(DealError::TooEasy(Logic::Deep)));
    assert_eq!(draw(deal("9x9/10").no_guess(Some(Logic::Pairs))), Err(DealError::Levels));
}

#[test]
fn matched_layouts_differ_in_their_mines_and_in_nothing_that_a_template_says() {
    for name in ["9x9/10", "16x16/40", "30x16/99", "10x10/33", "hex4/8", "hex9/54"] {
        let (board, budget): (Board, _) = (name.parse().unwrap(), &mut Budget::default());
        let (start, rng) = (board.grid().cells().nth(3).unwrap(), &mut rng(1));
        let template = Template::typical(board, start, rng, budget).unwrap();
        let layouts: Vec<Layout> = (0..30).map(|_| template.draw(rng, budget).unwrap()).collect();
        for (index, layout) in layouts.iter().enumerate() {
            let logic = layout.logic_needed(budget).unwrap().unwrap();
            let (start, bbbv) = (layout.start().unwrap(), layout.difficulty().bbbv);
            assert_eq!(Template { board: layout.board(), start, bbbv, logic }, template);
            assert_eq!((layout.number(start), layouts[..index].contains(layout)), (0, false), "{name}");
        }
    }
}

#[test]
fn brute_force_agrees_on_the_level_of_a_matched_layout() {
    let (board, start): (Board, Cell) = ("5x5/5".parse().unwrap(), cell("C1"));
    for (seed, logic) in (0..9).zip(Logic::ALL.into_iter().cycle()) {
        let layout = Template { board, start, bbbv: 8, logic }.draw(&mut rng(seed), &mut Budget::default());
        let rows = layout.unwrap().rows();
        assert_eq!(oracle::logic_needed(Shape::Square, &rows, oracle::at(start)), Some(logic));
    }
}

/// A player who has seen one layout must do no better at another's mines than the board's density gives.
#[test]
fn one_matched_layout_says_nothing_of_another() {
    let (board, budget, rng): (Board, _, _) =
        ("16x16/40".parse().unwrap(), &mut Budget::default(), &mut rng(2));
    let template = Template::typical(board, board.grid().centre(), rng, budget).unwrap();
    let seen = template.draw(rng, budget).unwrap();
    let shared = |other: Layout| other.cells_with(Ground::Mine).filter(|&cell| seen.is_mine(cell)).count();
    let mean = (0..200).map(|_| shared(template.draw(rng, budget).unwrap())).sum::<usize>() as f64 / 200.0;
    assert!((mean - 40.0 * 40.0 / 247.0).abs() < 0.6, "{mean}");
}

#[test]
fn a_template_that_no_layout_matches_ends_with_its_budget() {
    let template =
        Template { board: "5x5/2".parse().unwrap(), start: cell("A1"), bbbv: 99, logic: Logic::Basic };
    assert_eq!(template.draw(&mut rng(1), &mut Budget::new(500_000)), Err(DealError::NotFound));
}
