//! Moderation: what an administrator or the command line can do to an account or a score, the log of it, and
//! the lists that `/admin` shows.

pub mod actions;
pub mod audit;
pub mod lists;
pub mod requests;
pub mod scores;
