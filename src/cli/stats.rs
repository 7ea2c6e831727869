//! `minesweeper stats`: a layout in; its 3BV, its openings and, given a start, the logic it needs.

use minesweeper_core::{Budget, Cell, Layout, Shape, Text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A layout as one line of JSON.
#[derive(Serialize, Deserialize)]
pub struct LayoutLine {
    #[serde(default)]
    pub shape: Shape,
    pub rows: Vec<String>,
    pub start: Option<Cell>,
}

impl LayoutLine {
    pub fn layout(&self) -> Result<Layout, Text> {
        let layout = Layout::from_rows(self.shape, &self.rows).map_err(|error| error.text())?;
        layout.with_start(self.start).map_err(|error| error.text())
    }
}

pub fn answer(line: LayoutLine) -> Result<Value, Text> {
    let layout = line.layout()?;
    let difficulty = layout.difficulty();
    let mut reply = json!({ "bbbv": difficulty.bbbv, "openings": difficulty.openings });
    if line.start.is_some() {
        let logic = layout.logic_needed(&mut Budget::default()).map_err(|error| error.text())?;
        reply["no_guess"] = logic.is_some().into();
        reply["logic"] = json!(logic);
    }
    Ok(reply)
}
