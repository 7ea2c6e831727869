//! Players: guests and accounts, their sessions, and who may see them.

pub mod caller;
pub(crate) mod devices;
pub(crate) mod export;
pub mod jobs;
pub(crate) mod lifecycle;
pub mod lookup;
pub mod names;
pub mod passwords;
pub mod player;
pub(crate) mod recovery_codes;
pub mod requests;
pub mod sessions;
pub mod user_agent;
