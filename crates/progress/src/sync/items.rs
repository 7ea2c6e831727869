//! The history's parts as synced items, and back. What comes from the server is checked as an imported file is.
//!
//! | Key | Content | Extra |
//! |---|---|---|
//! | `game/ID` | Its [`Entry`] | [`GameExtra`] |
//! | `drill/ID` | A [`Drill`] that has been tried | |
//! | `day/NUMBER` | A [`Day`] on which the player played | |
//! | `earlier/KIND/TIME/MOVES` | A [`Best`] that no game accounts for | |
//! | `ranked/place` | How far the account's ranked games have been added, so that a new device need not read them all | |

use minesweeper_protocol::sync::Item;
use minesweeper_session::records::bests::Best;
use serde::{Deserialize, Serialize};

use crate::{calendar::Day, drills::Drill, entry::Entry, kept_replay::KeptReplay, store::json};

/// For an item that never changes.
const ONLY_RANK: &str = "1";

#[derive(Default, Serialize, Deserialize)]
pub struct GameExtra {
    pub replay: Option<KeptReplay>,
    pub drills: Vec<Drill>,
}

pub enum Part {
    Game(Entry, Box<GameExtra>),
    Drill(Drill),
    Day(Day),
    Earlier(Best),
    RankedPlace(String),
}

/// A copy with its replay outranks the same copy without.
pub fn game_rank(entry: &Entry, has_replay: bool) -> String {
    format!("{}.{}", entry.rank(), u8::from(has_replay))
}

impl Part {
    /// A game whose extra is past the limit goes without it.
    pub fn to_item(&self) -> Item {
        match self {
            Self::Game(entry, extra) => {
                let rank = game_rank(entry, extra.replay.is_some());
                let mut item = Item::new(format!("game/{}", entry.id), rank, json(entry));
                item.extra = (extra.replay.is_some() || !extra.drills.is_empty()).then(|| json(extra));
                if item.is_valid() { item } else { Item { extra: None, ..item } }
            }
            Self::Drill(drill) => Item::new(format!("drill/{}", drill.id), drill.rank(), json(drill)),
            Self::Day(day) => Item::new(format!("day/{}", day.0), ONLY_RANK.into(), json(day)),
            Self::RankedPlace(place) => Item::new("ranked/place".into(), place.clone(), json(place)),
            Self::Earlier(best) => {
                let key = format!("earlier/{}/{}/{}", best.kind_key(), best.time_ms, best.moves);
                Item::new(key, ONLY_RANK.into(), json(best))
            }
        }
    }

    /// None for an item that is the page's, a later release's, or damaged.
    pub fn of(item: &Item) -> Option<Self> {
        let content = item.content.as_str();
        Some(match item.key.split_once('/')?.0 {
            "game" => {
                let entry = serde_json::from_str(content).ok().filter(Entry::is_valid)?;
                let extra = item.extra.as_deref().and_then(|extra| serde_json::from_str(extra).ok());
                let mut extra: GameExtra = extra.unwrap_or_default();
                extra.replay.take_if(|replay| !replay.is_of(&entry));
                extra.drills.retain(Drill::is_valid);
                Self::Game(entry, Box::new(extra))
            }
            "drill" => Self::Drill(serde_json::from_str(content).ok().filter(Drill::is_valid)?),
            "day" => Self::Day(serde_json::from_str(content).ok()?),
            "earlier" => Self::Earlier(serde_json::from_str(content).ok()?),
            "ranked" => Self::RankedPlace(serde_json::from_str(content).ok()?),
            _ => return None,
        })
    }
}
