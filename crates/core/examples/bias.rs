//! Measures how much easier no-guess dealing makes a board. It takes boards as arguments and prints
//! the mean 3BV of plain and of no-guess layouts from a centre start, and the dealer's mean time.

use std::time::Instant;

use minesweeper_core::{Board, Budget, Deal, DealError, Logic};
use rand::SeedableRng;

const BOARDS: u32 = 400;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for name in std::env::args().skip(1) {
        let board: Board = name.parse()?;
        let mut mean = |logic| -> Result<f64, DealError> {
            let deal = Deal::new(board, board.grid().centre()).no_guess(logic);
            let bbbv = |_| Ok(f64::from(deal.draw(&mut rng, &mut Budget::default())?.difficulty().bbbv));
            Ok((0..BOARDS).map(bbbv).sum::<Result<f64, _>>()? / f64::from(BOARDS))
        };
        let (plain, began) = (mean(None)?, Instant::now());
        let (no_guess, change) = mean(Some(Logic::Deep)).map(|mean| (mean, (mean / plain - 1.0) * 100.0))?;
        println!(
            "| {board} | {plain:.1} | {no_guess:.1} | {change:+.1}% | {:.2?} |",
            began.elapsed() / BOARDS
        );
    }
    Ok(())
}
