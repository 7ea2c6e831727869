//! The requests and replies by which an account's devices share its progress, and their limits. `docs/sync.md`
//! explains the method.

use serde::{Deserialize, Serialize};

use crate::record::Record;

/// How many of the latest replays a device keeps, and an account.
pub const MOST_REPLAYS: u32 = 2000;
/// A request or a reply stops taking items once it has this many, or this many bytes of them.
pub const BATCH_ITEMS: usize = 500;
pub const BATCH_BYTES: usize = 224 * 1024;
pub const LARGEST_ITEM: usize = 256 * 1024;
/// For a key, and for a rank.
const LONGEST_NAME: usize = 120;
pub const MOST_ACCOUNT_IDS: usize = 100;

/// One thing that follows the player, such as a game or a setting. The server does not read its content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Item {
    pub key: String,
    /// Of two copies with one key, the one whose rank sorts later wins.
    pub rank: String,
    /// JSON, as text.
    pub content: String,
    /// More JSON, which the server keeps only for the latest items: a game's replay and drills.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra: Option<String>,
}

impl Item {
    pub fn new(key: String, rank: String, content: String) -> Self {
        Self { key, rank, content, extra: None }
    }

    /// Without its extra.
    pub fn plain_bytes(&self) -> usize {
        self.key.len() + self.rank.len() + self.content.len()
    }

    pub fn extra_bytes(&self) -> usize {
        self.extra.as_ref().map_or(0, String::len)
    }

    pub fn bytes(&self) -> usize {
        self.plain_bytes() + self.extra_bytes()
    }

    /// Whether its names and its size are within the limits.
    pub fn is_valid(&self) -> bool {
        let is_name = |name: &str| {
            (1..=LONGEST_NAME).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic())
        };
        is_name(&self.key) && is_name(&self.rank) && self.bytes() <= LARGEST_ITEM
    }
}

/// The items of one request or reply, as they are gathered.
#[derive(Debug, Default)]
pub struct Batch {
    pub items: Vec<Item>,
    bytes: usize,
}

impl Batch {
    pub fn is_full(&self) -> bool {
        self.items.len() >= BATCH_ITEMS || self.bytes >= BATCH_BYTES
    }

    /// Takes items until it is full.
    pub fn fill(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            if self.is_full() {
                return;
            }
            self.bytes += item.bytes();
            self.items.push(item);
        }
    }
}

/// How far a device has read its account's log. It is sent back as it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Cursor {
    /// When the player last erased their progress, by the server's clock, or 0.
    pub erased_at: u64,
    pub read_to: u64,
    /// The log's end and its tag, by which the server knows whether it has since been restored from a backup.
    pub head: u64,
    pub tag: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SyncRequest {
    /// The id of the account that these items belong to. It must be the session's.
    pub account: String,
    /// None to read from the start.
    pub cursor: Option<Cursor>,
    /// The latest erasure that the device knows of, which a restored server may have forgotten.
    #[serde(default)]
    pub erased_at: u64,
    /// They are stored only if the cursor is good and nothing is left to read.
    #[serde(default)]
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SyncReply {
    pub cursor: Cursor,
    /// The server's clock.
    pub now_ms: u64,
    /// The cursor was missing or no longer good. These items are the log's first, and the server may lack anything that
    /// it was sent before.
    pub is_restart: bool,
    pub items: Vec<Item>,
    /// Ask again for the rest.
    pub has_more: bool,
    /// The keys of the request's items that the server now has, or has a better copy of.
    pub settled: Vec<String>,
    /// An item was left out, since it would pass the account's quota.
    pub is_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum SyncChoice {
    /// The account was made without being told what would be kept.
    Unasked,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SyncState {
    pub choice: SyncChoice,
    pub used_bytes: u64,
    pub quota_bytes: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SyncSwitch {
    /// Turning it off deletes the server's copy. The devices keep theirs.
    pub on: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct EraseRequest {
    /// The id of the account to erase. It must be the session's.
    pub account: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Erased {
    pub erased_at: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct AccountIds {
    pub accounts: Vec<String>,
}

/// A game that the server refereed, for the history of a device that did not see it end.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RankedGame {
    pub id: String,
    pub no_guess: bool,
    pub is_daily: bool,
    /// `won`, `lost`, or `playing` for one that was abandoned.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub status: minesweeper_core::Status,
    pub ended_at: u64,
    pub time_ms: u32,
    pub moves: u32,
    pub untimed: bool,
    /// It has no mines if the game was abandoned or is sealed.
    pub record: Record,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RankedGames {
    /// The id of the account that played them.
    pub account: String,
    /// The oldest first. None is left once this is empty.
    pub games: Vec<RankedGame>,
    /// What to ask for the games after these with. A later place sorts later.
    pub next: Option<String>,
}
