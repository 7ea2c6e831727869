//! `minesweeper solve`: a position in; exact probabilities, the certain cells, a hint and the best move out.

use minesweeper_core::{Budget, Cell, Position, Shape};
use minesweeper_text::{Catalogue, Text};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{language::Language, lines::Input};

#[derive(clap::Args)]
pub struct Solve {
    /// Add the move most likely to win
    #[arg(long)]
    best: bool,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    input: Input,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let catalogue = self.language.catalogue()?;
        self.input.answer_each(&catalogue, |line| answer(line, self.best, &catalogue))
    }
}

#[derive(Deserialize)]
struct PositionLine {
    #[serde(default)]
    shape: Shape,
    mines: u32,
    rows: Vec<String>,
}

fn answer(line: PositionLine, with_best: bool, catalogue: &Catalogue) -> Result<Value, Text> {
    let position = Position::from_rows(line.shape, line.mines, &line.rows).map_err(|error| error.text())?;
    let (grid, analysis) =
        (position.grid(), position.solve(&mut Budget::default()).map_err(|error| error.text())?);
    // The probabilities stand even where a proof is too long to find.
    let mut hint = position.hint(&mut Budget::default()).ok().flatten();
    if let Some(hint) = &mut hint {
        hint.put_into_words(|text| catalogue.say(text));
    }
    let row =
        |row| (0..grid.columns()).map(|column| analysis.risk(Cell::new(column, row))).collect::<Vec<_>>();
    let mut reply = json!({
        "p": (0..grid.rows()).map(row).collect::<Vec<_>>(),
        "safe": analysis.safe().collect::<Vec<_>>(),
        "mines": analysis.mines().collect::<Vec<_>>(),
        "hint": hint,
    });
    if with_best {
        let advice = position.advise(&mut Budget::default()).map_err(|error| error.text())?;
        reply["best"] = json!(advice.map(|advice| advice.best));
    }
    Ok(reply)
}
