//! Plays the same seeded layouts by the adviser and by least risk. It takes a board, a start, `opens` or `safe` for
//! what the first click is sure of, a number of games and a seed, and prints each way's win rate and time.

use std::{env, error::Error, time::Instant};

use minesweeper_core::{Board, Budget, Cell, CellMap, Deal, Ground, Guessing, Layout};
use rand::{SeedableRng, seq::SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A layout in which the start is safe, and may show any number.
fn only_safe(board: Board, start: Cell, rng: &mut Xoshiro256PlusPlus) -> Result<Layout, Box<dyn Error>> {
    let mut cells: Vec<Cell> = board.grid().cells().filter(|&cell| cell != start).collect();
    let mut ground = CellMap::filled(board.grid(), Ground::Safe);
    cells.partial_shuffle(rng, board.mines().into()).0.iter().for_each(|&cell| ground[cell] = Ground::Mine);
    Ok(Layout::new(ground)?.with_start(Some(start))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [board, start, rule, games, seed] = &arguments[..] else {
        return Err("Give, for example: 30x16/99 D4 opens 50000 1".into());
    };
    let (board, start, games): (Board, Cell, u32) = (board.parse()?, start.parse()?, games.parse()?);
    for guessing in [Guessing::Safest, Guessing::Best] {
        let (mut rng, mut wins, began) =
            (Xoshiro256PlusPlus::seed_from_u64(seed.parse()?), 0, Instant::now());
        for _ in 0..games {
            let layout = match rule.as_str() {
                "opens" => Deal::new(board, start).draw_ordinary(&mut rng)?,
                "safe" => only_safe(board, start, &mut rng)?,
                _ => return Err("The rule is opens or safe.".into()),
            };
            wins += u32::from(layout.autoplay(guessing, &mut Budget::default())?.won);
        }
        let (rate, ms) =
            (f64::from(wins) / f64::from(games), began.elapsed().as_secs_f64() * 1000.0 / f64::from(games));
        let error = (rate * (1.0 - rate) / f64::from(games)).sqrt();
        println!(
            "{board} {start} {rule}, {guessing:?}: {:.2}% ± {:.2}, {ms:.2} ms a game",
            rate * 100.0,
            error * 100.0
        );
    }
    Ok(())
}
