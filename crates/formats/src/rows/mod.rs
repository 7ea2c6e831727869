//! Boards and positions that are drawn as rows of text.

pub mod metasweeper;
pub mod mine;
pub mod own;
