//! The archive's side of sync: its changes out as items, and the server's replies in. `docs/sync.md` explains the method.

pub mod incoming;
mod items;
pub mod outgoing;
pub mod ranked;
