//! The server as a host meets it: on real files, databases and networks, and when those fail.

mod clocks;
mod data;
mod limits;
mod operations;
mod permissions;
mod recovery;
mod replicas;
mod watching;
