//! A replay in one form, whatever file it came from: a game, and the trail of the pointer that played it.

use minesweeper_core::{Action, Cell, Game, Ground, Layout, Move, Shape, Tile};
use minesweeper_text::text;

use crate::{
    error::{Error, Result},
    provenance::{Mode, Provenance},
    square_board,
};

/// A place on the board, in sixteenths of a cell from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const PER_CELL: u16 = 16;

    fn centre_of(cell: Cell) -> Self {
        let centre = |place: u8| u16::from(place) * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: centre(cell.column()), y: centre(cell.row()) }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new((self.x / Self::PER_CELL) as u8, (self.y / Self::PER_CELL) as u8)
    }
}

/// Where the pointer was at one moment, and the click that it made there, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    /// Since the first cell opened, and 0 until then.
    pub at_ms: u32,
    /// `None` off the board, where a click counts but is no move.
    pub point: Option<Point>,
    pub click: Option<Action>,
}

/// Puts the pointer's `path` between clicks that are each in the middle of a cell. A click moves to where the pointer
/// was, if that is well within its cell. Both lists are in the order of time.
pub fn weave(clicks: &[Trace], path: impl Iterator<Item = (u32, Point)>) -> Vec<Trace> {
    let is_near = |a: u16, b: u16| a.abs_diff(b) < Point::PER_CELL / 2;
    let mut path = path.peekable();
    let mut trail = Vec::new();
    for click in clicks {
        let mut pointer = None;
        while let Some((at_ms, point)) = path.next_if(|&(at_ms, _)| at_ms <= click.at_ms && click.at_ms > 0) {
            trail.push(Trace { at_ms, point: Some(point), click: None });
            pointer = Some(point);
        }
        let exact = pointer.filter(|at| {
            click.point.is_some_and(|middle| is_near(at.x, middle.x) && is_near(at.y, middle.y))
        });
        trail.push(Trace { point: exact.or(click.point), ..*click });
    }
    trail
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub game: Game,
    pub trail: Vec<Trace>,
    /// One line of text, which may be empty.
    pub player: String,
    pub provenance: Provenance,
}

/// Whether a click comes before the first open and changes nothing. Other programs neither count nor keep those.
pub(crate) fn is_idle_before_start(game: &Game, action: Action, cell: Option<Cell>) -> bool {
    let tile = cell.and_then(|cell| game.position().tiles().get(cell));
    let is_idle = match action {
        Action::Open => tile != Some(&Tile::Covered),
        // After a flag, a click on no cell may stand for the clearing of a question mark.
        Action::Flag => tile.is_none() && game.moves().is_empty(),
        Action::Chord => true,
    };
    is_idle && !game.has_started()
}

impl Replay {
    /// One of our games, with a click in the middle of each cell that was played. Other programs have no hint
    /// tiles, so what one of those showed is opened or flagged by further clicks. The player did not make
    /// those, so its mode is then [`Mode::CHEAT`].
    pub fn of(original: &Game, mut provenance: Provenance) -> Result<Self> {
        let layout = original.layout().ok_or(Error::Lacking(text!("file-game-has-no-mines")))?;
        square_board::grid_of(layout)?;
        if layout.cells_with(Ground::Hint).next().is_some() {
            provenance.mode = Mode::CHEAT;
        }
        let plain: Vec<String> = layout.rows().iter().map(|row| row.replace('+', ".")).collect();
        let game = Game::with_layout(Layout::from_rows(Shape::Square, &plain)?);
        let (mut replay, mut ours) = (
            Self { game, trail: Vec::new(), player: String::new(), provenance },
            Game::with_layout(layout.clone()),
        );
        for timed in original.moves() {
            // There the mine that a hint tile showed is a flag, which a click could take off.
            if ours.position().tiles().get(timed.play.cell) != Some(&Tile::Found) {
                replay.click(timed.play, timed.at_ms);
            }
            for change in ours.play(timed.play, timed.at_ms).unwrap_or_default() {
                let actions: &[Action] = match (change.tile, replay.game.position().tiles()[change.cell]) {
                    (Tile::Found, Tile::Covered) => &[Action::Flag],
                    (Tile::Open { .. }, Tile::Covered) => &[Action::Open],
                    (Tile::Open { .. }, Tile::Flagged) => &[Action::Flag, Action::Open],
                    _ => &[],
                };
                actions.iter().for_each(|action| replay.click(action.at(change.cell), timed.at_ms));
            }
        }
        Ok(replay)
    }

    fn click(&mut self, play: Move, at_ms: u32) {
        if !is_idle_before_start(&self.game, play.action, Some(play.cell))
            && self.game.play(play, at_ms).is_ok()
        {
            self.trail.push(Trace {
                at_ms,
                point: Some(Point::centre_of(play.cell)),
                click: Some(play.action),
            });
        }
    }

    /// To the event that ended the game, or else to the last there is.
    pub fn time_ms(&self) -> u32 {
        self.trail.last().map_or(0, |trace| trace.at_ms)
    }

    /// When it began and ended, in microseconds since 1970. Either follows from the other and the game's time.
    pub(crate) fn dates(&self) -> Option<(u64, u64)> {
        let time_us = u64::from(self.time_ms()) * 1000;
        match (self.provenance.started_us, self.provenance.ended_us) {
            (Some(start), Some(end)) => Some((start, end)),
            (Some(start), None) => Some((start, start.saturating_add(time_us))),
            (None, Some(end)) => Some((end.saturating_sub(time_us), end)),
            (None, None) => None,
        }
    }

    pub fn clicks(&self, action: Action) -> u32 {
        self.trail.iter().filter(|trace| trace.click == Some(action)).count() as u32
    }
}
