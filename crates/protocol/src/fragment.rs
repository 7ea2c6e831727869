//! A server-rendered page as the browser fetches it, to show it without a reload.

use serde::{Deserialize, Serialize};

/// Sent with a request for a server-made page to get only its [`Fragment`].
pub const FRAGMENT_HEADER: &str = "x-fragment";

/// The content of a page that only the server can make.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fragment {
    pub title: String,
    pub html: String,
    /// The address to show instead. A script could not read it from a redirect.
    pub moved_to: Option<String>,
}

impl Fragment {
    pub fn new(title: String, html: String) -> Self {
        Self { title, html, moved_to: None }
    }
}
