//! `minesweeper stats`: a layout in; its 3BV, its openings and, given a start, the logic it needs.

use minesweeper_core::{Budget, Cell, Layout, Shape};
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
    pub fn layout(&self) -> anyhow::Result<Layout> {
        Ok(Layout::from_rows(self.shape, &self.rows)?.with_start(self.start)?)
    }
}

pub fn answer(line: LayoutLine) -> anyhow::Result<Value> {
    let layout = line.layout()?;
    let difficulty = layout.difficulty();
    let mut reply = json!({ "bbbv": difficulty.bbbv, "openings": difficulty.openings });
    if line.start.is_some() {
        let logic = layout.logic_needed(&mut Budget::default())?;
        reply["no_guess"] = logic.is_some().into();
        reply["logic"] = json!(logic);
    }
    Ok(reply)
}
