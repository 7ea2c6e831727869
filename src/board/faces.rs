//! What a board draws: one signal for each drawn cell. Changes, presses and highlights go in, and only
//! the cells whose face differs are redrawn. It holds a position and never a layout.

use std::{
    collections::VecDeque,
    sync::{Arc, Weak},
};

use leptos::prelude::*;
use minesweeper_core::{Board, Cell, CellMap, Change, Grid, Position, Tile};
use minesweeper_session::{
    effect::Mark,
    game::aids::{self, Aids, NumberState},
};
use minesweeper_text::Text;

use super::measures::thousandths;
use crate::{
    platform::time,
    ui::{LongLivedSignal, set_if_changed},
};

/// A board of more cells than this draws only those in view.
pub const DRAWN_WHOLE: u16 = 1024;

/// A change that costs more than this is spread over frames, so that input is never held up.
const REDRAWN_AT_ONCE: usize = 1280;

/// All that one cell draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub tile: Tile,
    pub pressed: bool,
    /// A move on it is waiting for the server or the dealer.
    pub pending: bool,
    pub cursor: bool,
    pub start: bool,
    pub question: bool,
    /// Its flag is the one that was placed last.
    pub planted: bool,
    pub number_state: Option<NumberState>,
    pub mark: Option<Mark>,
    /// The chance of a mine in percent, while the odds are shown.
    pub risk: Option<u8>,
}

