//! An error as the server sends it.

use serde::{Deserialize, Serialize};

/// The body of every 4xx and 5xx.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Problem {
    /// A stable code.
    pub error: String,
    /// A sentence for a person.
    pub message: String,
}
