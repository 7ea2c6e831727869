//! What the game says, apart from any language. Logic makes a [`Text`], which names a message and holds its
//! variables. Whoever shows it has a [`Catalogue`], which turns it into a sentence.
//!
//! ```
//! use minesweeper_text::{Catalogue, Plain, text};
//!
//! let source = "left = { $mines ->\n[one] Eine Mine bleibt.\n*[other] { $mines } Minen bleiben.\n}";
//! let german = Catalogue::new::<Plain>("de", source.to_owned())?;
//! assert_eq!(german.say(&text!("left", mines = 1)), "Eine Mine bleibt.");
//! assert_eq!(german.say(&text!("left", mines = 12)), "12 Minen bleiben.");
//! # Ok::<(), minesweeper_text::CatalogueError>(())
//! ```
#![warn(missing_docs)]

#[macro_use]
mod value;

mod catalogue;
mod conventions;
mod english;
mod pseudo;

pub use catalogue::{Catalogue, CatalogueError};
pub use conventions::{Conventions, Plain};
pub use pseudo::PSEUDO_LANGUAGE;
pub use value::{DateStyle, Joint, Number, SLOT_MARK, Text};
