//! One folder and one chunk for each feature. A feature gives the application its chunks, takes
//! what it needs from context, and never imports another.

pub mod analyse;
pub mod daily;
pub mod language;
pub mod learn;
pub mod me;
pub mod race;
pub mod review;
pub mod settings;
pub mod start;
