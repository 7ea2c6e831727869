//! All that the page keeps in `localStorage` and `sessionStorage`. `key.rs` lists it, and [`Storage`] alone reads
//! and writes it.

mod device;
mod key;
mod owner;
mod values;

pub use self::{
    device::{Device, StorageArea},
    owner::Storage,
    values::{BoardView, Page},
};
pub(crate) use self::{
    key::Key,
    owner::{from_text, to_text},
};
