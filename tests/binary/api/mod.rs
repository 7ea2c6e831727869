//! What the server answers over HTTP.

mod accounts;
mod admin;
mod delivery;
mod languages;
mod leaderboards;
mod races;
mod referee;
mod sessions;
mod sync;
