//! All that the page keeps in `localStorage` and `sessionStorage`. `key.rs` lists it, [`Storage`] alone reads
//! and writes it, and each [`Owner`] has their own.

mod access;
mod device;
mod key;
mod owner;
mod values;

pub use self::{
    access::Storage,
    device::{Device, StorageArea},
    owner::Owner,
    values::{BoardView, Page},
};
pub(crate) use self::{
    access::{from_text, to_text},
    key::Key,
    owner::OwnedDevice,
};
