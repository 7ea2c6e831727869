//! `minesweeper solve`: a position in; exact probabilities, the certain cells, a hint and the best move out.

use minesweeper_core::{Budget, Cell, Position, Shape};
use serde::Deserialize;
use serde_json::{Value, json};

use super::lines::Input;

#[derive(clap::Args)]
pub struct Solve {
    /// Add the move most likely to win
    #[arg(long)]
    best: bool,
    #[command(flatten)]
    input: Input,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        self.input.answer_each(|line| answer(line, self.best))
    }
}

#[derive(Deserialize)]
struct PositionLine {
    #[serde(default)]
    shape: Shape,
    mines: u32,
    rows: Vec<String>,
}

fn answer(line: PositionLine, with_best: bool) -> anyhow::Result<Value> {
    let position = Position::from_rows(line.shape, line.mines, &line.rows)?;
    let (grid, analysis) = (position.grid(), position.solve(&mut Budget::default())?);
    let row =
        |row| (0..grid.columns()).map(|column| analysis.risk(Cell::new(column, row))).collect::<Vec<_>>();
    let mut reply = json!({
        "p": (0..grid.rows()).map(row).collect::<Vec<_>>(),
        "safe": analysis.safe().collect::<Vec<_>>(),
        "mines": analysis.mines().collect::<Vec<_>>(),
        // The probabilities stand even where a proof is too long to find.
        "hint": position.hint(&mut Budget::default()).ok().flatten(),
    });
    if with_best {
        reply["best"] = json!(position.advise(&mut Budget::default())?.map(|advice| advice.best));
    }
    Ok(reply)
}
