//! The browser's services, in the forms that the page needs. One that is missing or refuses is treated as
//! absent. This compiles for the server too, so call it only from effects and event handlers, which do not run there.

pub mod archive;
pub mod back;
pub mod boot;
pub mod catalogues;
pub mod chunk;
pub mod device;
pub mod dom;
pub mod engine;
pub mod events;
pub mod feedback;
pub mod files;
pub mod history;
pub mod http;
pub mod keyboard;
pub mod language;
pub mod socket;
pub mod time;
