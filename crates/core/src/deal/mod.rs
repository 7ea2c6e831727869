//! Places the mines: a board, a start and a random generator in, a layout out.
//!
//! `dealer` draws one layout, using `search` and `repair` if it must need no guess. `template` draws
//! many that are equally hard.

mod dealer;
mod repair;
mod search;
mod template;

pub use self::{
    dealer::{Deal, DealError},
    template::Template,
};
