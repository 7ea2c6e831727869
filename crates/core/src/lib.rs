//! The rules of Minesweeper on square and hex grids, with an exact solver. No clock and no I/O:
//! the browser, the server and the terminal all bring their own and call this.
//!
//! A [`Layout`] is the secret and a [`Position`] is what the player sees. A [`Move`] goes into a
//! [`Game`] and the [`Change`]s come out:
//!
//! ```
//! use minesweeper_core::{Action, Game, Layout, Shape, Status};
//!
//! let mut game = Game::with_layout(Layout::from_rows(Shape::Square, &["...", "...", "..*"])?);
//! let changes = game.play(Action::Open.at("A1".parse()?), 0)?;
//! assert_eq!(changes.len(), 8);
//! assert_eq!(game.position().rows(), ["000", "011", "01#"]);
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Deal`] places mines, if asked so that logic alone clears them, and a position explains itself:
//!
//! ```
//! use minesweeper_core::{Action, Board, Budget, Deal, Game, Logic};
//! use rand::SeedableRng;
//!
//! let board: Board = "hex6/22".parse()?;
//! let start = board.grid().centre();
//! let mut rng = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(7);
//! let layout = Deal::new(board, start).no_guess(Some(Logic::Deep)).draw(&mut rng, &mut Budget::default())?;
//!
//! let mut game = Game::with_layout(layout);
//! game.play(Action::Open.at(start), 0)?;
//! while let Some(hint) = game.position().hint(&mut Budget::default())? {
//!     assert_eq!(hint.risk, 0.0, "{}", hint.text);
//!     game.play(Action::Open.at(hint.cell), 0)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Whatever it says in English it also gives as a [`Text`], which a catalogue of `minesweeper-text` puts into any
//! language: [`Hint::reason`], [`Advice::summary_text`], and the `text()` of each error.

#![warn(missing_docs)]

mod adviser;
mod as_text;
mod bbbv;
mod board;
mod board_error;
mod budget;
mod cell;
mod cell_map;
mod deal;
mod game;
mod geometry;
mod grid;
mod hint;
mod layout;
mod limits;
mod moves;
mod position;
mod review;
mod solver;
mod stats;
mod tile;
mod zini;

pub use adviser::{Advice, Edge, Guess, Guessing, Playthrough};
pub use board::Board;
pub use board_error::BoardError;
pub use budget::Budget;
pub use cell::{Cell, ParseCellError};
pub use cell_map::{CellMap, RowsError};
pub use deal::{Deal, DealError, Template};
pub use game::{Game, MoveError, Status};
pub use geometry::Point;
pub use grid::{Grid, Shape};
pub use hint::{Beat, Explanation, Hint, Pattern, Region, Sighting, Step, percent};
pub use layout::{Ground, Layout, LayoutError};
pub use minesweeper_text::Text;
pub use moves::{Action, Change, Move, ParseMoveError, TimedMove};
pub use position::Position;
pub use review::Verdict;
pub use solver::{Analysis, Clash, Logic, ParseLogicError, SolveError};
pub use stats::{Difficulty, Score, Stride};
pub use tile::Tile;
