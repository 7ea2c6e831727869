//! Times the no-guess dealer and the solver against Simon Tatham's Mines and ms_toollib, on the
//! same work in one run on one thread. It takes a file of positions and prints Markdown tables.

mod tatham;

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use minesweeper_core::{Board, Budget, Cell, Deal, Layout, Logic, Position, Shape};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Milliseconds, sorted.
struct Times(Vec<f64>);

impl Times {
    fn new(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    fn at(&self, share: f64) -> f64 {
        self.0[((self.0.len() as f64 * share).ceil() as usize).max(1) - 1]
    }

    fn summary(&self) -> String {
        format!("{:.3} / {:.3}", self.at(0.5), self.at(0.99))
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = black_box(work());
    (began.elapsed().as_secs_f64() * 1000.0, result)
}

fn mean_bbbv<'a>(layouts: impl Iterator<Item = &'a Layout>) -> f64 {
    let all: Vec<f64> = layouts.map(|layout| layout.difficulty().bbbv.into()).collect();
    all.iter().sum::<f64>() / all.len() as f64
}

/// Tatham's program chooses each first cell at random, so the others are given the same cells.
fn deal(board: &str, count: usize, with_toollib: bool) -> Result<()> {
    let board: Board = board.parse()?;
    let (grid, mut rng) = (board.grid(), Xoshiro256PlusPlus::seed_from_u64(1));
    let (his_times, his): (Vec<f64>, Vec<Layout>) = tatham::generate(board, count)?.into_iter().unzip();
    let starts: Vec<Cell> = his.iter().filter_map(Layout::start).collect();
    let mut draw =
        |start, logic| Deal::new(board, start).no_guess(logic).draw(&mut rng, &mut Budget::default());
    let (our_times, ours): (Vec<f64>, Vec<_>) =
        starts.iter().map(|&at| timed(|| draw(at, Some(Logic::Deep)))).unzip();
    let plain: Vec<Layout> = starts.iter().cycle().take(count * 4).flat_map(|&at| draw(at, None)).collect();
    let toollib = with_toollib.then(|| {
        let (rows, columns, mines) = (grid.rows().into(), grid.columns().into(), board.mines().into());
        let lay = |at: &Cell| {
            ms_toollib::laymine_solvable(rows, columns, mines, at.row().into(), at.column().into(), 1_000_000)
        };
        Times::new(starts.iter().map(|at| timed(|| lay(at)).0).collect())
    });
    let (our_times, his_times) = (Times::new(our_times), Times::new(his_times));
    let lead = |share| {
        toollib.iter().fold(his_times.at(share), |best, peer| best.min(peer.at(share))) / our_times.at(share)
    };
    println!(
        "| {board} | {count} | {} | {} | {} | {:.1}x / {:.1}x | {} | {:.1} / {:.1} / {:.1} |",
        our_times.summary(),
        his_times.summary(),
        toollib.as_ref().map_or("not run".into(), Times::summary),
        lead(0.5),
        lead(0.99),
        ours.iter().filter(|layout| layout.is_err()).count(),
        mean_bbbv(plain.iter()),
        mean_bbbv(ours.iter().flatten()),
        mean_bbbv(his.iter()),
    );
    Ok(())
}

#[derive(serde::Deserialize)]
struct Case {
    shape: Shape,
    mines: u32,
    rows: Vec<String>,
    kind: String,
}

/// ms_toollib is given its best chance: the certain cells are marked first, as its own callers do.
fn toollib_probabilities(case: &Case) -> f64 {
    let row = |row: &String| row.chars().map(|c| c.to_digit(10).map_or(10, |n| n as i32)).collect();
    let (mut board, mines): (Vec<Vec<i32>>, f64) = (case.rows.iter().map(row).collect(), case.mines.into());
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let plain = board.clone();
        let run = || {
            timed(|| {
                (
                    ms_toollib::mark_board(&mut board, true).is_ok(),
                    ms_toollib::cal_probability_enum(&board, mines).is_ok(),
                )
            })
            .0
        };
        let marked = { run }();
        // A quick case is run again warm, and without the marking, in case that is quicker.
        let again = if marked < 5.0 {
            timed(|| ms_toollib::cal_probability_enum(&plain, mines).is_ok()).0
        } else {
            marked
        };
        sender.send(marked.min(again))
    });
    receiver.recv_timeout(Duration::from_secs(5)).unwrap_or(5000.0)
}

fn solve(cases: &[Case], kind: &str) -> Result<()> {
    let cases: Vec<&Case> =
        cases.iter().filter(|case| case.kind == kind && case.shape == Shape::Square).collect();
    let mut ours = Vec::new();
    for case in &cases {
        let position = Position::from_rows(case.shape, case.mines, &case.rows)?;
        let (time, analysis) = timed(|| position.solve(&mut Budget::default()));
        ours.push(analysis.map(|_| time)?);
    }
    let (ours, theirs) =
        (Times::new(ours), Times::new(cases.iter().map(|case| toollib_probabilities(case)).collect()));
    let both = |share| {
        format!("{:.3} | {:.3} | {:.0}x", ours.at(share), theirs.at(share), theirs.at(share) / ours.at(share))
    };
    println!("| {kind} | {} | {} | {} |", cases.len(), both(0.5), both(1.0));
    Ok(())
}

fn main() -> Result<()> {
    println!(
        "| Board | Boards | Ours, ms | Tatham | ms_toollib | Lead | Failures | 3BV: plain / ours / Tatham |\n{}|",
        "|---".repeat(8)
    );
    for board in ["10x10/20", "16x16/40", "30x16/99"] {
        deal(board, 1000, true)?;
    }
    for board in ["10x10/33", "30x16/130", "30x16/170", "100x100/2000"] {
        deal(board, 200, false)?;
    }
    let Some(file) = std::env::args().nth(1) else { return Ok(()) };
    let cases = std::fs::read_to_string(file)?
        .lines()
        .map(serde_json::from_str)
        .collect::<serde_json::Result<Vec<Case>>>()?;
    println!(
        "\n| Positions | Count | Median: ours, ms | ms_toollib | Lead | Worst: ours, ms | ms_toollib | Lead |\n{}|",
        "|---".repeat(8)
    );
    // A run of ms_toollib that is cut off at 5 s keeps its thread busy, so those cases come last.
    ["play", "scattered"].into_iter().try_for_each(|kind| solve(&cases, kind))
}
