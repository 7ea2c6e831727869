//! What stands in front of every resource: connections, the guard and limits, and the making of
//! visitors, bodies and pages.

pub mod assets;
pub mod body;
pub mod connections;
mod error_page;
pub mod guard;
pub mod language;
pub mod listen;
pub mod markup;
pub mod page;
pub mod proxies;
pub mod redirects;
pub mod render;
pub mod session_cookie;
pub mod socket;
mod sources;
pub mod visitor;
