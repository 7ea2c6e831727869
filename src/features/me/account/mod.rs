//! `/account`: signing up and in, getting back in, and managing an account, all through the JSON API.

mod devices;
mod entering;
mod form;
mod guest;
mod links;
mod page;
mod recovery_code;
mod signed_in;
mod signed_out;
mod state;
mod waiting;

use crate::{platform::chunk::chunk, ui::View};

chunk!(
    pub static PAGE: View = page::account, in account
);
