//! What stands in front of every resource: connections, the guard and limits, and the making of
//! visitors, bodies and pages.

pub mod assets;
pub mod body;
pub mod census;
pub mod guard;
pub mod limits;
pub mod listen;
pub mod markup;
mod notice;
pub mod proxies;
pub mod render;
pub mod screen;
pub mod session_cookie;
pub mod socket;
pub mod typed;
pub mod visitor;
