//! Times deals that must need a level of logic, beside ordinary no-guess deals of the same board.
//! It takes boards as arguments, and prints the median and p99 of each in milliseconds.

use std::{env, error::Error, time::Instant};

use minesweeper_core::{Board, Budget, Deal, Logic};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

const DEALS: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for board in env::args().skip(1) {
        let board: Board = board.parse()?;
        let mut usual = None;
        for least in Logic::ALL {
            let (deal, mut times) =
                (Deal::new(board, board.grid().centre()).min_logic(Some(least)), Vec::new());
            for _ in 0..DEALS {
                let began = Instant::now();
                deal.draw(&mut rng, &mut Budget::default())?;
                times.push(began.elapsed().as_secs_f64() * 1000.0);
            }
            times.sort_by(f64::total_cmp);
            let (median, p99) = (times[DEALS / 2], times[DEALS * 99 / 100]);
            let ratio = median / *usual.get_or_insert(median);
            println!("{board}, at least {least}: {median:.2} / {p99:.2} ms, {ratio:.1}x");
        }
    }
    Ok(())
}
