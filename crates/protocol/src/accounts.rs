//! The requests and replies of accounts and sessions.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::daily::Today;

/// In characters.
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;

/// How long a session lasts after its latest use. It is the longest that browsers keep a cookie.
pub const SESSION_DAYS: i64 = 400;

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

#[derive(Clone, Serialize, Deserialize)]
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
    /// Whether the guest's ranked games and seats in races join the account.
    #[serde(default = "yes")]
    pub keep_guest_games: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewPassword {
    pub password: String,
    pub new_password: String,
    /// As when signing up.
    #[serde(default)]
    pub request_id: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Credentials {
    pub name: String,
    pub password: String,
    /// As when signing up.
    #[serde(default = "yes")]
    pub keep_guest_games: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Account {
    pub name: String,
    /// Only after signing up or recovering. It is shown this once, and works once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RecoveryCode {
    pub recovery_code: String,
}

/// Sets a forgotten password.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Recovery {
    pub name: String,
    /// Case, spaces and dashes do not matter.
    pub recovery_code: String,
    pub new_password: String,
    /// As when signing up.
    #[serde(default)]
    pub request_id: String,
    /// As when signing up.
    #[serde(default = "yes")]
    pub keep_guest_games: bool,
}

/// What only an account's owner sees of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AccountDetails {
    /// Off the leaderboards by their own wish.
    pub hidden: bool,
    /// Off the leaderboards whatever they wish.
    pub hidden_by_host: bool,
    pub has_recovery_code: bool,
    /// The caller's own comes first, and then the most recently used.
    pub devices: Vec<SignedInDevice>,
}

/// One session of an account. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SignedInDevice {
    pub id: String,
    /// Such as `Firefox`.
    pub browser: Option<String>,
    /// Such as `Android`.
    pub system: Option<String>,
    /// None for a session from a release that did not keep it.
    pub signed_in_at: Option<u64>,
    /// Its latest use, to within a day.
    pub seen_at: u64,
    /// Whether it is the one that asks.
    pub is_current: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Visibility))]
pub struct VisibilityChange {
    /// Stay off the leaderboards.
    pub hidden: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Confirmation {
    /// A guest needs none.
    #[serde(default)]
    pub password: String,
}

fn yes() -> bool {
    true
}
