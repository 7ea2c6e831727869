//! `minesweeper solve`: a position in; exact probabilities, the certain cells and a hint out.

use minesweeper_core::{Budget, Cell, Position, Shape};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct PositionLine {
    #[serde(default)]
    shape: Shape,
    mines: u32,
    rows: Vec<String>,
}

pub fn answer(line: PositionLine) -> anyhow::Result<Value> {
    let position = Position::from_rows(line.shape, line.mines, &line.rows)?;
    let (grid, analysis) = (position.grid(), position.solve(&mut Budget::default())?);
    let row =
        |row| (0..grid.columns()).map(|column| analysis.risk(Cell::new(column, row))).collect::<Vec<_>>();
    Ok(json!({
        "p": (0..grid.rows()).map(row).collect::<Vec<_>>(),
        "safe": analysis.safe().collect::<Vec<_>>(),
        "mines": analysis.mines().collect::<Vec<_>>(),
        // The probabilities stand even where a proof is too long to find.
        "hint": position.hint(&mut Budget::default()).ok().flatten(),
    }))
}
