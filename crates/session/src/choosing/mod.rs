//! Which game comes next: what the start screen, the address and the player's earlier games ask for.

pub mod fit;
pub mod pick;
pub mod request;
pub(crate) mod switching;
pub(crate) mod visit;
