//! The most that is read. Whatever is written stays within the same limits.

pub const LARGEST_MB: usize = 8;
pub(crate) const MOST_CLICKS: usize = 100_000;