impl Face {
    /// What a browser spends on drawing it, where a blank costs 1. Text has to be laid out.
    fn cost(self) -> usize {
        match (self.risk, self.tile.number()) {
            (Some(_), _) => 6,
            (_, Some(1..)) => 3,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Faces {
    /// Changes only when the grid does, which rebuilds the view.
    pub(super) grid: LongLivedSignal<Grid>,
    pub mines_left: LongLivedSignal<i32>,
    pub hint_tiles: LongLivedSignal<bool>,
    /// The board's one tab stop.
    pub(super) cursor: LongLivedSignal<Cell>,
    /// Cells to scroll into view, the most important last.
    pub cells_to_reveal: LongLivedSignal<Vec<Cell>>,
    /// Whether the board is drawn a quarter turn clockwise. The board detects this itself.
    pub is_turned: LongLivedSignal<bool>,
    /// Rises when the board is to drop its zoom and be measured again.
    pub refits: LongLivedSignal<u32>,
    /// The cell to begin on, which the board gives the focus.
    pub(super) start_cell: LongLivedSignal<Option<Cell>>,
    /// Rises when a message that covered some cells has gone.
    pub(super) messages_gone: LongLivedSignal<u32>,
    /// Markup over the cells that fades by itself; see `motion`.
    pub(super) overlay_markup: LongLivedSignal<String>,
    /// What the screen reader is to say, numbered so that the same words are said again.
    pub(super) speech: LongLivedSignal<(u32, Text)>,
    pub position: StoredValue<Position>,
    signals: StoredValue<FaceSignals>,
    pressed: StoredValue<Vec<Cell>>,
    pending: StoredValue<Vec<Cell>>,
    marked: StoredValue<Vec<Cell>>,
    start: StoredValue<Vec<Cell>>,
    questions: StoredValue<Vec<Cell>>,
    planted: StoredValue<Vec<Cell>>,
    aids: StoredValue<Aids>,
}

fn first_cursor(grid: Grid) -> Cell {
    // A large board opens on its middle, so its first cell would be out of view.
    grid.cells().next().filter(|_| grid.cell_count() <= DRAWN_WHOLE).unwrap_or(grid.centre())
}

struct FaceSignals {
    now: CellMap<Face>,
    /// Only the cells on the page have a signal, and each keeps its own alive.
    signals: CellMap<Weak<ArcRwSignal<Face>>>,
    /// Cells whose signal has yet to be given its face.
    stale: VecDeque<Cell>,
    /// Whether a later frame is scheduled to redraw the rest of them.
    is_redraw_scheduled: bool,
}

impl FaceSignals {
    fn blank(grid: Grid) -> Self {
        let cursor = first_cursor(grid);
        Self {
            now: CellMap::from_fn(grid, |cell| Face { cursor: cell == cursor, ..Face::default() }),
            signals: CellMap::from_fn(grid, |_| Weak::new()),
            stale: VecDeque::new(),
            is_redraw_scheduled: false,
        }
    }

    fn edit(&mut self, cell: Cell, edit: impl FnOnce(&mut Face)) {
        let Some(&before) = self.now.get(cell) else { return };
        edit(&mut self.now[cell]);
        if self.now[cell] != before && self.signals[cell].strong_count() > 0 {
            self.stale.push_back(cell);
        }
    }
}

impl Faces {
    pub fn new(board: Board) -> Self {
        Self {
            grid: LongLivedSignal::new(board.grid()),
            mines_left: LongLivedSignal::new(board.mines().into()),
            hint_tiles: LongLivedSignal::new(false),
            cursor: LongLivedSignal::new(first_cursor(board.grid())),
            cells_to_reveal: LongLivedSignal::default(),
            is_turned: LongLivedSignal::new(false),
            refits: LongLivedSignal::new(0),
            start_cell: LongLivedSignal::new(None),
            messages_gone: LongLivedSignal::new(0),
            overlay_markup: LongLivedSignal::default(),
            speech: LongLivedSignal::new((0, Text::Empty)),
            position: StoredValue::new(Position::covered(board)),
            signals: StoredValue::new(FaceSignals::blank(board.grid())),
            pressed: StoredValue::default(),
            pending: StoredValue::default(),
            marked: StoredValue::default(),
            start: StoredValue::default(),
            questions: StoredValue::default(),
            planted: StoredValue::default(),
            aids: StoredValue::default(),
        }
    }

    /// A cell's face as a signal, which follows the board for as long as it is held.
    pub(super) fn watch(self, cell: Cell) -> Arc<ArcRwSignal<Face>> {
        let mut signals = self.signals.write_value();
        let Some(&face) = signals.now.get(cell) else { return Arc::default() };
        let signal = signals.signals[cell].upgrade().unwrap_or_else(|| Arc::new(ArcRwSignal::new(face)));
        signals.signals[cell] = Arc::downgrade(&signal);
        signal
    }

    /// Changes faces, and redraws those on the page.
    fn edit(self, edit: impl FnOnce(&mut FaceSignals)) {
        let Some(mut signals) = self.signals.try_write_value() else { return };
        edit(&mut signals);
        // While a large change is under way, each edit would otherwise redraw another batch early.
        if signals.is_redraw_scheduled {
            return;
        }
        let mut cost = 0;
        while cost < REDRAWN_AT_ONCE {
            let Some(cell) = signals.stale.pop_front() else { return };
            let face = signals.now[cell];
            signals.signals[cell].upgrade().inspect(|signal| signal.set(face));
            cost += face.cost();
        }
        signals.is_redraw_scheduled = true;
        self.redraw_rest_after_paint();
    }

    fn redraw_rest_after_paint(self) {
        time::after_paint(move || self.edit(|signals| signals.is_redraw_scheduled = false));
    }

    /// Shows a whole position, of this board or another.
    pub fn load(self, position: &Position) {
        let grid = position.grid();
        if grid != self.grid.get_untracked() {
            self.signals.set_value(FaceSignals::blank(grid));
            self.position.set_value(Position::covered(position.board()));
            self.cursor.set(first_cursor(grid));
            self.cells_to_reveal.set(Vec::new());
            for held in [self.pressed, self.pending, self.marked, self.start, self.questions, self.planted] {
                held.set_value(Vec::new());
            }
            self.start_cell.set(None);
            self.grid.set(grid);
        }
        self.position.update_value(|shown| shown.clone_from(position));
        self.show(&grid.cells().collect::<Vec<Cell>>());
    }

    pub fn apply(self, changes: &[Change]) {
        self.position.update_value(|position| changes.iter().for_each(|&change| position.apply(change)));
        if self.aids.get_value().marks_numbers() {
            self.show(&aids::touched_by(changes, &self.position.read_value()));
        } else {
            self.show(&changes.iter().map(|change| change.cell).collect::<Vec<Cell>>());
        }
    }

    /// Brings these cells, and the counter, up to date with the position.
    fn show(self, cells: &[Cell]) {
        let position = self.position.read_value();
        let aids = self.aids.get_value();
        // A reply may name a cell that is off the grid.
        let is_new_flag = |&cell: &Cell| {
            position.tiles().get(cell) == Some(&Tile::Flagged)
                && self.signals.read_value().now[cell].tile == Tile::Covered
        };
        let new_flags: Vec<Cell> = cells.iter().copied().filter(is_new_flag).collect();
        if new_flags.len() == 1 {
            self.shift(self.planted, new_flags, |face, on| face.planted = on);
        }
        self.edit(|signals| {
            for &cell in cells {
                signals.edit(cell, |face| {
                    face.tile = position.tiles()[cell];
                    face.planted &= face.tile == Tile::Flagged;
                    face.number_state =
                        if aids.marks_numbers() { aids.number_state(&position, cell) } else { None };
                });
            }
        });
        set_if_changed(self.mines_left, position.mines_left());
    }

    /// Takes up the aids that change how numbers are drawn.
    pub fn set_aids(self, aids: Aids) {
        if aids != self.aids.get_value() {
            self.aids.set_value(aids);
            self.show(&self.grid.get_untracked().cells().collect::<Vec<Cell>>());
        }
    }

    pub fn show_questions(self, cells: Vec<Cell>) {
        self.shift(self.questions, cells, |face, on| face.question = on);
    }

    /// Moves a style from the cells that had it to `cells`.
    fn shift(self, held: StoredValue<Vec<Cell>>, cells: Vec<Cell>, look: fn(&mut Face, bool)) {
        self.edit(|signals| {
            for &cell in held.read_value().iter().filter(|cell| !cells.contains(cell)) {
                signals.edit(cell, |face| look(face, false));
            }
            cells.iter().for_each(|&cell| signals.edit(cell, |face| look(face, true)));
        });
        held.set_value(cells);
    }

    pub fn press(self, cells: Vec<Cell>) {
        self.shift(self.pressed, cells, |face, on| face.pressed = on);
    }

    pub fn show_pending(self, cells: Vec<Cell>) {
        self.shift(self.pending, cells, |face, on| face.pending = on);
    }

    /// Marks the cell to begin on, and brings it into view.
    pub fn mark_start(self, cell: Option<Cell>) {
        if self.start.read_value().first() != cell.as_ref() {
            self.shift(self.start, cell.into_iter().collect(), |face, on| face.start = on);
            self.cells_to_reveal.set(cell.into_iter().collect());
            self.start_cell.set(cell);
        }
    }

    /// Replaces all highlights, and brings them into view.
    pub fn mark(self, marks: &[(Cell, Mark)]) {
        if marks.is_empty() && self.marked.read_value().is_empty() {
            return set_if_changed(self.cells_to_reveal, Vec::new());
        }
        self.edit(|signals| {
            self.marked.read_value().iter().for_each(|&cell| signals.edit(cell, |face| face.mark = None));
            marks.iter().for_each(|&(cell, mark)| signals.edit(cell, |face| face.mark = Some(mark)));
        });
        self.marked.set_value(marks.iter().map(|&(cell, _)| cell).collect());
        // Supposed mines lie all over the board.
        self.cells_to_reveal
            .set(marks.iter().filter(|mark| mark.1 != Mark::Supposed).map(|mark| mark.0).collect());
    }

    /// The marked cell after the cursor. Those to play come first, and the clues that prove them next.
    pub(super) fn next_mark(self) -> Option<Cell> {
        let signals = self.signals.read_value();
        let with = |mark: Mark| {
            let is_marked = move |face: &Face| face.mark.or(face.start.then_some(Mark::Safe)) == Some(mark);
            signals.now.iter().filter(move |(_, face)| is_marked(face)).map(|(cell, _)| cell)
        };
        let cells: Vec<Cell> = [Mark::Safe, Mark::Guess, Mark::Mine, Mark::Clue, Mark::Played]
            .into_iter()
            .flat_map(with)
            .collect();
        let next = cells.iter().position(|&cell| cell == self.cursor.get_untracked()).map_or(0, |at| at + 1);
        cells.get(next).or(cells.first()).copied()
    }

    /// The covered cells that show a risk.
    pub(super) fn risks(self) -> Vec<(Cell, u8)> {
        let signals = self.signals.read_value();
        let covered = signals.now.iter().filter(|(_, face)| face.tile == Tile::Covered);
        covered.filter_map(|(cell, face)| Some((cell, face.risk?))).collect()
    }

    /// The board's size in thousandths of a cell, as variables for the style sheet of the screen around it.
    pub fn size_style(self) -> String {
        let extent = self.grid.get().extent();
        format!("--board-w:{};--board-h:{}", thousandths(extent.x), thousandths(extent.y))
    }

    /// One risk for each cell in reading order; an empty list hides them all.
    pub fn show_risks(self, risks: &[Option<u8>]) {
        self.edit(|signals| {
            for (index, cell) in self.grid.get_untracked().cells().enumerate() {
                signals.edit(cell, |face| face.risk = risks.get(index).copied().flatten());
            }
        });
    }

    pub(super) fn move_cursor(self, to: Cell) {
        let from = self.cursor.get_untracked();
        if from != to {
            self.edit(|signals| {
                [from, to].into_iter().for_each(|cell| signals.edit(cell, |face| face.cursor = cell == to))
            });
            self.cursor.set(to);
        }
    }

    /// Lays an SVG over the cells, in place of any motion.
    pub fn overlay(self, markup: String) {
        set_if_changed(self.overlay_markup, markup);
    }

    /// Ends any motion.
    pub fn stop_motion(self) {
        set_if_changed(self.overlay_markup, String::new());
    }

    /// A message has gone. A press that was aimed at it must not reach the cell beneath.
    pub fn message_gone(self) {
        self.messages_gone.try_update(|count| *count += 1);
    }

    pub fn say(self, words: Text) {
        self.speech.update(|speech| *speech = (speech.0 + 1, words));
    }
}
