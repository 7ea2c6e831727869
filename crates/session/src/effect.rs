//! What a session asks the page to do. The page carries these out in order and decides nothing.

use minesweeper_core::{Cell, Change, Move, Status};
use minesweeper_engine::Job;
pub use minesweeper_learn::Mark;
use minesweeper_text::Text;

/// The kinds of slow work. Each runs one job at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobKind {
    Deal,
    Hint,
    Odds,
}

impl JobKind {
    pub const ALL: [Self; 3] = [Self::Deal, Self::Hint, Self::Odds];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A referee took a move: show, speak and sound it.
    Moved { play: Move, changes: Vec<Change>, status: Status },
    /// A chord at `cell` cannot fire: draw the eye to the `neighbours` that are the reason.
    ChordRefused { cell: Cell, neighbours: Vec<Cell> },
    /// Draw the whole position again.
    Redraw,
    /// Replace all highlights.
    Mark(Vec<(Cell, Mark)>),
    /// One risk for each cell in reading order; an empty list hides them all.
    Risks(Vec<Option<u8>>),
    /// Tell a screen reader.
    Say(Text),
    /// The same for a hint, whose words for a place differ on a board that is drawn a quarter turn clockwise.
    SayHint { words: Text, turned_words: Text },
    /// Run this in place of the last job of its kind, and give the session its answer.
    Run(JobKind, Job),
    /// The answer to this kind of job is no longer wanted.
    Cancel(JobKind),
    /// Tell the server that the ranked game with this id is given up. If it does not hear, the game expires.
    GiveUp(String),
    /// The player began a new game, so a new release may take over.
    BetweenGames,
}
