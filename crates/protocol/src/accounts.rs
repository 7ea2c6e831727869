//! What the page is told of its player.

use serde::{Deserialize, Serialize};

/// Who the caller is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Identity {
    /// The id of their profile.
    pub player: String,
}
