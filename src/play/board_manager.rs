//! The Board Manager: one signal per cell. Changes, presses and highlights go in, and only the
//! cells whose face differs are redrawn. It holds a position and never a layout.

use leptos::prelude::*;
use minesweeper_core::{Board, Cell, CellMap, Change, Grid, Position, Tile};

/// A board of more cells than this draws only those in view.
pub const DRAWN_WHOLE: u16 = 1024;

/// Why a cell is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Clue,
    Mine,
    Safe,
    Guess,
    Played,
}

/// All that one cell draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub tile: Tile,
    pub pressed: bool,
    /// A ranked move on it is waiting for the server.
    pub pending: bool,
    pub cursor: bool,
    pub start: bool,
    pub mark: Option<Mark>,
    /// The chance of a mine in percent, while the odds are shown.
    pub risk: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct BoardManager {
    /// Changes only when the grid does, which rebuilds the view.
    pub grid: RwSignal<Grid>,
    pub mines_left: RwSignal<i32>,
    pub hint_tiles: RwSignal<bool>,
    /// The board's one tab stop.
    pub cursor: RwSignal<Cell>,
    /// A cell to scroll into view.
    pub spotlight: RwSignal<Option<Cell>>,
    /// What the screen reader is to say, numbered so that the same words are said again.
    pub speech: RwSignal<(u32, String)>,
    pub position: StoredValue<Position>,
    faces: StoredValue<CellMap<ArcRwSignal<Face>>>,
    pressed: StoredValue<Vec<Cell>>,
    pending: StoredValue<Vec<Cell>>,
    marked: StoredValue<Vec<Cell>>,
    start: StoredValue<Vec<Cell>>,
}

fn first_cursor(grid: Grid) -> Cell {
    // A large board opens on its middle, so its first cell would be out of view.
    grid.cells().next().filter(|_| grid.cell_count() <= DRAWN_WHOLE).unwrap_or(grid.centre())
}

fn blank_faces(grid: Grid) -> CellMap<ArcRwSignal<Face>> {
    let cursor = first_cursor(grid);
    CellMap::from_fn(grid, |cell| ArcRwSignal::new(Face { cursor: cell == cursor, ..Face::default() }))
}

impl BoardManager {
    pub fn new(board: Board) -> Self {
        Self {
            grid: RwSignal::new(board.grid()),
            mines_left: RwSignal::new(board.mines().into()),
            hint_tiles: RwSignal::new(false),
            cursor: RwSignal::new(first_cursor(board.grid())),
            spotlight: RwSignal::new(None),
            speech: RwSignal::new((0, String::new())),
            position: StoredValue::new(Position::covered(board)),
            faces: StoredValue::new(blank_faces(board.grid())),
            pressed: StoredValue::default(),
            pending: StoredValue::default(),
            marked: StoredValue::default(),
            start: StoredValue::default(),
        }
    }

    pub fn face(self, cell: Cell) -> ArcRwSignal<Face> {
        self.faces.with_value(|faces| faces.get(cell).cloned()).unwrap_or_default()
    }

    fn edit(self, cell: Cell, edit: &dyn Fn(&mut Face)) {
        let signal = self.face(cell);
        let mut face = signal.get_untracked();
        edit(&mut face);
        if face != signal.get_untracked() {
            signal.set(face);
        }
    }

    /// Shows a whole position, of this board or another.
    pub fn load(self, position: &Position) {
        let grid = position.grid();
        if grid != self.grid.get_untracked() {
            self.faces.set_value(blank_faces(grid));
            self.position.set_value(Position::covered(position.board()));
            self.cursor.set(first_cursor(grid));
            self.spotlight.set(None);
            self.grid.set(grid);
        }
        self.position.update_value(|shown| {
            for (cell, &tile) in position.tiles().iter().filter(|&(cell, tile)| shown.tiles()[cell] != *tile)
            {
                self.edit(cell, &|face| face.tile = tile);
            }
            shown.clone_from(position);
        });
        self.mines_left.set(position.mines_left());
    }

    pub fn apply(self, changes: &[Change]) {
        self.position.update_value(|position| changes.iter().for_each(|&change| position.apply(change)));
        changes.iter().for_each(|change| self.edit(change.cell, &|face| face.tile = change.tile));
        self.mines_left.set(self.position.with_value(Position::mines_left));
    }

    /// Moves a look from the cells that had it to `cells`.
    fn shift(self, held: StoredValue<Vec<Cell>>, cells: Vec<Cell>, look: fn(&mut Face, bool)) {
        for cell in held.get_value().into_iter().filter(|cell| !cells.contains(cell)) {
            self.edit(cell, &|face| look(face, false));
        }
        cells.iter().for_each(|&cell| self.edit(cell, &|face| look(face, true)));
        held.set_value(cells);
    }

    pub fn press(self, cells: Vec<Cell>) {
        self.shift(self.pressed, cells, |face, on| face.pressed = on);
    }

    pub fn await_reply(self, cells: Vec<Cell>) {
        self.shift(self.pending, cells, |face, on| face.pending = on);
    }

    pub fn mark_start(self, cell: Option<Cell>) {
        self.shift(self.start, cell.into_iter().collect(), |face, on| face.start = on);
    }

    /// Replaces all highlights, and brings the last into view.
    pub fn mark(self, marks: &[(Cell, Mark)]) {
        self.marked.get_value().into_iter().for_each(|cell| self.edit(cell, &|face| face.mark = None));
        marks.iter().for_each(|&(cell, mark)| self.edit(cell, &|face| face.mark = Some(mark)));
        self.marked.set_value(marks.iter().map(|&(cell, _)| cell).collect());
        if let Some(&(cell, _)) = marks.last() {
            self.spotlight.set(Some(cell));
        }
    }

    /// One risk for each cell in reading order; an empty list hides them all.
    pub fn show_risks(self, risks: &[Option<u8>]) {
        for (index, cell) in self.grid.get_untracked().cells().enumerate() {
            self.edit(cell, &|face| face.risk = risks.get(index).copied().flatten());
        }
    }

    pub fn move_cursor(self, to: Cell) {
        self.edit(self.cursor.get_untracked(), &|face| face.cursor = false);
        self.edit(to, &|face| face.cursor = true);
        self.cursor.set(to);
    }

    pub fn say(self, words: String) {
        self.speech.update(|speech| *speech = (speech.0 + 1, words));
    }
}
