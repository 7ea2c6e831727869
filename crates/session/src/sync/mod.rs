//! One player on several devices, and several players on one: whose data is on the screen, and how the values in
//! `localStorage` follow an account. The history does that in its own crate. `docs/sync.md` explains the method.

pub(crate) mod board;
mod erasure;
pub(crate) mod ledger;
pub(crate) mod owners;
pub(crate) mod recovery_code;
mod settings;
pub(crate) mod value;
mod values;

pub use self::{
    board::PAUSE_MS,
    erasure::{Contact, Erasure},
    ledger::OwnItems,
    owners::KnownAccount,
    recovery_code::NewCode,
};
