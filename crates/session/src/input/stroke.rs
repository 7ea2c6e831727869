//! A drag that paints, on a board that takes one: a pointer's events in, each cell that it crosses out.

use minesweeper_core::{Cell, Point};

use super::{
    event::{Phase, PointerEvent},
    geometry::distance,
    surface::{Reaction, Surface},
};

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub pointer: i32,
    at: Point,
    cell: Cell,
    /// Until it leaves its first cell, it may still be a click or a long press.
    pub is_painting: bool,
}

impl Stroke {
    /// `None` unless it is a plain press on a cell of a board that paints.
    pub fn begin(event: &PointerEvent, surface: &dyn Surface) -> Option<Self> {
        let is_plain = event.is_primary && event.button == 0 && !event.control && !event.shift;
        if event.phase != Phase::Down || !is_plain || !event.is_on_board || !surface.takes_strokes() {
            return None;
        }
        Some(Self { pointer: event.id, at: event.at, cell: surface.cell_at(event.at)?, is_painting: false })
    }

    /// A quick drag is reported only here and there, so it paints the straight line between.
    pub fn extend(&mut self, to: Point, surface: &dyn Surface) -> Vec<Reaction> {
        let from = std::mem::replace(&mut self.at, to);
        let steps = (distance(from, to) * 2.0 / surface.cell_size().max(1.0)).ceil().max(1.0);
        let along = |step: u32| {
            let share = f64::from(step) / steps;
            Point { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
        };
        let mut reactions = Vec::new();
        for cell in (1..=steps as u32).filter_map(|step| surface.cell_at(along(step))) {
            if cell == self.cell {
                continue;
            }
            if !std::mem::replace(&mut self.is_painting, true) {
                reactions
                    .extend([Reaction::Preview(None), Reaction::Stroke { cell: self.cell, is_first: true }]);
            }
            reactions.push(Reaction::Stroke { cell, is_first: false });
            self.cell = cell;
        }
        reactions
    }
}
