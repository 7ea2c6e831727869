//! Times the dealing of matched layouts. Boards in, as arguments; a line of figures for each out.

use std::{error::Error, time::Instant};

use minesweeper_core::{Board, Budget, Template};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const TEMPLATES: usize = 50;
const LAYOUTS_OF_EACH: usize = 40;

fn timed<T>(times_ms: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    times_ms.push(began.elapsed().as_secs_f64() * 1000.0);
    result
}

fn summary(mut times_ms: Vec<f64>) -> String {
    times_ms.sort_by(f64::total_cmp);
    let at = |percent: usize| times_ms[times_ms.len() * percent / 100];
    format!("p50 {:.2} ms, p99 {:.2} ms", at(50), at(99))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for board in std::env::args().skip(1) {
        let board: Board = board.parse()?;
        let cells: Vec<_> = board.grid().cells().collect();
        let (mut templates, mut layouts) = (Vec::new(), Vec::new());
        for _ in 0..TEMPLATES {
            let start = cells[rng.random_range(0..cells.len())];
            let template =
                timed(&mut templates, || Template::typical(board, start, &mut rng, &mut Budget::default()))?;
            for _ in 0..LAYOUTS_OF_EACH {
                timed(&mut layouts, || template.draw(&mut rng, &mut Budget::default()))?;
            }
        }
        println!("{board}: a layout {}; a template {}", summary(layouts), summary(templates));
    }
    Ok(())
}
