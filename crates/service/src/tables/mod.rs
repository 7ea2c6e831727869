//! Every write to the database. Each table has one module that inserts, updates and deletes its rows, and a
//! test checks that. These modules decide nothing: the rules call them, inside their own transactions.

pub mod audit_log;
pub mod bests;
pub mod counts;
pub mod dailies;
pub mod deleted_accounts;
pub mod former_names;
pub mod games;
pub mod jobs;
pub mod players;
pub mod probe;
pub mod races;
pub mod rescans;
pub mod seats;
pub mod sessions;
pub mod site;
pub mod suspects;
pub mod sync;
pub mod totals;
