//! The analysis board's editor. It paints, resizes and replaces a position, and each change can be undone.

use minesweeper_core::{Board, Cell, Change, Position, Tile};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    position: Position,
    earlier: Vec<Position>,
    /// The latest drag has changed something, and so has its place in `earlier`.
    has_stroke_changed: bool,
}

/// The tile that a typed key paints.
pub fn typed(key: &str) -> Option<Tile> {
    match key.as_bytes() {
        b"Delete" | b"Backspace" | b"#" => Some(Tile::Covered),
        &[digit @ b'0'..=b'8'] => Tile::from_symbol(digit.into()),
        _ => None,
    }
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, earlier: Vec::new(), has_stroke_changed: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(position) = self.earlier.pop() {
            self.position = position;
        }
    }

    pub fn replace(&mut self, position: Position) {
        if position != self.position {
            self.earlier.push(std::mem::replace(&mut self.position, position));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
    }

    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        let mut position = self.position.clone();
        position.apply(Change { cell, tile });
        self.replace(position);
    }

    /// Paints a cell of a drag. The whole drag is one change to undo.
    pub fn stroke(&mut self, cell: Cell, tile: Tile, is_first: bool) {
        if is_first || !self.has_stroke_changed {
            let before = self.position.clone();
            self.paint(cell, tile);
            self.has_stroke_changed = self.position != before;
        } else {
            self.position.apply(Change { cell, tile });
        }
    }

    pub fn toggle_flag(&mut self, cell: Cell) {
        let is_flagged = self.position.tiles().get(cell) == Some(&Tile::Flagged);
        self.paint(cell, if is_flagged { Tile::Covered } else { Tile::Flagged });
    }

    /// Cells that are also on the new board keep their tiles, unless the shape changes.
    pub fn resize(&mut self, board: Board) {
        let mut position = Position::covered(board);
        if board.grid().shape() == self.position.grid().shape() {
            self.position.tiles().iter().for_each(|(cell, &tile)| position.apply(Change { cell, tile }));
        }
        self.replace(position);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_is_undone_whole_even_if_its_first_cell_was_painted_already() {
        let mut editor = Editor::new(Position::covered("3x2/1".parse().unwrap()));
        let one = typed("1").unwrap();
        editor.paint(Cell::new(0, 0), one);
        (0..3).for_each(|column| editor.stroke(Cell::new(column, 0), one, column == 0));
        assert_eq!(editor.position().rows(), ["111", "###"]);
        editor.undo();
        assert_eq!(editor.position().rows(), ["1##", "###"]);
    }

    #[test]
    fn every_change_can_be_undone_and_a_repeated_stroke_is_none() {
        let mut editor = Editor::new(Position::covered("3x2/1".parse().unwrap()));
        let (first, last) = (Cell::new(0, 0), Cell::new(2, 1));
        (0..2).for_each(|_| editor.paint(first, typed("2").unwrap()));
        editor.toggle_flag(last);
        editor.resize("2x3/2".parse().unwrap());
        editor.resize("hex1/2".parse().unwrap());
        let mut seen = vec![editor.position().rows().join("/")];
        while editor.can_undo() {
            editor.undo();
            seen.push(editor.position().rows().join("/"));
        }
        assert_eq!(seen, ["-##/###/##-", "2#/##/##", "2##/##F", "2##/###", "###/###"]);
        assert_eq!(["9", "F", "Delete"].map(typed), [None, None, Some(Tile::Covered)]);
    }
}
