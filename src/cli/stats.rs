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

pub fn answer(line: LayoutLine) -> anyhow::Result<Value> {
    let layout = Layout::from_rows(line.shape, &line.rows)?.with_start(line.start)?;
    let difficulty = layout.difficulty();
    let mut reply = json!({ "bbbv": difficulty.bbbv, "openings": difficulty.openings });
    if line.start.is_some() {
        let logic = layout.logic_needed(&mut Budget::default())?;
        reply["no_guess"] = logic.is_some().into();
        reply["logic"] = json!(logic);
    }
    Ok(reply)
}
