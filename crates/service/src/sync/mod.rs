//! What an account's devices share: a log of the player's own word, which no leaderboard reads. `docs/sync.md` explains
//! the method.

pub(crate) mod clearing;
pub(crate) mod log;
mod ranked_games;
pub mod requests;
mod writing;

/// Until the server sets the host's own.
pub const DEFAULT_QUOTA_BYTES: u64 = 64_000_000;
