//! `minesweeper generate`: a board and options in, layouts out as JSON lines. `play` shares the options.

use std::io::Write;

use minesweeper_core::{Board, Budget, Cell, Deal, DealError, Logic};
use minesweeper_engine::seeded;
use minesweeper_protocol::site::Site;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{ConfigFile, stats::LayoutLine, usage};

#[derive(clap::Args)]
pub struct Generate {
    /// A preset's name, or a board such as 10x10/15 or hex6/22
    #[arg(long)]
    board: String,
    /// The first cell to be opened, which is kept clear [default: the centre]
    #[arg(long, value_name = "CELL")]
    start: Option<Cell>,
    /// How many layouts to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Add hint tiles
    #[arg(long)]
    hint_tiles: bool,
    #[command(flatten)]
    dealing: Dealing,
}

#[derive(clap::Args)]
pub struct Dealing {
    /// Only layouts that logic alone clears
    #[arg(long)]
    no_guess: bool,
    /// The hardest reasoning allowed: basic, pairs or deep; implies --no-guess
    #[arg(long, value_name = "LEVEL")]
    logic: Option<Logic>,
    /// The least reasoning that a layout must need; implies --no-guess
    #[arg(long, value_name = "LEVEL")]
    min_logic: Option<Logic>,
    /// Makes the result repeatable within one release
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub config: ConfigFile,
}

impl Dealing {
    pub fn rng(&self) -> Xoshiro256PlusPlus {
        seeded(self.seed.unwrap_or_else(rand::random))
    }

    pub fn deal(&self, site: &Site, board: Board, start: Cell, hint_tiles: bool) -> Deal {
        let logic = self.logic.or(self.no_guess.then_some(Logic::Deep));
        let hint_tiles = if hint_tiles { site.hint_tiles(board) } else { 0 };
        Deal::new(board, start).no_guess(logic).min_logic(self.min_logic).hint_tiles(hint_tiles)
    }

    pub fn check(&self) -> Result<(), DealError> {
        match self.logic {
            Some(most) if self.min_logic > Some(most) => Err(DealError::Levels),
            _ => Ok(()),
        }
    }
}

impl Generate {
    pub fn run(self) -> anyhow::Result<()> {
        self.dealing.check().map_err(usage)?;
        let site = self.dealing.config.load()?.site;
        let (board, _) = site.read_board(&self.board).map_err(usage)?;
        let start = self.start.unwrap_or(board.grid().centre());
        if !board.grid().contains(start) {
            return Err(usage(DealError::OffBoard(start)));
        }
        let (deal, mut rng) = (self.dealing.deal(&site, board, start, self.hint_tiles), self.dealing.rng());
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        for _ in 0..self.count {
            let layout = deal.draw(&mut rng, &mut Budget::default())?;
            let line = LayoutLine { shape: board.grid().shape(), rows: layout.rows(), start: layout.start() };
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        }
        Ok(out.flush()?)
    }
}
