//! The requests and replies of accounts and sessions.

use serde::{Deserialize, Serialize};

use crate::daily::Today;

/// What the header says of the caller.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Me {
    /// The id of their profile. None without a session.
    pub player: Option<String>,
    /// None for a guest.
    pub name: Option<String>,
    pub admin: bool,
    /// None on a site with no ranked play.
    pub daily: Option<Today>,
}

/// Who the caller is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Identity {
    /// The id of their profile.
    pub player: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewAccount {
    pub name: String,
    pub password: String,
    /// Only on a site that asks for one.
    #[serde(default)]
    pub join_code: String,
    /// Any random text. The request can then be sent again with the same, and gets the same answer.
    #[serde(default)]
    pub request_id: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewPassword {
    pub password: String,
    pub new_password: String,
    /// As when signing up.
    #[serde(default)]
    pub request_id: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Account {
    pub name: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Visibility))]
pub struct VisibilityChange {
    /// Stay off the leaderboards.
    pub hidden: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Confirmation {
    /// A guest needs none.
    #[serde(default)]
    pub password: String,
}
