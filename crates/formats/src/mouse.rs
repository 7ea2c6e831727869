//! Plays a recording of a mouse by the rules of the Windows game: presses and releases at pixels in, a replay out.

use minesweeper_core::{Action, Cell, CellMap, Game, Layout, Status, Tile};
use minesweeper_text::text;

use crate::{
    Content,
    error::{Error, Result, damaged},
    limits::MOST_CLICKS,
    provenance::Provenance,
    replay::{Point, Replay, Trace, is_idle_before_start},
};

const LONGEST_NAME: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Move,
    Press(Button),
    Release(Button),
    Toggle(Button),
    /// The left button, which then chords.
    PressWithShift,
    /// Whichever of left and right is up.
    PressOther,
    ToggleMarks,
    /// A flag from before the recording began.
    EarlyFlag,
}

/// The seven that most formats number from 1 in this order, with their names in RAWVF.
pub(crate) const COMMON_EVENTS: [(&str, Event); 7] = [
    ("mv", Event::Move),
    ("lc", Event::Press(Button::Left)),
    ("lr", Event::Release(Button::Left)),
    ("rc", Event::Press(Button::Right)),
    ("rr", Event::Release(Button::Right)),
    ("mc", Event::Press(Button::Middle)),
    ("mr", Event::Release(Button::Middle)),
];

/// The events that make a trace, as indices into [`COMMON_EVENTS`]. A brief chord is the middle button's.
pub(crate) fn events_of(trace: &Trace, is_brief: bool) -> &'static [usize] {
    match trace.click {
        None => &[0],
        Some(Action::Open) => &[1, 2],
        Some(Action::Flag) => &[3, 4],
        Some(Action::Chord) if is_brief => &[5, 6],
        Some(Action::Chord) => &[1, 3, 2, 4],
    }
}

pub(crate) struct Mouse {
    /// A right click turns a flag into a question mark, and only then clears it.
    pub has_marks: bool,
    /// A left click on a number chords.
    pub has_super_click: bool,
    cell_px: i64,
    game: Game,
    trail: Vec<Trace>,
    /// Includes the clicks off the board.
    clicks: usize,
    marked: CellMap<bool>,
    /// The recording's time when the first cell opened.
    start_ms: Option<i64>,
    first_cell: Option<Cell>,
    at_ms: u32,
    is_down: [bool; 3],
    /// What letting go of the left button alone will do.
    left_action: Option<Action>,
    /// A right press that did nothing. It counts unless it turns out to begin a chord.
    idle_right: Option<Option<Point>>,
}

