//! Looking back at a finished game: stepping through it, its timeline and its figures.

pub mod figures;
pub mod playback;
pub mod timeline;
