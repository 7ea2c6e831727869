//! `minesweeper autoplay`: layouts in; whether each was won, and with how many guesses, out.

use minesweeper_core::{Budget, Guessing};
use serde_json::json;

use super::{language, lines::Input, stats::LayoutLine};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Strategy {
    /// The adviser's choice
    Best,
    /// The least risky cell
    Safest,
}

#[derive(clap::Args)]
pub struct Autoplay {
    /// How to guess when no cell is safe
    #[arg(long, value_enum, default_value = "best")]
    strategy: Strategy,
    #[command(flatten)]
    input: Input,
}

impl Autoplay {
    pub fn run(self) -> anyhow::Result<()> {
        let guessing = match self.strategy {
            Strategy::Best => Guessing::Best,
            Strategy::Safest => Guessing::Safest,
        };
        self.input.answer_each(&language::english()?, |line: LayoutLine| {
            let playthrough = line.layout()?.autoplay(guessing, &mut Budget::default());
            Ok(json!(playthrough.map_err(|error| error.text())?))
        })
    }
}