impl Mouse {
    pub fn new(layout: Layout, cell_px: u32) -> Result<Self> {
        if cell_px == 0 {
            return damaged(text!("file-no-cell-size"));
        }
        Ok(Self {
            has_marks: false,
            has_super_click: false,
            cell_px: cell_px.into(),
            marked: CellMap::filled(layout.board().grid(), false),
            game: Game::with_layout(layout),
            trail: Vec::new(),
            clicks: 0,
            start_ms: None,
            first_cell: None,
            at_ms: 0,
            is_down: [false; 3],
            left_action: None,
            idle_right: None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Events after the end of the game are ignored.
    pub fn take(&mut self, ms: i64, event: Event, (x, y): (i64, i64)) -> Result<()> {
        if self.is_over() {
            return Ok(());
        } else if self.clicks > MOST_CLICKS {
            return Err(Error::TooLong);
        }
        let elapsed = self.start_ms.map_or(0, |start| ms - start);
        self.at_ms = elapsed.clamp(self.at_ms.into(), u32::MAX.into()) as u32;
        let point = self.point_at(x, y);
        match event {
            Event::Move => self.trace(point, None),
            Event::Toggle(button) if self.is_down[button as usize] => self.release(button, point),
            Event::Press(button) | Event::Toggle(button) => self.press(button, Action::Open, point),
            Event::Release(button) => self.release(button, point),
            Event::PressWithShift => self.press(Button::Left, Action::Chord, point),
            Event::PressOther if self.is_down[Button::Left as usize] => {
                self.press(Button::Right, Action::Open, point)
            }
            Event::PressOther => self.press(Button::Left, Action::Open, point),
            Event::ToggleMarks => self.has_marks = !self.has_marks,
            Event::EarlyFlag => self.click(Action::Flag, point),
        }
        if self.game.has_started() && self.start_ms.is_none() {
            (self.start_ms, self.first_cell) = (Some(ms), point.map(Point::cell));
        }
        Ok(())
    }

    /// Names may be in any old code page, and are never a reason to refuse a file.
    pub fn finish(mut self, player: &[u8], provenance: Provenance) -> Result<Content> {
        if let Some(point) = self.idle_right.filter(|_| !self.is_over()) {
            self.click(Action::Flag, point);
        }
        if self.clicks > MOST_CLICKS {
            return Err(Error::TooLong);
        }
        if self.trail.last().is_some_and(|last| last.at_ms < self.at_ms) {
            self.trace(self.trail[self.trail.len() - 1].point, None);
        }
        let player = String::from_utf8_lossy(player);
        let player = player.trim().chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        // These programs keep the first cell safe, so a review must not call it a guess.
        let begun = self.game.layout().and_then(|layout| layout.clone().with_start(self.first_cell).ok());
        let begun =
            begun.and_then(|layout| Game::replay(layout.board(), Some(layout), self.game.moves()).ok());
        Ok(Content::Replay(Replay {
            game: begun.unwrap_or(self.game),
            trail: self.trail,
            player,
            provenance,
        }))
    }

    fn point_at(&self, x: i64, y: i64) -> Option<Point> {
        let grid = self.game.board().grid();
        let scaled = |px: i64, cells: u8| {
            let is_inside = (0..i64::from(cells) * self.cell_px).contains(&px);
            is_inside.then(|| (px * i64::from(Point::PER_CELL) / self.cell_px) as u16)
        };
        Some(Point { x: scaled(x, grid.columns())?, y: scaled(y, grid.rows())? })
    }

    fn tile_at(&self, point: Option<Point>) -> Option<Tile> {
        point.map(|point| self.game.position().tiles()[point.cell()])
    }

    fn press(&mut self, button: Button, left_action: Action, point: Option<Point>) {
        if std::mem::replace(&mut self.is_down[button as usize], true) {
            return;
        }
        match button {
            Button::Left => self.left_action = Some(left_action),
            Button::Right if !self.is_down[Button::Left as usize] => self.press_right(point),
            Button::Right | Button::Middle => {}
        }
    }

    fn press_right(&mut self, point: Option<Point>) {
        let Some((cell, tile)) =
            point.map(Point::cell).zip(self.tile_at(point).filter(|tile| tile.is_covered()))
        else {
            self.idle_right = Some(point);
            return;
        };
        let was_marked = std::mem::replace(&mut self.marked[cell], self.has_marks && tile == Tile::Flagged);
        // Clearing a question mark is a click but no move, like a click off the board.
        self.click(Action::Flag, point.filter(|_| !was_marked));
    }

    fn release(&mut self, button: Button, point: Option<Point>) {
        let [left, right, _] = self.is_down;
        if !std::mem::replace(&mut self.is_down[button as usize], false) {
            return;
        }
        let is_on_number = self.tile_at(point).is_some_and(|tile| tile.number().is_some());
        let action = match button {
            Button::Middle => Some(Action::Chord),
            _ if left && right => {
                (self.left_action, self.idle_right) = (None, None);
                Some(Action::Chord)
            }
            Button::Left if self.has_super_click && is_on_number => self.left_action.and(Some(Action::Chord)),
            Button::Left => self.left_action,
            Button::Right => {
                if let Some(pressed) = self.idle_right.take() {
                    self.click(Action::Flag, pressed);
                }
                None
            }
        };
        if let Some(action) = action.filter(|&action| action != Action::Chord || point.is_some()) {
            self.click(action, point);
        }
    }

    fn click(&mut self, action: Action, point: Option<Point>) {
        if is_idle_before_start(&self.game, action, point.map(Point::cell)) {
            self.trace(point, None);
        } else if point.is_none_or(|point| self.game.play(action.at(point.cell()), self.at_ms).is_ok()) {
            self.clicks += 1;
            self.trace(point, Some(action));
        }
    }

    fn trace(&mut self, point: Option<Point>, click: Option<Action>) {
        self.trail.push(Trace { at_ms: self.at_ms, point, click });
    }
}
