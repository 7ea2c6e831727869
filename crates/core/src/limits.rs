//! The largest grids. Grids, cell names and error messages all go by these.

pub(crate) const MAX_SIDE: u8 = 100;
pub(crate) const MAX_RADIUS: u8 = 49;
