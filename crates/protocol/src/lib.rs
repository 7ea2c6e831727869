//! What the page and the server must agree on: the JSON that crosses the wire, over HTTP or a WebSocket, and
//! the limits that both keep. The OpenAPI description is generated from these types.
//!
//! It is internal to Minesweeper, and not an API.

pub mod accounts;
pub mod daily;
pub mod date;
pub mod floor;
pub mod fragment;
pub mod games;
pub mod language;
pub mod leaderboards;
pub mod problem;
pub mod races;
pub mod record;
pub mod site;
pub mod sync;
pub mod urls;
